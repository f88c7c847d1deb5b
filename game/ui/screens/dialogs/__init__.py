"""Panels that any screen can open over itself."""
