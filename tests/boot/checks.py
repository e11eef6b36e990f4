"""A family's life with the toy, on booted systems. `run` builds them, and the checks go in order.

What the board says is taken from the sound card's output, and never from the program's log.
"""

import time
from itertools import cycle
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from board.games.lines import Line
from board.selftest import phrases as say
from board.show.voice import Voice
from tests.boot.machine import DISKS, SPI, Machine
from wiring.parts import FIRST_RIM_LED, FIRST_SEAT_LED
from wiring.profile import reference_profile

VOICE = Voice([say.FOLDER])
HELLO, RESUME = Line("hint-hello"), Line("prompt-resume")
OLD_HELLO = DISKS / "old/home/parent/last-release/board/show/lines/clips/en/welcome-to-the-farm.ogg"
SPOTS = range(1, 13)
BOOT_SECONDS = 240
SERVICE = "pickin-chickens"
STATE = "/home/parent/.local/state/pickin-chickens"
INSTALL = "cd pickin-chickens && sudo python3 wiring/setup/installer.py"
CHOSEN_VOLUME = 0.45


def clips(*lines):
    """The longest recording in each way of saying them."""
    ways = (way for line in lines for way in VOICE.forms(line).values())
    return {max(way.clips, key=lambda clip: clip.stat().st_size) for way in ways}


def hear(toy, line, seconds=60):
    assert toy.ear.listen(clips(line), seconds), f"not heard: {VOICE.text(line)}"


def answer(toy, line, yes=True):
    hear(toy, line)
    toy.press(0.2 if yes else 1.6)


def boot(toy, **how):
    toy.plug_in(**how)
    hear(toy, HELLO, BOOT_SECONDS)


def lit(toy, leds):
    lights = toy.lights()
    return [place for place, led in enumerate(leds, 1) if any(lights[led])]


def all_are(toy, *channels):
    return {tuple(map(bool, colour)) for colour in toy.lights()} == {channels}


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    """Its builder has swapped two switches' wires, and the knob's."""
    pins = reference_profile("starter").pins
    reeds = (pins.reeds[1], pins.reeds[0], *pins.reeds[2:])
    pins = replace(pins, reeds=reeds, enc_a=pins.enc_b, enc_b=pins.enc_a)
    machine = Machine(tmp_path_factory.mktemp("starter"), "new.img", pins)
    yield machine
    machine.pull_the_plug()


@pytest.fixture(scope="module")
def older(tmp_path_factory):
    machine = Machine(tmp_path_factory.mktemp("older"), "old.img", reference_profile("pi").pins)
    yield machine
    machine.pull_the_plug()


def lift_each_as_asked(toy):
    for spot in SPOTS:
        hear(toy, say.lift(spot))
        toy.lift(spot)


def turn_the_knob_as_asked(toy):
    hear(toy, say.TURN_KNOB)
    toy.turn_knob()
    toy.press()


def follow_the_light(toy, line, leds, hand):
    for asked in (line, *[say.AGAIN] * 11):
        hear(toy, asked)
        [spot] = lit(toy, leds)
        hand(spot)


def test_the_first_boot_starts_quietly_and_lets_the_builder_choose(starter):
    starter.plug_in()
    hear(starter, say.HELLO, BOOT_SECONDS)
    assert starter.ear.gain == pytest.approx(0.25, rel=0.15)
    answer(starter, say.PRESS)
    answer(starter, say.PRESS_AGAIN)
    answer(starter, say.LOUD_ENOUGH, yes=False)
    answer(starter, say.LOUD_ENOUGH)
    assert starter.ear.gain == pytest.approx(CHOSEN_VOLUME, rel=0.15)


def test_it_learns_its_wiring(starter):
    rim = range(FIRST_RIM_LED, FIRST_SEAT_LED)
    answer(starter, say.COOPS_ON)
    lift_each_as_asked(starter)
    turn_the_knob_as_asked(starter)
    hear(starter, say.COOPS_ON)
    starter.put_back()
    hear(starter, say.RIM_LIT)
    assert len(lit(starter, rim)) == len(rim)
    starter.press()
    follow_the_light(starter, say.LIFT_LIT, rim, starter.lift)
    answer(starter, say.PRINTED, yes=False)
    answer(starter, say.ALL_LIT["red"])
    answer(starter, say.ALL_LIT["green"])
    follow_the_light(starter, say.COVER_LIT, range(12), starter.put_back)
    hear(starter, say.LEARNT)


