"""Collisions in exact numbers, for `simulate --exact` and the Lab. No SymPy and no numpy."""
