"""The file of choices: its versions, its spoilt forms, and a disk that refuses it."""

import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from board.games.settings import Settings
from board.household.choices import ChoicesFile, FamilyRecord
from board.household.household import Household
from board.household.limits import Tally
from board.journal.writer import claim_journal
from board.show.voice import check_names
from board.table.events import Changed
from board.table.house_rules import Preferences
from tests.household.home import NIGHT, SAMPLES, Home, option
from tests.rig import LAYOUT, PROFILE
from wiring.profile import Sound

FIRST, THIRD = ((SAMPLES / f"choices-{version}.toml").read_text() for version in (1, 3))
FAMILY = FamilyRecord(("Ada",), ("young",), Tally(900, 60, 1935835200, True, 600))
HENS = Settings("hens", 3, cards=4, memory=100)
STRICT = Preferences(25, "sound-only", "es", 30, "19:30-07:00", max_volume=45)
OLDER = Settings("older", 3, computer_seats=(3,), seat_rules=("young", "older", "older"))


def opened(folder, profile=PROFILE):
    household = Household(profile, folder)
    return household.last, household.rules.preferences


@pytest.mark.parametrize(
    ("version", "last", "preferences", "family"),
    [
        (
            1,
            OLDER.replace(fox_takes="newest", memory=100, cards=0),
            Preferences(45, "sound-only"),
            FamilyRecord(),
        ),
        (2, HENS, STRICT, FAMILY),
        (3, HENS, replace(STRICT, quiet_volume=6), FAMILY),
    ],
)
def test_each_version_opens_whole_and_is_saved_whole(
    tmp_path, caplog, version, last, preferences, family
):
    path = shutil.copy(SAMPLES / f"choices-{version}.toml", tmp_path / "choices.toml")
    for _ in range(2):
        assert opened(tmp_path) == (last, preferences)
        assert ChoicesFile(path, Preferences()).stored.family == family
        with closing(Household(PROFILE, tmp_path)) as household:
            household.rename(family.names)
    assert (caplog.text, list(tmp_path.iterdir())) == ("", [path])


def test_a_second_program_erases_none_of_the_first_ones_choices(tmp_path):
    service, simulator = Household(PROFILE, tmp_path), Household(PROFILE, tmp_path)
    with closing(service):
        service.choose("play_minutes", 30)
        service.rename(["Ada"])
    with closing(simulator):
        simulator.choose_options({"cards": 4})
        simulator.play(Settings("hens", 3))
        simulator.choose("volume", 12)
    assert opened(tmp_path) == (Settings("hens", 3, cards=4), Preferences(12, play_minutes=30))
    assert Household(PROFILE, tmp_path).names == ("Ada",)


def test_two_programs_games_are_not_mixed(tmp_path):
    one, other = Household(PROFILE, tmp_path), Household(PROFILE, tmp_path)
    for household, game in (one, Settings("young", 4, computer_seats=(4,))), (other, HENS):
        with closing(household):
            household.play(game)
    assert opened(tmp_path)[0] == Settings("hens", 3)


def test_a_stored_option_that_is_out_of_range_costs_only_itself(tmp_path):
    (tmp_path / "choices.toml").write_text(FIRST.replace("memory = 100", "memory = 999"))
    assert opened(tmp_path)[0] == OLDER.replace(fox_takes="newest", cards=0)


def test_a_resumed_games_options_and_pictures_pass_to_no_new_game(tmp_path):
    old = Settings("young", layout=LAYOUT, fox_every=(9, 9), memory=5)
    Home(tmp_path, settings=old).do("spin", first="game")
    with closing(Household(PROFILE, tmp_path)) as household:
        household.choose("memory", 100)
    home = Home(tmp_path).do("spin", *option(2), 0.1, "spin")
    assert [start.resumed for start in home.starts] == [True, False]
    assert (home.session.settings.options, home.session.settings.layout) == ({"memory": 100}, ())
    assert opened(tmp_path)[0].options == {"memory": 100}


def test_the_menu_goes_on_if_another_program_is_playing_the_game_that_it_offers(tmp_path, caplog):
    Home(tmp_path).do("spin", first="game")
    with claim_journal(tmp_path / "j" / "000001.journal"):
        home = Home(tmp_path).do("spin", "spin")
    assert [start.resumed for start in home.starts] == [False]
    assert "another chickens is playing this game" in caplog.text


def test_whatever_value_the_page_sends_with_an_action_is_not_journalled(tmp_path):
    home = Home(tmp_path)
    home.do(home.setting("more_time", 2**70), first="game")
    assert Changed("more_time", "on") in home.audience.events


