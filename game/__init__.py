"""Two-Body Dodge. The public API is listed in docs/python.md."""
