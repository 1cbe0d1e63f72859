"""Each of the night's commands has a row in the table, and a function that runs it."""
