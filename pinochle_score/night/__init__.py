"""This package runs a club night of many tables: its model, file, commands, desk and views."""
