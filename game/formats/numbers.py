"""Numbers as people type them, and as the game writes them."""

import re
from functools import lru_cache
from math import inf, isfinite, sqrt
from typing import Literal, NamedTuple

MAX_LENGTH = 100

Reason = Literal["empty", "not_a_number", "ambiguous", "out_of_range"]

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_SPELLINGS = _FULL_WIDTH | str.maketrans("−–—‐ー。、×·", "-----.,**")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")

_DECIMAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?"
_EXPRESSION = re.compile(
    rf"(?P<sign>[-+]?)(?=[0-9.s])(?P<factor>{_DECIMAL})?"
    rf"(?:(?(factor)\*?)sqrt\((?P<radicand>{_DECIMAL})\))?(?:/(?P<divisor>{_DECIMAL}))?"
)
_GROUPED = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}([,_'’\s])[0-9]{3}(?:\1[0-9]{3})*(?![0-9,])")


class NumberError(ValueError):
    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Expression(NamedTuple):
    """factor · sqrt(radicand) / divisor, each as a plain decimal."""

    factor: str
    radicand: str
    divisor: str


def match_expression(text: str) -> Expression:
    """Recognise a number such as `1e8`, `100,000`, `−5×10^3` or `-5*sqrt(3)/2`."""
    if not text.strip():
        raise NumberError("empty", "no number was given")
    if len(text) > MAX_LENGTH:
        raise NumberError("not_a_number", f"a number has at most {MAX_LENGTH} characters")
    clean = text.translate(_SPELLINGS).lower()
    clean = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda power: "^" + power[0].translate(_SUPERSCRIPTS), clean)
    clean = _GROUPED.sub(lambda number: number[0].replace(number[1], ""), clean)
    if re.search(r"[0-9],[0-9]|[0-9]\s+[0-9]|[0-9]\.[0-9]{3}\.[0-9]", clean):
        raise NumberError("ambiguous", f"{text!r} is ambiguous: write 1.5 or 1500")
    clean = re.sub(r"\s", "", clean)
    clean = re.sub(r"^([-+]?)10\^", r"\g<1>1e", re.sub(r"[*x]10\^", "e", clean))
    if not (found := _EXPRESSION.fullmatch(clean)):
        raise NumberError("not_a_number", f"{text!r} is not a number")
    factor = found["sign"] + (found["factor"] or "1")
    return Expression(factor, found["radicand"] or "1", found["divisor"] or "1")


def parse_number(text: str, low: float = -inf, high: float = inf) -> float:
    factor, radicand, divisor = map(float, match_expression(text))
    if not divisor:
        raise NumberError("not_a_number", f"{text!r} divides by zero")
    value = factor * sqrt(radicand) / divisor + 0.0  # adding zero turns −0 into 0
    if not (isfinite(value) and low <= value <= high):
        raise NumberError("out_of_range", f"{text!r} is out of range")
    return value


@lru_cache(maxsize=256)  # the Lab's tables ask for the same ones at every frame
def format_number(value: float, digits: int = 6) -> str:
    """A short form that `parse_number` reads back, such as `2.5e7` or `−500`."""
    rounded = float(f"{value:.{digits - 1}e}") + 0.0
    if rounded and not 1e-3 <= abs(rounded) < 1e5:
        mantissa, exponent = f"{rounded:.{digits - 1}e}".split("e")
        text = f"{float(mantissa):.{digits}g}e{int(exponent)}"
    else:
        text = f"{rounded:.{max(digits, 5)}g}"
    return text.replace("-", "−")
