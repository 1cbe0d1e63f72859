"""Facts put into sentences. Plain strings only, so scripts can use them with no terminal."""
