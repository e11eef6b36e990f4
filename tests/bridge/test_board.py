"""The host's end, with the firmware and a farmyard behind it, on a virtual clock."""

from contextlib import closing

import pytest
from msgspec.structs import replace
from serial import Serial, SerialTimeoutException

from benchmarks.bridge import Noise
from benchmarks.pico_lag import spin
from firmware_bridge.board import BridgeBoard
from firmware_bridge.firmware import codec
from firmware_bridge.sim import SimBridge
from hal.board import DARK, MS, SECOND, Edge, Levels, Notice
from hal.sim.board import SimBoard
from hal.sim.farmyard import Farmyard
from tests.hal.rigs import rested
from wiring.parts import BUTTON, LINES

RED = ((255, 0, 0), *DARK[1:])


def read_for(board, time):
    until, signals = board.now() + time, []
    while board.now() < until:
        told = board.now()
        batch = board.read(until)
        assert all(told <= signal.time <= board.now() for signal in batch)
        signals += batch
    assert signals == sorted(signals, key=lambda signal: signal.time)
    return signals


def story(signals):
    return [s.kind if isinstance(s, Notice) else type(s).__name__ for s in signals]


def spin_without_a_bridge(profile, time):
    yard = Farmyard(profile, seed=1)
    yard.flick(5)
    board = SimBoard(profile, yard)
    levels, changes = list(board.poll().levels), []
    for edge in read_for(board, time):
        if edge.level != levels[edge.line]:  # the bridge leaves out a level that is repeated
            levels[edge.line] = edge.level
            changes.append(edge)
    return changes


def lose(data):
    return b""


@pytest.mark.parametrize("rate", [0, 0.01, 0.1])
def test_every_edge_arrives_with_its_own_time_across_a_wrap(profile, yard, pico, rate):
    with closing(SimBridge(profile, yard, pico=pico)) as board:
        board.cable.to_pico = board.cable.to_host = noise = Noise(rate, seed=1)
        yard.flick(5)
        signals = read_for(board, 18 * SECOND)
    direct = spin_without_a_bridge(profile, 19 * SECOND)
    assert signals == [edge for edge in direct if edge.time <= board.now()]
    assert len(signals) > 10_000
    assert bool(noise.spoilt) == bool(rate)


def test_a_host_that_stalls_for_two_seconds_loses_no_edge(board, profile, yard):
    yard.flick(5)
    yard.scheduler.advance(2 * SECOND)
    assert read_for(board, 2 * SECOND) == spin_without_a_bridge(profile, 2 * SECOND)


def test_overflow_is_reported_from_when_the_edges_were_last_known(board, yard):
    yard.flick(5)
    yard.scheduler.advance(10 * SECOND)
    levels = tuple(yard.pins[gpio] for gpio in yard.built.pins.inputs)
    assert board.read(None) == [Notice(0, "overflow"), Levels(10 * SECOND, levels)]
    assert set(story(read_for(board, SECOND))) == {"Edge"}


def test_a_stall_long_enough_to_muddle_ticks_starts_a_new_session(board, yard):
    yard.press(True)
    yard.scheduler.advance(61 * SECOND)
    assert story(read_for(board, 62 * SECOND)) == ["link-lost", "link-back", "Levels"]


def test_time_does_not_pass_the_end_of_a_wobble_that_is_held_up(board, yard):
    yard.lift(3)
    read_for(board, 10 * MS)
    board.cable.to_host = lose
    yard.scheduler.after(20 * MS, lambda: yard.put_back(3))
    yard.scheduler.after(300 * MS, lambda: setattr(board.cable, "to_host", bytes))
    board.show(RED)
    assert board.now() == 10 * MS
    assert read_for(board, 90 * MS)[0] == Edge(30 * MS, 2, 0)


def test_a_silent_link_is_lost_from_when_it_last_spoke(board):
    read_for(board, SECOND)
    board.cable.to_host = lose
    assert board.read(SECOND + 100 * MS) == [Notice(SECOND, "link-lost")]
    assert read_for(board, 2 * SECOND) == []


@pytest.mark.parametrize("power_is_cut", [False, True])
def test_unplugging_pauses_and_mends_with_the_lights_back_and_no_pulse(board, yard, power_is_cut):
    board.show(RED)
    board.cable.unplug()
    if power_is_cut:
        board.pico.power_off()
    assert story(read_for(board, SECOND)) == ["link-lost"]
    assert not board.fire()
    yard.lift(5)
    assert read_for(board, 3 * SECOND) == []
    if power_is_cut:
        board.pico.power_on()
    board.cable.plug_in()
    signals = read_for(board, 3 * SECOND)
    assert story(signals) == ["link-back", "Levels"]
    assert signals[1].levels[:6] == (0, 0, 0, 0, 1, 0)
    assert (yard.lights, yard.pulses) == (RED, [])
    assert board.fire()


