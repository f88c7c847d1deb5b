"""Choices from a seed that come out the same everywhere, which `random` does not promise."""

import hashlib


def draw(choices: int, *seed: object) -> int:
    """A number from 0 to `choices` − 1."""
    return int.from_bytes(hashlib.sha256("/".join(map(str, seed)).encode()).digest()) % choices
