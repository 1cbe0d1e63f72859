"""A match is a set of facts. Entries add to them, and the replay scores them."""
