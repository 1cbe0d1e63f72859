"""The keeper stands behind every door, and holds the table of commands and the conversation."""