def test_it_tests_itself(starter):
    answer(starter, say.PRESS)
    answer(starter, say.HEARD)
    hear(starter, say.COOPS_OFF)
    starter.lift(*SPOTS)
    starter.press()
    for colour, channels in (("white", (1, 1, 1)), ("red", (1, 0, 0)), ("green", (0, 1, 0))):
        hear(starter, say.ALL_LIT[colour])
        assert all_are(starter, *channels)
        starter.press()
    answer(starter, say.IN_ORDER)
    for step in (lift_each_as_asked, turn_the_knob_as_asked):
        hear(starter, say.COOPS_ON)
        starter.put_back()
        starter.press()
        step(starter)
    hear(starter, say.PASSED)


def test_then_a_game_is_played_and_won(starter):
    hear(starter, HELLO)
    wins, spots = clips(*(Line("win", seats=(seat,)) for seat in (1, 2))), cycle(SPOTS)
    for _ in range(60):
        starter.turn_knob()
        if starter.ear.listen(wins, 5):
            return
        for _ in range(2):
            starter.lift(next(spots))
            time.sleep(1)
        starter.put_back()
        time.sleep(1)
    pytest.fail("nobody won")


def pick(toy, spot):
    """A child spins, and lifts a coop, until that shows a picture."""
    for _ in range(5):
        toy.turn_knob()
        time.sleep(5)
        toy.lift(spot)
        time.sleep(0.6)
        if spot in lit(toy, range(12)):
            return
        toy.put_back()
        time.sleep(1)
    pytest.fail("no picture was shown")


def test_ten_pulled_plugs_lose_no_pick(starter):
    """Each player keeps to one spot, so that nobody wins."""
    random = Random(1)
    boot(starter)
    for plug in range(10):
        pick(starter, 1 + plug % 2)
        time.sleep(random.uniform(0, 1) ** 3)
        boot(starter)
        hear(starter, RESUME)
    assert starter.as_parent("chickens replay --json").count('"event":"pick"') == 10


def test_our_start_is_a_small_share_of_a_boot(starter):
    boot(starter)
    first_word = starter.ear.first_sound_at - starter.plugged_in_at

    def when(unit, event):
        stamp = starter.run(f"systemctl show {unit} -P {event}TimestampMonotonic")
        return starter.since_power_on(int(stamp) / 1e6)

    # Lighting the rim shares the one core with the rest of the boot, so only its own work counts.
    waking = int(starter.run(f"systemctl show {SERVICE}-waking -P CPUUsageNSec")) / 1e9
    ours = waking + first_word - when(SERVICE, "InactiveExit")
    print(f"\nLighting the rim took {waking:.1f} s.", starter.run("systemd-analyze critical-chain"))
    rim = starter.since_power_on(int(starter.run(f"cat {SPI}/first_ms")) / 1e3)
    print(f"\nFirst sound after {first_word:.1f} s. Our start: {ours:.1f} s, or", end=" ")
    print(f"{ours / first_word:.0%}. The rim is lit after {rim:.1f} s, or {rim / first_word:.0%}.")
    assert rim < first_word - ours / 2


def test_a_card_that_was_turned_down_and_muted_is_as_loud_as_ever(starter):
    control = starter.run("amixer -c Chickens scontrols").removeprefix("Simple mixer control ")
    starter.run(f"amixer -c Chickens sset {control} 20% mute && alsactl store && sync")
    boot(starter)
    assert starter.ear.gain == pytest.approx(CHOSEN_VOLUME, rel=0.15)


def test_a_second_card_stands_in_only_while_ours_is_busy(starter):
    boot(starter, second_card=True)
    assert "Chickens" not in starter.run("cat /proc/asound/card0/id")
    starter.run(f"systemctl stop {SERVICE}")
    starter.run("systemd-run -q -u hog aplay -D plughw:CARD=Chickens -f dat /dev/zero")
    starter.run(f"systemctl start {SERVICE}")
    assert starter.other_ear.listen(clips(RESUME), 60)
    starter.run("systemctl stop hog")
    starter.ear.forget()
    hear(starter, RESUME, 40)  # it reminds before it dozes


