from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

from board.games.settings import Settings
from board.household.limits import LimitKeeper, Tally
from board.journal.replay import replay_journal
from board.loop import backends
from board.table.events import Changed, Start, SumAsked
from board.table.house_rules import Preferences
from hal.board import MS, SECOND
from tests.household.home import MINUTE, NIGHT, NIGHTS, NOON, SHORT, Home, option
from tests.rig import LAYOUT, PROFILE, Room, tag
from wiring.files.errors import BadInputError
from wiring.profile import Sound
from wiring.profile.limits import Limits, read_quiet_hours


def use_up_the_minute(folder, *steps, at=None):
    home = Home(folder, MINUTE, at, Settings("hens", cards=2))
    return home.do("dawdle", "spin", "dawdle", *steps, first="game")


def test_play_time_ends_after_the_game_in_hand_and_nothing_starts_another(tmp_path):
    home = Home(tmp_path, MINUTE, settings=SHORT)

    def from_the_page():
        with pytest.raises(BadInputError, match="play time is over"):
            home.session.rematch()
        with pytest.raises(BadInputError, match="play time is over"):
            home.session.start(Settings())

    home.do("dawdle", 0.1, "dawdle", "play", "spin", 0.1, "spin", from_the_page, first="game")
    assert (len(home.starts), home.scene.prompt.want) == (1, "rest")
    assert "win" in map(tag, home.audience.outcomes)
    assert home.audience.said.index("our last game") < home.audience.said.index("need a rest")
    (journal,) = (tmp_path / "j").glob("*.journal")
    assert [e for moment in replay_journal(journal) for e in moment.events] == home.audience.events


def test_pulling_the_plug_lets_the_game_in_hand_be_finished_and_no_more(tmp_path):
    use_up_the_minute(tmp_path)
    second = Home(tmp_path, MINUTE).do(0.1, "spin", 0.1, *["spin"] * 5)
    assert second.starts == [Start("hens", 2, resumed=True)]
    third = Home(tmp_path, MINUTE).do("spin", 0.1, "spin", first="game")
    assert (third.starts, third.scene.prompt.want) == ([], "rest")


def test_a_grown_up_can_give_more_time(tmp_path):
    home = use_up_the_minute(tmp_path, "spin", "spin", "spin", *option(4), "sum", "sum", "spin")
    assert len(home.starts) == 2
    sums = [said for said in home.audience.speech if "take away" in said.text]
    assert [said.whole for said in sums] == [True, True]


@pytest.mark.parametrize(
    "copied", [(), (2, 2, 2, 2), (0.1,), (*[0.1] * 12, "dawdle"), ("sum",), ("sum", *[0.1] * 9)]
)
def test_a_child_who_copies_the_holds_but_not_both_sums_gets_no_more_time(tmp_path, copied):
    (tmp_path / "choices.toml").write_text("version = 3\n[family.tally]\nplayed = 60")
    home = Home(tmp_path, MINUTE).do(*option(6), *copied, "dawdle", "spin")
    assert any(isinstance(event, SumAsked) for event in home.audience.events)
    assert (home.starts, home.scene.prompt.want) == ([], "rest")


def test_mashing_the_button_for_ten_minutes_loosens_no_limit(tmp_path):
    strict = replace(PROFILE, limits=Limits(play_minutes=1, quiet_hours="19:00-07:00"))
    home, random = Home(tmp_path, strict, NIGHT), Random(1)

    def mash():
        while home.board.now() < 600 * SECOND:
            yield from home.hands.press(random.choice((0.1, 0.1, 0.1, 0.3, 2, 4.5)))
            yield random.choice((100, 200, 400, 1200, 2500)) * MS

    home.act(mash(), "menu")
    assert (home.preferences.play_minutes, home.preferences.quiet_hours) == (1, "19:00-07:00")
    assert Changed("more_time", "on") not in home.audience.events


@pytest.mark.parametrize(("place", "name"), [(6, "play_minutes"), (7, "quiet_hours")])
def test_a_limit_that_is_in_place_is_changed_only_after_the_sums(tmp_path, place, name):
    strict = replace(PROFILE, limits=Limits(play_minutes=15, quiet_hours="19:00-07:00"))
    before = getattr(Preferences.of(strict), name)
    child = Home(tmp_path, strict, NOON).do(*option(place, holds=2), first="game")
    assert getattr(child.preferences, name) == before
    parent = Home(tmp_path, strict, NOON).do(*option(place), "sum", "sum", first="game")
    assert getattr(parent.preferences, name) != before


@pytest.mark.parametrize(
    ("before", "after", "time_up"),
    [(NOON, 30, True), (NOON, 70, False), (NOON, -900, True), (None, 900, True)],
)
def test_time_switched_off_is_a_break_only_if_the_clock_shows_it(tmp_path, before, after, time_up):
    use_up_the_minute(tmp_path, at=before)
    home = Home(tmp_path, MINUTE, NOON + timedelta(minutes=after)).do()
    assert home.household.rules.in_force.time_up == time_up


def test_a_break_with_the_board_on_needs_no_clock_and_adds_up_over_restarts():
    hour, tally, ups = Preferences(play_minutes=60), Tally(played=3600), []
    for _ in range(3):
        keeper = LimitKeeper(Limits(), tally)
        keeper.update(1500, hour, None, None)
        tally = keeper.tally
        ups.append(keeper.in_force.time_up)
    assert ups == [True, True, False]


