"""What `--explain` tells a builder of an opening that was no lift."""

from tests.sensing.real_bench import WEAK, picking

BARELY = {4: (0.4, 0.8)}


def reasons_for(bench, spot):
    """Those given for this spot's openings, without their lengths."""
    about = (reason for reason in bench.reasons if reason.startswith(f"reed {spot} open"))
    return [reason.partition(": ")[2] for reason in about]


def test_a_reed_that_opens_a_count_off_its_stop_may_have_let_go_by_itself():
    bench = picking(1).lift(WEAK, 200).cover(WEAK)
    assert reasons_for(bench, WEAK) == ["it may let go by itself where the field is resting"]


def test_a_reed_that_barely_reaches_its_magnet_is_said_to():
    bench = picking(reach=BARELY).lift(4, 150).cover(4)
    assert reasons_for(bench, 4) == ["too short for a reed that barely reaches its magnet"]


def test_a_reed_that_had_only_just_closed_is_said_not_to_have_been_steady():
    bench = picking().lift(4, 30).cover(4, 300).lift(4, 150).cover(4)
    assert reasons_for(bench, 4)[-1] == "too short for a reed that had not been steady"


def test_a_reed_that_bounces_as_it_closes_is_explained_once():
    bench = picking().lift(4, 38).cover(4, 0.3).lift(4, 0.3).cover(4)
    assert reasons_for(bench, 4) == ["too short for a lift"]
