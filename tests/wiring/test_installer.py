"""The installer on a scratch root, with stand-ins for apt, pip and systemd.

`make boot-test` runs it with the real ones.
"""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from board.cli import main
from wiring.setup import install

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")
installer = pytest.importorskip("wiring.setup.installer", reason="the installer is for Linux")

STOCK = "dtparam=audio=on\n"


class Pi:
    def __init__(self, root, monkeypatch):
        self.root, self.home, self._monkeypatch = root, root / "home/maker", monkeypatch
        self.failing, self.playing, self.commands = None, None, []

    def run(self, words, **_):
        self.commands.append(" ".join(words))
        failed = bool(self.failing) and self.failing in words
        self.failing = None if failed else self.failing
        if "is-active" in words:
            failed = not self.playing
        elif "restart" in words:
            self.playing = None if failed else self.program
        elif "setup" in words:
            self._monkeypatch.setattr("board.cli.setup.PROGRAM", Path(words[0]))
            assert not CliRunner().invoke(main, [*words[1:], "--root", str(self.root)]).exit_code
        return SimpleNamespace(returncode=int(failed))

    @property
    def program(self):
        return Path((self.root / install.UNIT).read_text().split('ExecStart="')[1].split('"')[0])

    @property
    def releases(self):
        return [release / "bin/chickens" for release in (self.root / installer.RELEASES).iterdir()]

    def install(self, *words):
        self._monkeypatch.setattr(sys, "argv", ["installer.py", *words])
        installer.main()


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path, monkeypatch)
    for folder in ("boot/firmware", "run/systemd/system", "usr/local/bin", "home/maker", "proc"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / install.CONFIG).write_text(STOCK)
    user = SimpleNamespace(pw_name="maker", pw_uid=1000, pw_dir=str(pi.home))
    monkeypatch.setattr("pwd.getpwnam", lambda name: user)
    monkeypatch.setattr(os, "environ", os.environ | {"SUDO_USER": "maker"})
    for name in ("os.sync", "os.umask", "os.geteuid", "shutil.chown", "signal.signal"):
        monkeypatch.setattr(name, lambda *_: 0)
    monkeypatch.setattr(installer, "ROOT", tmp_path)
    monkeypatch.setattr(installer, "subprocess", SimpleNamespace(run=pi.run, DEVNULL=None))
    return pi


def test_it_runs_on_a_python_that_has_no_libraries():
    run = subprocess.run([sys.executable, "-S", installer.__file__, "--help"], capture_output=True)
    assert (run.returncode, b"starter" in run.stdout) == (0, True)


def test_an_upgrade_keeps_the_board_and_deletes_the_old_release_once_the_new_one_plays(pi):
    pi.install("Starter")
    old = pi.playing = pi.program
    pi.install()
    assert pi.releases == [pi.playing] == [(pi.root / installer.COMMAND).readlink()] != [old]
    assert install.installed(pi.root) == ("maker", "starter")
    assert ["--new" in words for words in pi.commands if "first_boot" in words] == [True, False]


def test_a_release_that_plays_on_until_the_reboot_is_not_deleted(pi):
    pi.install("starter")
    old = pi.playing = pi.program
    pi.install("farm")
    assert (pi.playing, sorted(pi.releases)) == (old, sorted([old, pi.program]))


def test_a_change_of_board_that_cannot_be_set_up_leaves_the_saved_profile_alone(pi):
    pi.install("starter")
    pi.commands, pi.failing = [], "setup"
    with pytest.raises(SystemExit):
        pi.install("farm")
    assert not any("first_boot" in words for words in pi.commands)


def test_setup_keeps_the_board_that_was_installed(pi):
    pi.install("starter")
    assert not CliRunner().invoke(main, ["setup", "--yes", "--root", str(pi.root)]).exit_code
    assert install.installed(pi.root).board == "starter"


@pytest.mark.parametrize("step", ["update", "venv", "pip", "demo", "setup", "restart"])
def test_a_failed_upgrade_names_a_cure_and_leaves_the_old_release_playing(pi, step):
    pi.install("starter")
    old = pi.playing = pi.program
    pi.failing = step
    with pytest.raises(SystemExit, match=r"run this again|journalctl"):
        pi.install()
    assert pi.playing == pi.program == (pi.root / installer.COMMAND).readlink() == old
    assert pi.releases == [old]


def test_a_failed_first_install_leaves_nothing_to_start(pi):
    pi.failing = "setup"
    with pytest.raises(SystemExit):
        pi.install("farm")
    assert not (pi.root / install.ENABLED).is_symlink()
    assert (install.installed(pi.root), (pi.root / install.CONFIG).read_text()) == (None, STOCK)


@pytest.mark.parametrize("words", [(), ("sim",), ("nowhere.toml",)])
def test_a_first_install_needs_a_real_board(pi, words):
    with pytest.raises(SystemExit, match=r"name your board: .*starter"):
        pi.install(*words)
    assert pi.commands == []


def test_it_refuses_an_overlay_root_and_so_does_setup(pi, monkeypatch):
    (pi.root / "proc/mounts").write_text("overlay / overlay rw,upperdir=/upper/data 0 0\n")
    with pytest.raises(SystemExit, match="disable_overlayfs"):
        pi.install("starter")
    monkeypatch.setattr("board.cli.setup.LIVE", pi.root.resolve())
    run = CliRunner().invoke(main, ["setup", "--yes", "--root", str(pi.root)])
    assert (run.exit_code, "disable_overlayfs" in run.stderr) == (2, True)
    assert install.installed(pi.root) is None


@pytest.mark.parametrize(("answer", "deletes"), [("", False), ("no", False), (" Y ", True)])
def test_uninstalling_asks_before_it_deletes_what_the_family_stored(
    pi, monkeypatch, answer, deletes
):
    pi.install("farm")
    (pi.home / ".local/state/pickin-chickens").mkdir(parents=True)
    monkeypatch.setattr("builtins.input", lambda question: answer)
    pi.install("--uninstall")
    left = [path.name for path in pi.root.rglob("*") if not path.is_dir()]
    assert {name for name in left if not name.startswith("config.")} == set()
    assert (pi.root / install.CONFIG).read_text() == STOCK
    assert any("rm -rf" in words for words in pi.commands) == deletes
