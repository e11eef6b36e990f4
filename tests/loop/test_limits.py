from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

import pytest
from board.loop.household import Household
from board.loop.limit_keeper import LimitKeeper, Tally
from board.loop.saved_choices import FamilyRecord, SavedChoices
from board.table.limits import from_profile
from msgspec.structs import replace

from board.games.settings import Settings
from board.journal.replay import replay_journal
from board.journal.resume import game_to_offer
from board.journal.store import JournalFolder
from board.loop import backends, wall_clock
from board.table.events import Start
from board.table.house_rules import Preferences
from hal.board import SECOND
from tests.rig import LAYOUT, PROFILE, Room, tag
from wiring.files.errors import BadInputError
from wiring.profile import Sound
from wiring.profile.limits import Limits, read_quiet_hours

SAMPLES = Path(__file__).parents[1] / "samples"
NOON = datetime(2031, 5, 6, 12, tzinfo=UTC)
MINUTE = replace(PROFILE, limits=Limits(play_minutes=1))
NIGHTS = replace(PROFILE, limits=Limits(quiet_hours="19:00-07:00"))
SHORT = Settings("hens", cards=1)


class Home(Room):
    """One switching on, with what was remembered in `folder`, and a clock that may be unknown."""

    def __init__(self, folder, profile=PROFILE, at=None, settings=None):
        self.memory, self.store = SavedChoices(folder / "choices.toml"), JournalFolder(folder / "j")
        last, preferences = self.memory.recall(Settings(), from_profile(profile))
        super().__init__(settings or last, self.store, profile)
        session, family = self.session, self.memory.family

        def clock():
            return at and at + timedelta(seconds=self.board.now() / SECOND)

        limits = LimitKeeper(profile.limits, family.tally, clock)
        session.preferences, session.speech.voice.language = preferences, preferences.language
        session.household = Household(
            last, preferences, session.speech, limits, family, self.memory.remember
        )

    def do(self, *steps, first="menu"):
        """A number is a press of so many seconds."""

        def script():
            for step in steps:
                if step == "spin":
                    yield from self.hands.turn_to(0, 13)
                elif step == "play":
                    yield from self.family().play()
                elif step == "dawdle":
                    yield 35 * SECOND
                elif str(step).startswith("lift"):
                    yield from self.hands.peek(int(step.split()[1]))
                elif callable(step):
                    step()
                else:
                    yield from self.hands.press(step)
                yield SECOND

        self.act(script(), first, game_to_offer(self.store, self.session.profile))
        self.memory.close()
        self.scene = self.audience.scene
        self.starts = [event for event in self.audience.events if isinstance(event, Start)]
        return self


def option(place, holds=1):
    return (4.5, *[0.1] * place, *[2] * holds)


def use_up_the_minute(folder, *steps, at=None):
    home = Home(folder, MINUTE, at, Settings("hens", cards=2))
    return home.do("dawdle", "spin", "dawdle", *steps, first="game")


def test_play_time_ends_after_the_game_in_hand_and_nothing_starts_another(tmp_path):
    home = Home(tmp_path, MINUTE, settings=SHORT)

    def from_the_page():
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
    home = use_up_the_minute(tmp_path, "spin", "spin", "spin", *option(4), "spin")
    assert len(home.starts) == 2


@pytest.mark.parametrize(
    ("before", "after", "time_up"),
    [(NOON, 30, True), (NOON, 70, False), (NOON, -900, True), (None, 900, True)],
)
def test_time_switched_off_is_a_break_only_if_the_clock_shows_it(tmp_path, before, after, time_up):
    use_up_the_minute(tmp_path, at=before)
    home = Home(tmp_path, MINUTE, NOON + timedelta(minutes=after)).do()
    assert home.session.limits.in_force.time_up == time_up


def test_a_break_with_the_board_on_needs_no_clock_and_adds_up_over_restarts():
    hour, tally, ups = Preferences(play_minutes=60), Tally(played=3600), []
    for _ in range(3):
        keeper = LimitKeeper(Limits(), tally)
        for now in (0, 1500 * SECOND):
            keeper.update(now, hour, None)
        tally = keeper.tally
        ups.append(keeper.in_force.time_up)
    assert ups == [True, True, False]


def test_quiet_hours_lower_the_voice_and_still_the_fox_and_the_journal_has_no_date(tmp_path):
    dusk = NOON + timedelta(hours=7, seconds=-5)
    home = Home(tmp_path, NIGHTS, dusk, Settings(layout=LAYOUT, fox_every=(2, 2)))
    louder = partial(home.session.set_option, "volume", 90)
    home.do(louder, "spin", "lift 1", "lift 2", "spin", first="game")
    assert (home.scene.preferences.volume, home.session.preferences.volume) == (12, 90)
    assert {"fox", "fire"} & set(map(tag, home.audience.events)) == {"fox"}
    (journal,) = (tmp_path / "j").glob("*.journal")
    assert [e for moment in replay_journal(journal) for e in moment.events] == home.audience.events
    assert b"2031" not in journal.read_bytes()


def test_with_the_time_unknown_quiet_hours_do_not_begin_but_a_restart_does_not_end_them(tmp_path):
    def volume(at):
        return Home(tmp_path, NIGHTS, at).do().scene.preferences.volume

    assert [*map(volume, (None, NOON + timedelta(hours=9), None, NOON))] == [70, 12, 12, 70]
    keeper = LimitKeeper(Limits(), Tally(quiet_left=600))
    for now in (0, 601 * SECOND):
        keeper.update(now, from_profile(NIGHTS), None)
    assert not keeper.in_force.quiet


def test_limits_set_by_the_button_are_remembered_until_the_profile_changes_them(tmp_path):
    home = Home(tmp_path).do(*option(6, holds=2), 0.1, 2, first="game")
    assert "I do not know the time" in home.audience.said
    kept = Home(tmp_path).session.preferences
    assert (kept.play_minutes, kept.quiet_hours) == (30, "19:00-07:00")
    assert Home(tmp_path, MINUTE).session.preferences == replace(kept, play_minutes=1)


def test_a_pis_clock_is_believed_only_once_the_network_has_set_it(tmp_path, monkeypatch):
    (tmp_path / "model").write_bytes(b"Raspberry Pi Zero 2 W Rev 1.0\0")
    monkeypatch.setattr(wall_clock, "MODEL", tmp_path / "model")
    monkeypatch.setattr(wall_clock, "SYNCHRONISED", tmp_path / "synchronized")
    assert wall_clock.known_time() is None
    (tmp_path / "synchronized").touch()
    assert wall_clock.known_time()


def test_a_scripts_speaker_is_no_louder_than_the_profile_allows(monkeypatch):
    monkeypatch.setattr("hal.speaker.MixerSpeaker", lambda volume, outputs: volume)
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
    assert (again.session.preferences.language, again.memory.family.names) == ("es", ("Ada", "Ben"))
    assert b"Ada" not in next((tmp_path / "j").glob("*.journal")).read_bytes()


def test_the_second_version_of_the_remembered_choices_opens_whole():
    memory = SavedChoices(SAMPLES / "choices-2.toml")
    assert memory.recall(Settings(), Preferences()) == (
        Settings("hens", 3, cards=4, memory=100),
        Preferences(25, "sound-only", "es", 45, 30, "19:30-07:00"),
    )
    assert memory.family == FamilyRecord(
        ("Ada",), ("young",), Tally(900, 60, 1935835200, True, 600)
    )
