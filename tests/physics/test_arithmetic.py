"""`physics` and `play` may use only the arithmetic that has the same bits on every platform."""

import ast
import sys
from pathlib import Path

import pytest

import game

PACKAGE = Path(game.__file__).parent
SOURCES = [*PACKAGE.glob("physics/**/*.py"), *PACKAGE.glob("play/**/*.py")]

EXACT_MATH = {"sqrt", "inf", "isfinite", "floor", "ceil", "copysign", "ulp"}
PLATFORM_MODULES = {"math", "cmath", "statistics"}


def offences(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Pow():
                yield "**"
            case ast.Name(id="sum" | "pow" | "complex" as name):
                yield name
            case ast.ImportFrom(module="math", names=names):
                yield from ({alias.name for alias in names} - EXACT_MATH)
            case ast.ImportFrom(module=module):
                yield from foreign(module)
            case ast.Import(names=names):
                for alias in names:
                    yield from foreign(alias.name)


def foreign(module):
    top = module.partition(".")[0]
    if top in PLATFORM_MODULES or top not in {"game", *sys.stdlib_module_names}:
        yield module


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_only_portable_arithmetic_is_used(path):
    assert not list(offences(path.read_bytes()))


@pytest.mark.parametrize(
    "source",
    ["x ** 2", "x **= 2", "sum(xs)", "from math import hypot", "import math", "import numpy"],
)
def test_the_check_sees_each_kind_of_offence(source):
    assert list(offences(source))
