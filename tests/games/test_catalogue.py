"""Finding games, and surviving those that are broken."""

import ast
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from board.cli import main
from board.games import BadInputError, Settings
from board.games.built_in import built_in
from board.games.catalogue import all_games, find_game
from board.household.household import Household
from board.journal.saved import saved_games
from board.journal.store import JournalFile
from board.table.playable import missing_parts, playable, switched
from hal.board import SECOND
from tests.rig import PROFILE, Bench, Room
from wiring.profile import reference_profile

ROOT = Path(__file__).parents[2]
OLD_LAYER = ("upgrade.py",)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def mentions(path, names):
    """The strings and imported modules of a file, without its comments and docstrings."""
    text = path.read_text(encoding="utf-8")
    if not any(f"{mark}{name}" in text for name in names for mark in "\"'. "):
        return []
    if path.suffix == ".js":
        return re.findall(r"\w+", re.sub(r"//.*|/\*.*?\*/", "", text))
    nodes = list(ast.walk(ast.parse(text)))
    return [
        *(node.value for node in nodes if isinstance(node, ast.Constant)),
        *(part for n in nodes if isinstance(n, ast.ImportFrom) for part in n.module.split(".")),
    ]


def test_no_game_is_named_outside_its_folder_and_the_old_layer():
    folders = {path.parent for path in ROOT.glob("board/games/*/entry-points.toml")}
    names = {*built_in(), *(folder.name for folder in folders), "echo"}
    files = [*ROOT.glob("board/**/*.py"), *ROOT.glob("board/**/*.js")]
    assert [
        (path.name, name)
        for path in files
        if path.parent not in folders and path.name not in OLD_LAYER
        for name in names.intersection(mentions(path, names))
    ] == []


def test_a_game_is_imported_only_when_it_is_needed():
    code = (
        "import sys; from board.cli import main\n"
        "main(['balance', '--game', 'older', '--games', '1'], standalone_mode=False)\n"
        "print([name for name in ('pickin', 'hens') if f'board.games.{name}' in sys.modules])"
    )
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert result.stdout.endswith("['pickin']\n"), result.stderr


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import nowhere", "No module named 'nowhere'"),
        ("raise SystemExit(3)", "SystemExit"),
        ("GAME = 7", "not a board.games.Game"),
        ("GAME = Game('A', 'B', None, options=(Option('seed', 1, 'C', range(5)),))", "'seed'"),
        ("GAME = Game('A', 'B', lambda settings: 1 / 0)", "ZeroDivisionError"),
    ],
)
def test_a_broken_plug_in_is_named_and_stops_nothing_else(code, cause, install, tmp_path, caplog):
    module = f"broken_{len(code)}"
    (tmp_path / "site" / f"{module}.py").write_text(f"from board.games import *\n{code}")
    install(rotten=f"{module}:GAME")
    menu = Bench(menu="new")
    assert {menu.press().prompt.subject for _ in range(6)} == set(built_in())
    (warning,) = caplog.messages
    result = run("demo", "--fast", "--game", "rotten")
    assert result.exit_code == 2
    assert all("'rotten'" in text and cause in text for text in (warning, result.stderr))


def test_a_plug_in_cannot_take_a_built_in_games_name(install, caplog):
    install(young="nowhere:GAME")
    assert all_games()["young"].title == "Young Chicks"
    assert "nowhere:GAME is left out" in caplog.text


def test_a_missing_game_hides_no_other_in_its_journal(echo, install, tmp_path, caplog):
    room = Room(Settings("echo"), JournalFile(tmp_path / "j"))

    def play():
        for game in ("hens", "echo"):
            room.session.start(Settings(game))
            yield SECOND

    room.act(play())
    install()
    assert [saved.match.settings.game for saved in saved_games(tmp_path / "j")] == ["hens"]
    assert "no game is called 'echo'" in caplog.text
    result = run("replay", tmp_path / "j", "--json")
    assert (result.exit_code, '"game":"hens"' in result.stdout) == (2, True)
    assert "no game is called 'echo'" in result.stderr


def test_a_misspelt_option_is_refused_with_a_suggestion():
    with pytest.raises(BadInputError, match="no option `fox_evry`; did you mean `fox_every`"):
        Settings("young", fox_evry=(1, 1))
    with pytest.raises(BadInputError, match="did you mean `players`"):
        Settings(player=3)
    with pytest.raises(BadInputError, match=r"no option `zebra`; use .*fox_steps"):
        Settings("pairs", zebra=1)


def test_settings_carry_the_options_of_other_games_and_of_a_missing_one(echo, install):
    assert Settings("young", cards=4, length=3).options == {"cards": 4, "length": 3}
    install()
    assert Settings("echo", length=3).options == {"length": 3}


def test_the_stored_choice_of_a_removed_plug_in_does_not_stop_the_menu(echo, install, tmp_path):
    with closing(Household(PROFILE, tmp_path)) as household:
        household.choose_options({"cards": 4, "length": 3})
        household.play(Settings("hens"))
    install()
    last = Household(PROFILE, tmp_path).last
    assert switched(last, "pairs") == Settings("pairs", cards=4)


def test_the_options_of_built_in_games_import_no_plug_in(plug_in):
    plug_in("GAME = None")
    assert Settings("young", cards=4).replace(fox_steps=6).options == {"cards": 4, "fox_steps": 6}
    assert "rotten" not in sys.modules


def test_a_knob_stands_in_for_the_index(echo):
    assert missing_parts(find_game("hens"), {"field", "lights"}) == ["index"]
    starter = reference_profile("starter").parts
    assert all(playable(Settings(game), starter) for game in all_games())


def test_two_games_may_give_one_name_to_different_options(plug_in):
    plug_in(
        "from board.games import Option, hens\n"
        "GAME = hens.HENS._replace(options=(Option('memory', 'short', 'M', ('short', 'long')),))"
    )
    assert switched(Settings(memory=100, cards=4), "rotten") == Settings("rotten", cards=4)
    assert run("balance", "--game", "rotten", "--memory", "LONG", "--games", 1).exit_code == 0
    assert "from 0 to 100" in run("balance", "--memory", 101).stderr