def test_the_last_choices_are_remembered_until_the_profile_changes_them(tmp_path):
    chosen = Settings(game="hens", players=5, cards=4)
    home = Home(tmp_path, settings=chosen.replace(seed=7))
    home.do(home.setting("volume", 20), home.setting("fox", "sound-only"), first="game")
    assert opened(tmp_path) == (Settings("hens", 5), Preferences(20, "sound-only"))
    louder = replace(PROFILE, sound=Sound(volume=90))
    assert opened(tmp_path, louder)[1] == Preferences(90, "sound-only")


SPOILT = {
    "zeros": lambda path: path.write_bytes(bytes(40)),
    "half": lambda path: path.write_text(FIRST[:45]),
    "long number": lambda path: path.write_text("version = " + "9" * 5000),
    "folder": Path.mkdir,
    "loop": lambda path: path.symlink_to(path),
    "fifo": getattr(os, "mkfifo", Path.touch),
}


@pytest.mark.parametrize("spoil", SPOILT.values(), ids=SPOILT)
def test_spoilt_choices_do_not_stop_the_board_and_are_kept_aside(tmp_path, caplog, spoil):
    spoil(path := tmp_path / "choices.toml")
    spoilt = path.lstat().st_ino
    assert opened(tmp_path) == (Settings(), Preferences())
    assert "usual choices" in caplog.text
    with closing(Household(PROFILE, tmp_path)) as household:
        household.rename(["Ada"])
    assert (tmp_path / "choices.1.toml").lstat().st_ino == spoilt
    assert Household(PROFILE, tmp_path).names == ("Ada",)


def test_one_bad_value_takes_no_limit_with_it(tmp_path):
    (tmp_path / "choices.toml").write_text(THIRD.replace("volume = 25", "volume = 250"))
    assert opened(tmp_path) == (HENS, replace(STRICT, volume=70, quiet_volume=6))


def test_a_game_that_has_gone_takes_no_preference_with_it(tmp_path, caplog):
    (tmp_path / "choices.toml").write_text(FIRST.replace("older", "chess"))
    assert opened(tmp_path) == (Settings(), Preferences(45, "sound-only"))
    assert "usual game" in caplog.text


def heard_whole(home, words):
    return sum(said.whole and words in said.text for said in home.audience.speech)


def test_a_newer_releases_file_is_left_alone_and_its_limits_hold(tmp_path):
    newer = THIRD.replace("version = 3", "version = 4").replace('"es"', '"en"\nbedtime = true')
    newer = newer.replace("played = 900", "played = 1800\nyawns = 2").replace("1935835200", "0")
    (tmp_path / "choices.toml").write_text(newer)
    home = Home(tmp_path, at=NIGHT).do("spin", *option(0), "dawdle")
    assert (home.starts, home.scene.prompt.want, home.scene.preferences.volume) == ([], "rest", 3)
    assert heard_whole(home, "cannot save your settings") == 1
    assert {path.name: path.read_text() for path in tmp_path.glob("*.toml")} == {
        "choices.toml": newer
    }


def test_a_disk_that_refuses_is_told_of_once_for_the_settings_and_once_for_the_games(tmp_path):
    (tmp_path / "file").touch()
    home = Home(tmp_path / "file" / "state")
    steps = "dawdle", home.setting("play_minutes", 30), "dawdle", home.setting("volume", 20)
    home.do(*steps, home.session.rematch, "dawdle", first="game")
    assert (len(home.starts), home.preferences.play_minutes) == (2, 30)
    assert heard_whole(home, "cannot save this game") == 1
    assert heard_whole(home, "cannot save your settings") == 1
    said = home.audience.said
    assert said.index("half an hour") < said.index("cannot save your settings")


def test_a_sound_disk_is_never_complained_of(tmp_path):
    home = Home(tmp_path)
    assert "cannot" not in home.do(home.setting("volume", 20), "spin", first="game").audience.said


@pytest.mark.parametrize(
    "broken", ["choices.save_atomically", "history_file.append_entry", "limits.LimitKeeper.update"]
)
def test_a_mistake_in_the_household_is_not_swallowed(tmp_path, monkeypatch, broken):
    home = Home(tmp_path)
    change = home.setting("volume", 20)

    def spoil():
        monkeypatch.setattr(f"board.household.{broken}", lambda *_: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        home.do(spoil, change, home.session.rematch, first="game")


def test_a_name_may_hold_a_new_emoji_or_a_direction_mark(tmp_path):
    names = ("Mia \U0001fa77", "\u05d3\u05e0\u05d4\u200f")
    with closing(Household(PROFILE, tmp_path)) as household:
        household.rename(check_names([*names, "\u202aAda\u202c", "\u200f"]))
    assert Household(PROFILE, tmp_path).names == (*names, "Ada", "")
