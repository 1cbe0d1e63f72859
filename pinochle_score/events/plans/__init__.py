"""Seating plans: who partners and meets whom in every round of a night."""
