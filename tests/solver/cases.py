import pytest


def slow_but(names, *quick):
    """Parameters that are all marked slow, except those named."""
    return [pytest.param(name, marks=() if name in quick else pytest.mark.slow) for name in names]
