"""Boxes, widgets, focus, input and layout, with no knowledge of any screen."""
