"""A user's own text: read from a file, and made safe to write out."""

import re

from game.physics.problem import Problem

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LONGEST_STEM = 60


def decode_text(content: bytes) -> str:
    """The text of a file that a user hands over. Raises Problem."""
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Problem("encoding") from None


def printable(text: str) -> str:
    """One line, without the characters that would upset a terminal or an SVG file."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def file_stem(title: str, fallback: str) -> str:
    """The words of `title`, in a form that any system takes as a file's name."""
    return "-".join(re.findall(r"\w+", title))[:_LONGEST_STEM].rstrip("-") or fallback
