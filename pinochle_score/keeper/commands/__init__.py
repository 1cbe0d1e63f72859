"""This package holds a match's commands: their rows in the table, and their actions."""
