"""What programs and users were given by the first release."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from board.cli import main
from board.games.settings import Settings
from board.journal.convert import agrees
from board.journal.reader import read_journal
from board.loop.saved_choices import SavedChoices
from board.table.events import Preferences

SAMPLES = Path(__file__).parents[1] / "samples"


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize("name", ["undo-resume-volume", "hens-undo-resume"])
def test_an_undo_and_a_recap_have_every_field_that_the_journal_recorded(name):
    path = SAMPLES / f"journal-1-{name}.journal"
    recorded = [
        event
        for record in read_journal(path)
        for decided in getattr(record, "decided", ())
        for event in decided.plain_events()
        if "view" in event
    ]
    replayed = [json.loads(line) for line in run("replay", path, "--json").splitlines()]
    assert {event["event"] for event in recorded} == {"undo", "recap"}
    assert agrees([event for event in replayed if "view" in event], recorded)


REMEMBERED = {
    1: (
        Settings("older", 3, computer_seats=(3,), seat_rules=("young", "older", "older")).replace(
            fox_takes="newest", memory=100, cards=0
        ),
        Preferences(45, "sound-only"),
    ),
    2: (
        Settings("hens", 3, cards=4, memory=100),
        Preferences(25, "sound-only", "es", 45, 30, "19:30-07:00"),
    ),
}


@pytest.mark.parametrize("version", REMEMBERED)
def test_each_version_of_the_remembered_choices_opens_whole(version):
    choices = SavedChoices(SAMPLES / f"choices-{version}.toml")
    assert choices.recall(Settings(), Preferences()) == REMEMBERED[version]
