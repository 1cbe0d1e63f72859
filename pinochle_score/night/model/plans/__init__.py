"""The planning of who sits where in each round."""
