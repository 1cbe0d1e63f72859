"""This package reads old matches from paper: typed one at a time, or as a spreadsheet."""