def test_a_reset_is_noticed_even_if_the_port_stays(board):
    board.pico.power_on("watchdog")
    assert story(read_for(board, 2 * SECOND)) == ["link-lost", "link-back", "Levels"]


@pytest.mark.parametrize("way", ["to_pico", "to_host"])
def test_a_link_that_dies_during_a_fire_command_does_not_fire_on_its_return(board, yard, way):
    frames = []

    def cut_after_one(data):
        frames.append(data)
        return data if len(frames) == 1 else b""

    setattr(board.cable, way, cut_after_one)
    assert not rested(board).fire()
    setattr(board.cable, way, lambda data: frames[1] + data)
    assert "link-back" in story(read_for(board, 5 * SECOND))
    assert len(yard.pulses) == (way == "to_host")


def test_junk_and_echoes_before_the_handshake_are_passed_over(board):
    board.cable.plug_in()
    board.cable.to_pico = lambda data: b"AT+GCAP\r\x03" + data
    echo = codec.encode(codec.HELLO, 1)
    board.cable.to_host = lambda data: b"MicroPython\r\n>>> \xff" + echo + b"QUJD" + data
    assert story(read_for(board, SECOND)) == ["link-lost", "link-back", "Levels"]


@pytest.mark.parametrize("drift", [-0.01, 0.01])
def test_a_drifting_crystal_is_held_to_the_hosts_clock(board, yard, monkeypatch, drift):
    ticks = board.pico._ticks
    monkeypatch.setattr(board.pico, "_ticks", lambda time: ticks(int(time * (1 + drift))))
    yard.scheduler.after(4990 * MS, lambda: yard.press(True))
    pressed = read_for(board, 5 * SECOND)[0]
    assert pressed.line == BUTTON
    assert pressed.time == pytest.approx(4990 * MS, abs=200)


def test_the_hosts_guard_holds_even_when_a_reset_has_made_the_pico_forget(profile, yard):
    once_a_minute = replace(profile, coil=replace(profile.coil, pulses_a_minute=1))
    with closing(SimBridge(once_a_minute, yard)) as board:
        assert rested(board).fire()
        board.pico.power_on()
        assert "link-back" in story(read_for(board, 5 * SECOND))
        assert not board.fire()


@pytest.mark.parametrize("line", ["reed3", "enc_a", "button"])
def test_a_bounce_that_repeats_a_level_is_one_edge_and_no_loss(board, profile, yard, line):
    gpio, before = profile.pins.named[line], board.poll().levels[LINES.index(line)]
    for level in (before, 1 - before, 1 - before, before, before):
        yard.on_pin(yard.scheduler.now, gpio, level)
    changes = [Edge(0, LINES.index(line), level) for level in (1 - before, before)]
    assert read_for(board, SECOND) == changes


@pytest.mark.parametrize("bytes_written", [0, 100])
def test_a_frame_whose_write_times_out_is_sent_again_without_a_pause(
    board, yard, monkeypatch, bytes_written
):
    def time_out_once(port, data):
        monkeypatch.undo()
        port.write(data[:bytes_written])
        raise SerialTimeoutException

    monkeypatch.setattr(Serial, "write", time_out_once)
    board.show(RED)
    assert (read_for(board, SECOND), yard.lights) == ([], RED)


def test_a_frame_that_a_strip_fails_to_encode_is_tried_again(board, yard):
    def fail_once(frame):
        board._encode = encode
        raise ZeroDivisionError

    encode, board._encode = board._encode, fail_once
    board.show(RED)
    assert (read_for(board, SECOND), yard.lights) == ([], RED)


def test_a_pico_that_takes_its_time_keeps_up_with_a_fast_spin():
    lag = spin(5, seconds=0.5)
    assert (lag.worst <= 30 * MS, lag.resends, lag.lost) == (True, 0, False)


def test_closing_drops_the_gate_and_puts_the_lights_out(board, yard):
    board.show(RED)
    rested(board).fire()
    read_for(board, 10 * MS)
    BridgeBoard.close(board)  # the Pico keeps its power
    assert (yard.pulses, yard.lights) == ([(0, 10 * MS)], DARK)
