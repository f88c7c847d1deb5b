"""Drawing primitives and what paints them: the only code that touches pixels."""
