"""These modules add up many matches and nights, and do no input or output."""
