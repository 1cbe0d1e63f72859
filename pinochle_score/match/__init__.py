"""A match: its facts, the entries that add to them, and the replay that scores them."""
