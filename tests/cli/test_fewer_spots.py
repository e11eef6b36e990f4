"""Every command follows a profile that has only eight spots."""

import csv
import os
import re
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from board.cli import main
from board.household.places import journals_folder
from wiring.profile import REFERENCE_FOLDER, load_profile, save_profile


def chickens(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def eight(tmp_path):
    text = (REFERENCE_FOLDER / "starter.toml").read_text()
    text = re.sub("reeds = .*", "reeds = [4, 5, 6, 12, 13, 16, 17, 22]", text, count=1)
    (tmp_path / "eight.toml").write_text(re.sub('(?m)^board = "pi"', 'board = "sim"', text))
    return tmp_path / "eight.toml"


def test_a_report_has_the_profile_and_a_journal_of_any_date(eight, tmp_path):
    journal = journals_folder() / "000001.journal"
    chickens("demo", "--fast", "--seed", 1, "--board", eight, "--journal", journal)
    os.utime(journal, (0, 0))
    assert chickens("report", "--board", eight, "--out", tmp_path / "bug.zip").exit_code == 0
    with ZipFile(tmp_path / "bug.zip") as report:
        assert report.read("profile.toml").count(b'"none"') == 4
        assert report.read(journal.name) == journal.read_bytes()


def test_a_capture_needs_no_channel_for_a_spot_that_is_not_there(eight, tmp_path):
    journal, vcd = tmp_path / "game.journal", tmp_path / "game.vcd"
    chickens("demo", "--fast", "--seed", 1, "--board", eight, "--journal", journal)
    assert "ignored" in chickens("replay", journal, "--vcd", vcd, "--board", "pi").stderr
    vcd.write_text(re.sub(r" reed(9|1\d) ", r" spare\1 ", vcd.read_text()))
    result = chickens("replay", vcd, "--json")
    assert (result.exit_code, '"event":"win"' in result.stdout) == (0, True)


@pytest.mark.parametrize("fault", ["reed-open:10", "floating:reed9"])
def test_no_fault_can_be_planted_on_a_spot_that_is_not_there(eight, fault):
    result = chickens("selftest", "--board", eight, "--fault", fault)
    assert (result.exit_code, "this board lacks" in result.stderr) == (2, True)


@pytest.mark.slow
def test_the_plan_and_the_parts_list_have_eight_switches(eight, tmp_path):
    assert chickens("wiring", "--board", eight, "--out", tmp_path).exit_code == 0
    with (tmp_path / "parts.csv").open(encoding="utf-8-sig") as file:
        bought = {row["part"]: row["quantity"] for row in csv.DictReader(file)}
    plans = "".join(page.read_text() for page in tmp_path.glob("print/plan-*.svg"))
    assert (bought["Switch"], set(re.findall(r"spot (\d+)", plans))) == ("8", set("12345678"))


def test_a_profile_is_saved_through_a_link(eight, tmp_path):
    (link := tmp_path / "board.toml").symlink_to(eight)
    save_profile(load_profile(link), link)
    assert (link.is_symlink(), eight.read_text().count('"none"')) == (True, 4)
