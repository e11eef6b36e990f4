from collections import Counter

import pytest
from msgspec.structs import replace

from hal.board import DARK, MS, OFF, SECOND
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from hal.sim.faults import parse_fault
from hal.sim.shuffle import shuffled
from wiring.files.errors import BadInputError
from wiring.parts import ENC_A, ENC_B, FOX_DOWN, INDEX, SPOTS
from wiring.profile import Lights, reference_profile

PROFILE = reference_profile()
RED, GREEN, BLUE = (9, 0, 0), (0, 9, 0), (0, 0, 9)


def simulate(*faults, seed=0, built=PROFILE):
    return SimBoard(PROFILE, Farmyard(built, seed, map(parse_fault, faults)))


def edges_for(board, seconds):
    end, edges = board.now() + seconds * SECOND, []
    while board.now() < end:
        edges += board.read(end)
    return edges


def open_reeds(board):
    edges_for(board, 1)
    return [spot for spot, level in enumerate(board.poll().levels[:SPOTS], 1) if level]


def test_one_turn_passes_every_slot_and_every_magnet():
    board = simulate()
    board.yard.scheduler.run(board.yard.turn(360, 2))
    edges = Counter(edge.line for edge in edges_for(board, 3))
    assert (edges[ENC_A], edges[ENC_B], edges[INDEX]) == (120, 120, 2)
    assert min(edges[reed] for reed in range(SPOTS)) >= 24
    assert sum(edges[reed] for reed in range(SPOTS)) > 24 * SPOTS  # they bounce


def test_a_seed_fixes_every_edge():
    def spin(seed):
        board = simulate(seed=seed)
        board.yard.flick(1)
        return edges_for(board, 2)

    assert spin(1) == spin(1) != spin(2)


@pytest.mark.parametrize("speed", [0.3, 1.5, -1])
def test_a_flick_runs_down_in_a_few_seconds(speed):
    board = simulate()
    board.yard.flick(speed)
    assert SECOND < edges_for(board, 10)[-1].time < 8 * SECOND
    assert board.yard.field.still


@pytest.mark.parametrize(
    ("fault", "at_home", "one_stop_on"),
    [("no-magnet:12", [12], [1]), ("reed-open:12", [12], [12])],
)
def test_a_coops_gap_travels_and_a_reeds_stays(fault, at_home, one_stop_on):
    board = simulate(fault)
    assert open_reeds(board) == at_home
    board.yard.hold(30)
    assert open_reeds(board) == one_stop_on


@pytest.mark.parametrize(
    ("fault", "seen"), [("reeds-swapped:12", [1]), ("crosstalk:12", []), ("reed-closed:12", [])]
)
def test_bad_wiring_misplaces_or_hides_a_lift_until_it_is_mended(fault, seen):
    board = simulate(fault)
    board.yard.lift(12)
    assert open_reeds(board) == seen
    board.yard.set_faults([])
    assert open_reeds(board) == [12]


@pytest.mark.parametrize(
    ("faults", "up", "level"),
    [((), True, 1), (("coil-dead",), False, 0), (("fox-switch:closed",), True, 0)],
)
def test_the_fox_and_his_switch(faults, up, level):
    board = simulate(*faults)
    edges_for(board, 2)
    assert [board.fire(), board.fire()] == [True, False]
    edges_for(board, 1)
    assert board.yard.pulses == [(2 * SECOND, 2040 * MS)]
    assert (board.yard.fox_up, board.poll().levels[FOX_DOWN]) == (up, level)


@pytest.mark.parametrize(
    ("board", "seen"),
    [
        (simulate("led-dead:1"), (OFF, GREEN)),
        (simulate("leds-swapped:1"), (GREEN, RED)),
        (simulate("leds-colours"), (RED, BLUE)),
        (simulate(built=replace(PROFILE, lights=Lights(colour_order="grb"))), (BLUE, RED)),
    ],
)
def test_what_an_eye_sees_of_bad_lights(board, seen):
    board.show((RED, GREEN, *DARK[2:]))
    assert board.yard.lights == (*seen, *DARK[2:])


def test_shuffling_moves_wires_among_the_same_pins():
    pins = shuffled(PROFILE, 0).pins
    assert pins.inputs != PROFILE.pins.inputs
    assert sorted(pins.inputs) == sorted(PROFILE.pins.inputs)
    assert pins.solenoid == PROFILE.pins.solenoid


@pytest.mark.parametrize("name", ["", "reed-open", "reed-open:0", "no-index:1", "gremlin"])
def test_an_unknown_fault_is_refused_with_the_list(name):
    with pytest.raises(BadInputError, match="encoder-swapped"):
        parse_fault(name)
