"""Rows prove what a sentence means, and anything else is guessed at and asked about."""
