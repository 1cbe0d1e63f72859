"""These modules lay out the blocks of an answer in a terminal's cells."""
