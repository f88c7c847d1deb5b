"""Finds routes through layouts and levels. It uses numpy, so playing never imports it."""
