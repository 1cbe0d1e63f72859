"""From typed words to new facts, for the shell and the table prompt alike."""
