"""A state as words, rows, JSON and pages. All the English is here, and no I/O."""