def test_quiet_hours_lower_the_voice_and_still_the_fox_and_the_journal_has_no_date(tmp_path):
    dusk = NOON + timedelta(hours=7, seconds=-5)
    home = Home(tmp_path, NIGHTS, dusk, Settings(layout=LAYOUT, fox_every=(2, 2)))
    home.do(home.setting("volume", 90), "spin", "lift 1", "lift 2", "spin", first="game")
    assert (home.scene.preferences.volume, home.preferences.volume) == (12, 90)
    assert {"fox", "fire"} & set(map(tag, home.audience.events)) == {"fox"}
    (journal,) = (tmp_path / "j").glob("*.journal")
    assert [e for moment in replay_journal(journal) for e in moment.events] == home.audience.events
    assert b"2031" not in journal.read_bytes()


def test_with_the_time_unknown_quiet_hours_do_not_begin_but_a_restart_does_not_end_them(tmp_path):
    def volume(at):
        return Home(tmp_path, NIGHTS, at).do().scene.preferences.volume

    assert [*map(volume, (None, NOON + timedelta(hours=9), None, NOON))] == [70, 12, 12, 70]
    keeper = LimitKeeper(Limits(), Tally(quiet_left=600))
    keeper.update(601, Preferences.of(NIGHTS), None, None)
    assert not keeper.in_force.quiet


def test_limits_set_by_the_button_are_remembered_until_the_profile_changes_them(tmp_path):
    home = Home(tmp_path).do(*option(6, holds=2), 0.1, 2, first="game")
    assert "I do not know the time" in home.audience.said
    kept = Home(tmp_path).preferences
    assert (kept.play_minutes, kept.quiet_hours) == (30, "19:00-07:00")
    assert Home(tmp_path, MINUTE).preferences == replace(kept, play_minutes=1)


def test_a_volume_chosen_by_the_button_in_quiet_hours_is_only_for_quiet_hours(tmp_path):
    def volume(at, *steps):
        return Home(tmp_path, NIGHTS, at).do(*steps).scene.preferences.volume

    assert [volume(NIGHT, *option(0)), volume(NOON), volume(NIGHT)] == [6, 70, 6]


def test_in_quiet_hours_the_volume_turns_back_down_at_a_low_daytime_volume(tmp_path):
    home = Home(tmp_path, replace(NIGHTS, sound=Sound(volume=6)), NIGHT).do(*option(0, holds=3))
    assert [e.value for e in home.audience.events if isinstance(e, Changed)] == [3, 6, 3]


def test_a_scripts_speaker_is_no_louder_than_the_profile_allows(monkeypatch):
    monkeypatch.setattr("board.loop.backends.MixerSpeaker", lambda volume, outputs: volume)
    profile = replace(PROFILE, sound=Sound(max_volume=30))
    assert backends.open_speaker(backends.choose_board("sim")._replace(profile=profile)).thing == 30


@pytest.mark.parametrize("text", ["19:00", "24:00-07:00", "7pm-7am", "07:00-7:00", ""])
def test_bad_quiet_hours_are_refused(text):
    with pytest.raises(BadInputError, match="such as"):
        read_quiet_hours(text)


@pytest.mark.parametrize(
    ("name", "value"),
    [("volume", 101), ("language", "xx"), ("play_minutes", "5"), ("quiet", 0), ("quiet_hours", 7)],
)
def test_a_bad_option_from_outside_is_refused(name, value):
    with pytest.raises(BadInputError, match=name):
        Room(Settings()).session.set_option(name, value)


def test_the_games_options_are_kept_with_no_game_started_and_outlast_other_games(tmp_path):
    def kept():
        return Home(tmp_path).session.settings.options

    Home(tmp_path, settings=Settings()).do("spin", first="game")
    Home(tmp_path).do(0.1, *option(2), 0.1, 2, "dawdle", 0.1, 0.1, 0.1, *option(2))
    chosen = kept()
    assert chosen == {"memory": 100, "fox_takes": "chosen", "cards": 4}
    Home(tmp_path).do("spin", *option(0))  # resumes a game that has none of them
    home = Home(tmp_path, settings=Settings("young")).do(*option(2), first="game")
    assert kept() == chosen == home.session.settings.options


def test_teaching_fades_for_a_game_that_has_been_finished_and_the_options_bring_it_back(tmp_path):
    def teaches(settings, *steps):
        return (
            "big push"
            in Home(tmp_path, settings=settings).do(*steps, "dawdle", first="game").audience.said
        )

    assert teaches(SHORT, "dawdle", "play")
    assert (teaches(SHORT), teaches(Settings())) == (False, True)
    assert teaches(SHORT, *option(5))
    assert teaches(SHORT)


def test_the_language_and_names_are_remembered_and_no_name_is_journalled(tmp_path):
    home = Home(tmp_path)
    home.do(lambda: home.session.set_names([" Ada ", "Ben"]), *option(4), "spin", first="game")
    assert "Voy a hablar en español." in home.audience.said
    assert "Ada" in home.audience.said
    again = Home(tmp_path)
    assert (again.preferences.language, again.household.names) == ("es", ("Ada", "Ben"))
    assert b"Ada" not in next((tmp_path / "j").glob("*.journal")).read_bytes()
