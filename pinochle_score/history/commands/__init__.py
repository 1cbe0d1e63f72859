"""This package holds the commands that work on many records, and their rows in the table."""
