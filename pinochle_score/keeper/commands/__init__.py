"""A match's commands: their rows in the table, and the functions that run them."""
