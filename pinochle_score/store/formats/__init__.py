"""The formats of a match's record, from the first release's to today's."""
