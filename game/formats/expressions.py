"""Arithmetic with + − * /, brackets and square roots, read without `eval`."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

Number = TypeVar("Number")

_TOKEN = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?|sqrt(?=\()|.")
_ROOTS = ("sqrt", "√")


class ExpressionError(ValueError):
    pass


def evaluate(
    text: str, numeral: Callable[[str], Number], root: Callable[[Number], Number]
) -> Number:
    """The value of `text`, which has no spaces, in the kind of number that `numeral` makes.

    Raises ExpressionError or ZeroDivisionError.
    """
    parser = _Parser(_TOKEN.findall(text), numeral, root)
    value: Number = parser.sum()
    parser.expect("")
    return value


class _Parser:
    """Recursive descent: each method reads what it is named after."""

    def __init__(
        self, tokens: list[str], numeral: Callable[[str], Any], root: Callable[[Any], Any]
    ) -> None:
        self._tokens, self._numeral, self._root = tokens, numeral, root

    @property
    def _next(self) -> str:
        return self._tokens[0] if self._tokens else ""

    def _take(self) -> str:
        return self._tokens.pop(0) if self._tokens else ""

    def expect(self, token: str) -> None:
        if self._take() != token:
            raise ExpressionError

    def sum(self) -> Any:
        value = self._product()
        while self._next in ("+", "-"):
            value = value + self._product()  # the sign belongs to the product
        return value

    def _product(self) -> Any:
        value = self._signed()
        if self._next in _ROOTS:  # 5√3. Not after a division, since 1/2√3 has two readings.
            value = value * self._factor()
        while self._next in ("*", "/"):
            value = value * self._signed() if self._take() == "*" else value / self._signed()
        return value

    def _signed(self) -> Any:
        sign = self._take() if self._next in ("+", "-") else "+"
        return -self._factor() if sign == "-" else self._factor()

    def _factor(self) -> Any:
        token = self._take()
        if token in _ROOTS:
            return self._root(self._factor())
        if token == "(":
            value = self.sum()
            self.expect(")")
            return value
        if re.match(r"\.?[0-9]", token):
            return self._numeral(token)
        raise ExpressionError
