"""The limits on pairing codes, on a clock of our own."""

from contextlib import suppress
from types import SimpleNamespace

import pytest

from board.web.pairing.codes import Codes, RefusedError


@pytest.fixture
def clock():
    return SimpleNamespace(now=0)


@pytest.fixture
def codes(clock):
    return Codes(lambda: clock.now)


def other_than(code):
    return f"{(int(code) + 1) % 10**6:06}"


def refusal(action, *arguments):
    with pytest.raises(RefusedError) as refused:
        action(*arguments)
    return refused.value.key


@pytest.mark.parametrize("separator", ["", " ", ", ", "-"])
def test_a_code_works_once_however_it_is_spaced(codes, separator):
    code = codes.ask()
    codes.guess(f" {separator.join(code)} ")
    assert refusal(codes.guess, code) == "no-code"


def test_a_code_runs_out(codes, clock):
    code = codes.ask()
    clock.now = 119
    assert codes.seconds_left == 1
    clock.now = 120
    assert (refusal(codes.guess, code), codes.seconds_left) == ("no-code", 0)


def test_five_wrong_guesses_end_a_code_and_a_slip_of_the_thumb_is_not_one(codes):
    code = codes.ask()
    typed = ["", code[:5], code + "0", *[other_than(code)] * 5, code]
    assert [refusal(codes.guess, each) for each in typed] == [
        *["not-a-code"] * 3,
        *["wrong-code"] * 4,
        "no-guesses-left",
        "no-code",
    ]


def test_an_hour_allows_fifty_guesses_however_many_browsers_try(codes, clock):
    guesses, code = 0, "0"
    for clock.now in range(3600):
        with suppress(RefusedError):
            code = codes.ask() or code
        guesses += refusal(codes.guess, other_than(code)) != "no-code"
    assert guesses == 50


def test_codes_that_pair_somebody_are_not_counted(codes):
    for _ in range(10):
        codes.guess(codes.ask())
    assert codes.ask()


def test_asking_without_pause_does_not_keep_the_board_talking(codes, clock):
    said = [clock.now for clock.now in range(120) if codes.ask()]
    assert said == [0, 8, 16, 24]
