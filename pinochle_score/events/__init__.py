"""A night of many tables: seating plans, movements and standings."""
