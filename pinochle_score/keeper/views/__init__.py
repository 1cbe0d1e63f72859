"""The views turn a match into words, rows, JSON, CSV and HTML."""
