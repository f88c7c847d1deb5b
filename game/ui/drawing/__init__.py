"""From widgets to pixels."""
