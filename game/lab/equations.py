r"""Equations, from a little of LaTeX: \frac, \sqrt, ^, _, and \left … \right. Spaces are kept."""

import re
from collections import deque
from functools import cache
from typing import NamedTuple, TypeAlias

_TOKEN = re.compile(r"\\(?:left|right)(?:\\[a-z]+|.)|\\[a-z]+|.")
_FENCES = {r"\left(": "()", r"\left\lceil": "⌈⌉", r"\left\lfloor": "⌊⌋"}

Row: TypeAlias = "tuple[str | Fraction | Root | Scripts | Fenced, ...]"


class Fraction(NamedTuple):
    over: Row
    under: Row


class Root(NamedTuple):
    inside: Row


class Scripts(NamedTuple):
    """Small type after what comes before it."""

    above: Row = ()
    below: Row = ()


class Fenced(NamedTuple):
    fences: str
    inside: Row


@cache
def parse(source: str) -> Row:
    return _row(deque(_TOKEN.findall(source)))


def _row(tokens: deque[str]) -> Row:
    """Up to and including what closes it."""
    parts: list[str | Fraction | Root | Scripts | Fenced] = []
    while tokens and (token := tokens.popleft()) != "}" and not token.startswith(r"\right"):
        last = parts[-1] if parts else None
        if token == r"\frac":
            parts.append(Fraction(_argument(tokens), _argument(tokens)))
        elif token == r"\sqrt":
            parts.append(Root(_argument(tokens)))
        elif token in _FENCES:
            parts.append(Fenced(_FENCES[token], _row(tokens)))
        elif token == "_":
            parts.append(Scripts(below=_argument(tokens)))
        elif token == "^" and isinstance(last, Scripts):
            parts[-1] = last._replace(above=_argument(tokens))
        elif token == "^":
            parts.append(Scripts(above=_argument(tokens)))
        elif isinstance(last, str):
            parts[-1] = last + token
        else:
            parts.append(token)
    return tuple(parts)


def _argument(tokens: deque[str]) -> Row:
    token = tokens.popleft()
    return _row(tokens) if token == "{" else (token,)


def spoken(row: Row) -> str:
    """On one line, for a screen reader."""
    words = []
    for part in row:
        match part:
            case str():
                words.append(part)
            case Fraction(over, under):
                words.append(f"({spoken(over)})/({spoken(under)})")
            case Root(inside):
                words.append(f"√({spoken(inside)})")
            case Scripts(above, below):
                words.append(spoken(below) + (f"^{spoken(above)} " if above else " "))
            case Fenced(fences, inside):
                words.append(fences[0] + spoken(inside) + fences[1])
    return " ".join("".join(words).split())
