"""The Lab's experiments: their quantities, recordings, charts and formulas. No pygame."""
