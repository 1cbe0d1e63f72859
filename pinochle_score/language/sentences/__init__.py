"""The reader of sentences: rows that prove what a line means, and guesses that are asked about."""
