from math import isfinite, sqrt
from random import Random

import pytest

from game.formats.numbers import NumberError, format_number, parse_number

SPELLINGS = {
    1e8: ["1e8", "1E+8", "100,000,000", "100 000 000", "100\u202f000\u202f000", "100'000'000"],
    1e7: ["１０００００００", "１０，０００，０００", "１ｅ７", "10^7", "10⁷", "1×10⁷", "1 x 10^7"],
    -500: ["-500", "−500", "–500", "－５００", "ー５００", " -500\u3000", "-5e2", "-500."],
    0.5: [".5", "+0.5", "０．５", "０。５", "1/2", "5×10⁻¹"],
    1500.25: ["1,500.25"],
    -5 * sqrt(3) / 2: ["-5*sqrt(3)/2", "−5 sqrt(3) / 2", "−5√3 ÷ 2"],
    1 / sqrt(2): ["1/sqrt(2)", "１／√２", "1/sqrt(1+1)"],
    168 + 57 * sqrt(3) / 20: ["168+57*sqrt(3)/20", "168 + 57√3/20"],
    -4: ["1-2-3", "2*-2", "-(1+1)*2", "-16/2/2", "2-3*2", "10^1-14"],
}
REFUSALS = {
    "empty": ["", " ", "\u3000\n"],
    "ambiguous": ["1,5", "1,50", "0,500", "1,5000", "1.000,5", "1.000.000", "1 5", "1,000,00"],
    "not_a_number": [
        *("nan", "inf", "-", ".", "e5", "1e", "--5", "5-", "0x10", "2²", "1/0", "5 kg"),
        *("sqrt(-1)", "2**8", "abs(1)", "9" * 101, "1/2√3", "(1", "1)", "2(3)", "1/(1-1)"),
        *("(" * 100, "√" * 100, "1.5.5", "10^2.5"),
    ],
    "out_of_range": ["1e999", "1e999/1e999"],
}


@pytest.mark.parametrize(
    ("text", "value"), [(text, value) for value, texts in SPELLINGS.items() for text in texts]
)
def test_numbers_are_read_as_people_write_them(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize(
    ("text", "reason"), [(text, reason) for reason, texts in REFUSALS.items() for text in texts]
)
def test_anything_else_is_refused_with_its_reason(text, reason):
    with pytest.raises(NumberError) as refusal:
        parse_number(text)
    assert refusal.value.reason == reason


def test_a_range_includes_its_ends():
    assert [parse_number(text, 1, 1e10) for text in ("1", "1e10")] == [1, 1e10]
    for text in "0.999", "10,000,000,001":
        with pytest.raises(NumberError, match="out of range"):
            parse_number(text, 1, 1e10)


def test_zero_has_no_sign():
    assert str(parse_number("-0")) == "0.0"


def test_any_typing_gives_a_finite_number_or_a_one_line_refusal():
    rng = Random(1)
    pieces = [*"0159.,-+e/*^x(√ ５−²⁻\n٣", "sqrt(", ")", "000", "10^"]
    for _ in range(10_000):
        try:
            assert isfinite(parse_number("".join(rng.choices(pieces, k=rng.randint(1, 7)))))
        except NumberError as error:
            assert "\n" not in str(error)


@pytest.mark.parametrize(
    ("value", "text"),
    [(-0.0, "0"), (-500, "−500"), (2.5e7, "2.5e7"), (99_999.99, "1e5"), (2e-4, "2e−4")],
)
def test_numbers_are_written_briefly(value, text):
    assert format_number(value) == text


def test_what_is_written_reads_back():
    rng = Random(2)
    for _ in range(2000):
        value, digits = rng.uniform(-1, 1) * 10 ** rng.randint(-12, 12), rng.randint(1, 12)
        read = parse_number(format_number(value, digits))
        assert abs(read - value) <= 5.01 * 10**-digits * abs(value)
