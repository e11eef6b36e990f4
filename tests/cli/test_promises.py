"""What the manual shows, and what users have stored."""

import io
import json
import re
import shlex
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest
from click.testing import CliRunner

from board.cli import main
from board.games.hens.kit import default_kit, load_kit
from wiring.profile import load_profile, reference_profile

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("seeds/*.md")]


def test_version_1_of_each_format_opens():
    assert load_profile(SAMPLES / "profile-1.toml") == reference_profile()
    # Journals with no kit of their own were played with this one.
    assert load_kit(SAMPLES / "kit-1.toml") == default_kit()


def test_the_readmes_replay_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    command = re.search(r"chickens (replay [^#\n]*)", (ROOT / "README.md").read_text())
    result = CliRunner().invoke(main, shlex.split(command[1]))
    assert (result.exit_code, "The winner is" in result.stdout) == (0, True)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_source_paths_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", prose(page))
    paths = re.findall(r"`((?:board|firmware_bridge|hal|tests|wiring)/[\w/.-]*)`", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_links_to_every_page():
    readme, *pages = PAGES
    names = [page.relative_to(ROOT).as_posix() for page in pages]
    assert [name for name in names if f"]({name})" not in prose(readme)] == []


def test_the_manual_lists_every_event():
    sources = [*ROOT.glob("board/games/**/*.py"), ROOT / "board/table/events.py"]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    tags = set(re.findall(r'\((?:Event|Outcome|FoxJump), frozen=True, tag="([\w-]+)"', code))
    events = prose(ROOT / "docs/commands.md").partition("## Events")[2]
    assert {"fault", "pick"} < tags
    unlisted = {tag for tag in tags if not re.search(rf"[|,] `{tag}`( \||,)", events)}
    assert unlisted == {"moved"}  # it is given only to a game's lines


@pytest.mark.slow
def test_the_tests_can_be_collected_without_the_modules_that_windows_lacks():
    script = """
# Each of these has a way of its own for Windows.
import sys, pytest, serial, filelock, gpiozero, firmware_bridge.connection
sys.modules |= dict.fromkeys(["fcntl", "termios", "tty", "pty", "pwd", "grp", "resource"])
sys.exit(pytest.main(["--collect-only", "-q", "-p", "no:cacheprovider"]))
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-2000:]


def test_a_program_can_catch_the_json_as_text():
    with redirect_stdout(io.StringIO()) as caught:
        main(["demo", "--fast", "--seed", "1", "--json"], standalone_mode=False)
    assert json.loads(caught.getvalue().splitlines()[0])["event"] == "start"
