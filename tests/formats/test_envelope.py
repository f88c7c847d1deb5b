import textwrap
from random import Random

import pytest

from game.formats.envelope import CodeError, seal, unseal

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
BODIES = [Random(size).randbytes(size) for size in (0, 1, 2, 3, 4, 60)]
"""Every length modulo 5, as Base32 ends differently for each."""
each_body = pytest.mark.parametrize("body", BODIES, ids=len)


def reason(text):
    with pytest.raises(CodeError) as refusal:
        unseal(text)
    return refusal.value.reason


@each_body
@pytest.mark.parametrize(
    "message",
    [
        "{}",
        "https://example.org/dodge/#{}",
        "https://example.org/a2bd7e/index.html?from=2bd#{}",
        "https://example.org/out?to=https%3A%2F%2Fexample.org%2F2bd%2F%23{}&from=chat",
        "Beat this: <https://example.org/#{}>. Good luck!",
        "My 2BD code is `{}` if you dare",
        "これ見て「{}」すごい",
    ],
)
def test_a_code_is_found_in_a_link_or_a_message(body, message):
    assert unseal(message.format(seal(body))) == body


@each_body
def test_a_code_survives_what_chat_apps_do(body):
    rng = Random(1)
    gaps = [" ", "\n", "\r\n", "\t", "\n> ", "\u200b", "\u00ad", "\u00a0", "\u3000", "%20", "%0a"]
    for _ in range(100):
        pieces = textwrap.wrap(seal(body), rng.randint(1, 30))
        damaged = "".join(piece + rng.choice(gaps) for piece in pieces)
        assert unseal(rng.choice([damaged, damaged.lower()])) == body


@each_body
@pytest.mark.parametrize("ending", ["", "\n", "…", "... Read more", "…もっと見る"])
def test_a_code_cut_anywhere_is_called_cut_off(body, ending):
    code = seal(body)
    assert {reason(code[:end] + ending) for end in range(3, len(code))} == {"cut_off"}


@each_body
def test_any_changed_character_is_called_altered(body):
    code = seal(body)
    changed = {
        code[:place] + other + code[place + 1 :]
        for place in range(3, len(code))
        for other in ALPHABET + "018é"
    }
    assert set(map(reason, changed - {code})) == {"altered"}


def test_added_dropped_or_swapped_characters_never_give_another_body():
    code = seal(BODIES[-1])
    for place in range(3, len(code) - 2):
        before, (first, second), after = code[:place], code[place : place + 2], code[place + 2 :]
        assert reason(before + "é" + first + second + after) == "altered"
        assert reason(before + second + after) in ("altered", "cut_off")
        assert first == second or reason(before + second + first + after) == "altered"


@pytest.mark.parametrize("version", [2, 255])
def test_a_newer_code_says_so_whatever_follows_its_header(version):
    assert reason(seal(b"body", version)[:11] + "a-new-alphabet") == "newer"


def test_oversized_codes_are_neither_read_nor_made():
    assert unseal(seal(bytes(50_000))) == bytes(50_000)
    assert reason(seal(b"x") + "A" * 100_000) == "oversized"
    with pytest.raises(CodeError, match="too large"):
        seal(bytes(50_001))


@pytest.mark.parametrize("text", ["", "hello", "https://example.org/#top", "\udcff"], ids=ascii)
def test_other_text_is_not_a_code(text):
    assert reason(text) == "not_a_code"
