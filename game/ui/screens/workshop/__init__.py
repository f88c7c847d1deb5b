"""Observe and Custom, and the editor that they share."""
