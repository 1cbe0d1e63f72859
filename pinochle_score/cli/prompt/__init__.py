"""The table: a whole evening at one prompt."""
