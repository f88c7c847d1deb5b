"""The physics benchmark. See `__main__`."""
