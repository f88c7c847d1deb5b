"""A user's own text, made safe to write out."""

import re

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """One line, without the characters that would upset a terminal or an SVG file."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())
