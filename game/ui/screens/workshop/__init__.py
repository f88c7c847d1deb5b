"""Observe and Custom: a set-up to edit and to run."""
