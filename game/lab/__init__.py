"""The Lab's experiments: their parameters, timelines, charts and formulas. No pygame."""
