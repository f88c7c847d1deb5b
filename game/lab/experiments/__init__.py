"""One family of experiments to a class."""
