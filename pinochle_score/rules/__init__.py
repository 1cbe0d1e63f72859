"""Cards, how people type them, and a table's rules as data."""
