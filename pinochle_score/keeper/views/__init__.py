"""A match as words, rows, JSON, CSV and HTML."""
