"""This package reads a typed line as the entries that it means."""
