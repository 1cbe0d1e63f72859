"""A match's record can be read in every format, from the first release's to today's."""
