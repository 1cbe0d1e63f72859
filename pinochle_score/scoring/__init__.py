"""The facts of a match, and the replay that computes everything else from them."""
