"""A night as words, rows, JSON, CSV and HTML."""
