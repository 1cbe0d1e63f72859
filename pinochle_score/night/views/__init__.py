"""The views show a night as words, rows, JSON, CSV and HTML."""
