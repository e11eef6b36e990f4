from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from board.games.settings import Settings
from board.show.show import Show
from board.table.inputs import Command
from hal.board import MS, SECOND, Edge, Levels, Notice
from tests.rig import Bench, Room
from wiring.parts import LEDS, LINES

lines = st.integers(0, len(LINES) - 1)
gaps = st.sampled_from([0, 0.3, 3, 60, 120, 300, 700, 1700, 4500, 50_000])
acts = st.one_of(
    st.tuples(st.just("edge"), st.tuples(lines, st.integers(0, 1))),
    st.tuples(st.just("turn"), st.sampled_from([1, -1, 2, 10, 20, 130, -140, 260])),
    st.tuples(st.sampled_from(["lift", "cover", "press"]), st.integers(1, 12)),
    st.tuples(st.just("notice"), st.sampled_from(["overflow", "link-lost", "link-back"])),
    st.tuples(st.sampled_from(["levels", "undo", "give", "refused"]), st.just("red")),
)


@given(
    st.lists(st.tuples(acts, gaps), min_size=30, max_size=80),
    st.sampled_from(["young", "hens"]),
    st.sampled_from([None, None, "new", "resume"]),
)
def test_nothing_crashes_the_table_or_the_show(script, game, menu):
    bench = Bench(game=game, menu=menu, fox_every=(2, 3), fox_takes="chosen", cards=2)
    for (act, value), gap in script:
        feed, now = bench.table.feed, bench.now
        match act:
            case "edge":
                feed(Edge(now - 500, *value))
            case "turn" | "lift" | "cover":
                getattr(bench, act)(value, 2)
            case "press":
                bench.set(pressed=not bench.pressed)
            case "notice":
                feed(Notice(now, value))
            case "levels":
                feed(Levels(now, tuple(bench.levels)))
            case _:
                feed(Command(now, act, value))
        bench.wait(gap)
    moments = bench.moments
    show = Show(moments[0].scene)
    for moment in moments:
        show.cue(moment)
        assert len(show.frame(moment.time)) == len(LEDS)
    assert all(a.time <= b.time for a, b in pairwise(moments))


@settings(max_examples=4)
@given(st.lists(st.tuples(st.booleans(), st.integers(510, 900), lines), min_size=25, max_size=30))
def test_no_run_of_spins_and_undos_gets_past_the_guard(script):
    room = Room(Settings(fox_every=(1, 1), fox_sleeps_after=1000))

    def frenzy():
        for undo, rest, line in script:
            room.yard.set_fox(False)
            yield from room.hands.turn_to(0, 6, 0.1)
            yield rest * MS
            room.yard.spike(line)
            if undo:
                room.session.command("undo")

    room.act(frenzy())
    pulses = room.yard.pulses
    assert len(pulses) > 3
    assert all(fell - rose == 40 * MS for rose, fell in pulses)
    assert all(later[0] - earlier[1] >= 2 * SECOND for earlier, later in pairwise(pulses))
