"""These modules show standings, seasons and settlements as words, rows, JSON, CSV and HTML."""
