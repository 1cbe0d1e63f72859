"""Between a record's tables and a match, in every format that a release has written."""
