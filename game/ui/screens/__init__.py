"""One file to a screen or dialog."""
