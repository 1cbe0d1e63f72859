"""The sums over many matches and nights, with no input or output."""