def test_a_speaker_that_is_plugged_in_again_is_heard_again(starter):
    starter.replug_the_speaker()
    starter.ear.forget()
    starter.press(5)
    hear(starter, Line("option-volume"))
    assert starter.ear.gain == pytest.approx(CHOSEN_VOLUME, rel=0.15)


def test_the_watchdog_starts_a_frozen_game_again(starter):
    starter.run(f"systemctl kill --signal STOP {SERVICE}")
    starter.ear.forget()
    hear(starter, HELLO, 120)


def test_a_report_has_the_services_log(starter):
    starter.as_parent("sudo chickens report --out bug.zip && python3 -m zipfile -e bug.zip bug")
    assert "Watchdog timeout" in starter.as_parent("cat bug/service.log")
    assert "knob = true" in starter.as_parent("cat bug/profile.toml")


def test_the_button_switches_it_off(starter):
    starter.press()
    time.sleep(2)
    starter.ear.forget()
    starter.press(5)
    for _ in range(10):
        if starter.ear.listen(clips(Line("option-shut-down")), 3):
            break
        starter.press()
    starter.press(2.5)
    hear(starter, Line("goodbye"))
    assert starter.is_off_within(120)


def test_an_overlay_root_is_told_of(starter):
    starter.plug_in(overlay=True)
    hear(starter, Line("forgets"), BOOT_SECONDS)
    for command, status in (
        ("sudo chickens setup --yes", 2),
        ("chickens selftest --only storage", 1),
    ):
        assert "disable_overlayfs" in starter.as_parent(f"{command} 2>&1", status=status)
    starter.pull_the_plug()


def stored(toy):
    return toy.run(f"cd {STATE} && cksum journals/* && grep -A3 names choices.toml")


def test_a_failed_upgrade_leaves_the_last_release_playing(older):
    older.plug_in()
    assert older.ear.listen([OLD_HELLO], BOOT_SECONDS)
    older.run(f"systemctl stop {SERVICE}")
    sample = "pickin-chickens/tests/samples/choices-2.toml"
    older.as_parent(f'sed \'s/"es"/"en"/\' {sample} >{STATE}/choices.toml')
    older.as_parent(f"mkdir -p {STATE}/journals")
    older.as_parent(f"chickens/bin/chickens demo --fast --journal {STATE}/journals/1.journal")
    older.run(f"systemctl start {SERVICE}")
    play = Path("/home/parent/pickin-chickens/board/cli/play.py")
    older.run(f"cp {play} /tmp && echo 'raise SystemExit(3)' >>{play}")
    try:
        assert "put back" in older.as_parent(f"{INSTALL} 2>&1", status=1, seconds=1800)
    finally:
        older.run(f"cp /tmp/play.py {play}")
    older.ear.forget()
    older.run(f"systemctl restart {SERVICE}")
    assert older.ear.listen([OLD_HELLO], 60)


def test_an_upgrade_plays_at_once_and_keeps_what_was_stored(older):
    before = stored(older)
    assert "is playing" in older.as_parent(f"{INSTALL} 2>&1", seconds=1800)
    boot(older)
    assert "/opt/" in older.run(f"systemctl show {SERVICE} -P ExecStart")
    assert stored(older) == before
    assert '"won"' in older.as_parent("chickens history --json")


def test_uninstalling_keeps_the_familys_games_unless_they_say_so(older):
    before = stored(older)
    older.as_parent(f"{INSTALL} --uninstall")
    assert older.run("cat /run/pinctrl") == "set 26 op dl"
    older.plug_in()
    older.run("systemctl is-system-running --wait")
    assert not older.ear.listen(clips(HELLO), 20)
    assert (older.run(f"find /etc /opt /usr/local -name '*{SERVICE}*'"), stored(older)) == (
        "",
        before,
    )
    older.as_parent(
        "cd pickin-chickens && echo y | sudo python3 wiring/setup/installer.py --uninstall"
    )
    older.run(f"test ! -e {STATE}")
