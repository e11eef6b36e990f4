import json
import shutil
import subprocess
import sys
from pathlib import Path, PurePath
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from board.cli import main
from wiring.files.errors import BadInputError
from wiring.profile import Sound, reference_profile, save_profile
from wiring.setup import install, service

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="setup is for Linux")

PI = reference_profile()
STOCK = b"dtparam=audio=on\n[cm4]\notg_mode=1\n"


@pytest.fixture
def root(tmp_path, monkeypatch):
    """A scratch Raspberry Pi OS, on which `maker` ran sudo."""
    accounts = {"maker": 1000, "root": 0, 'a"b': 1001}
    home = str(tmp_path / "my home")
    monkeypatch.setattr("pwd.getpwnam", lambda n: SimpleNamespace(pw_uid=accounts[n], pw_dir=home))
    monkeypatch.setenv("SUDO_USER", "maker")
    groups = b"dialout:x:20:\naudio:x:29:\ngpio:x:993:\nspi:x:995:\n"
    stock = {
        install.CONFIG: STOCK,
        install.POLKITD: b"",
        "usr/bin/pinctrl": b"",
        "etc/group": groups,
    }
    for name, data in stock.items():
        (tmp_path / "root" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "root" / name).write_bytes(data)
    return tmp_path / "root"


def set_up(root, *arguments, answer=None):
    return CliRunner().invoke(main, ["setup", "--root", str(root), *arguments], input=answer)


def snapshot(root):
    paths = (path for path in root.rglob("*") if not path.is_dir())
    return {path: path.readlink() if path.is_symlink() else path.read_bytes() for path in paths}


@pytest.mark.parametrize(("arguments", "answer"), [(["--dry-run", "--yes"], None), ([], "n\n")])
def test_it_shows_the_changes_before_making_any(root, arguments, answer):
    before = snapshot(root)
    result = set_up(root, *arguments, answer=answer)
    assert result.exit_code == 0
    assert {"+gpio=26=op,dl", "+User=maker"} <= set(result.output.splitlines())
    assert snapshot(root) == before


def test_a_second_run_changes_nothing(root):
    assert set_up(root, answer="y\n").exit_code == 0
    after = snapshot(root)
    assert after[root / install.ENABLED] == PurePath("/", install.UNIT)
    assert after[root / "boot/firmware/config.1.txt"] == STOCK
    assert (root / install.UNIT).stat().st_mode & 0o777 == 0o644
    assert set_up(root, "--yes").output == "Already set up: nothing to change.\n"
    assert snapshot(root) == after


def test_it_follows_the_saved_profile_of_whoever_ran_sudo(root):
    set_up(root, "--yes")
    saved = root.parent / "my home/.config/pickin-chickens/board.toml"
    save_profile(replace(PI, pins=replace(PI.pins, solenoid=18), sound=Sound(output="jack")), saved)
    set_up(root, "--yes")
    unit, config = ((root / name).read_text() for name in (install.UNIT, install.CONFIG))
    assert 'play --board "pi"\n' in unit  # which is the saved profile, and outlasts its deletion
    assert "pinctrl set 18 op dl\n" in unit
    assert "AUDIODEV" not in unit  # it would win over the profile
    assert [line for line in config.splitlines() if line.startswith("gpio=")] == ["gpio=18=op,dl"]


@pytest.mark.parametrize(
    "config", [STOCK, STOCK.replace(b"\n", b"\r\n"), b"\xef\xbb\xbf# caf\xe9\n" + STOCK]
)
def test_the_rest_of_config_txt_is_kept_byte_for_byte(root, config):
    path = root / install.CONFIG
    path.write_bytes(config)
    assert set_up(root, "--yes").exit_code == 0
    assert path.read_bytes().splitlines()[len(config.splitlines()) + 1] == b"[all]"
    path.write_bytes(path.read_bytes() + b"later=1\n")
    assert set_up(root, "--yes", "--board", "bridge").exit_code == 0
    assert path.read_bytes() == config + b"later=1\n"
    assert "pinctrl" not in (root / install.UNIT).read_text()


def swallowed(config):
    """The `dtparam` lines that stand in an overlay's scope."""
    overlay = ""
    for line in config.splitlines():
        key, _, value = line.partition("=")
        overlay = value if key == "dtoverlay" else overlay
        if key == "dtparam" and overlay:
            yield line


@pytest.mark.parametrize("output", ["jack", "i2s"])
@pytest.mark.parametrize(
    "old_block", ["", f"{install.BEGIN}\n[all]\ndtparam=audio=on\n{install.END}\n"]
)
def test_no_overlay_takes_our_parameters_nor_ours_the_users(root, output, old_block):
    path, saved = root / install.CONFIG, root.parent / "board.toml"
    path.write_text("dtoverlay=vc4-kms-v3d\n" + old_block)
    pins = replace(PI.pins, enc_a=7, enc_b=14, index=15) if output == "i2s" else PI.pins
    save_profile(replace(PI, pins=pins, sound=Sound(output=output)), saved)
    assert set_up(root, "--yes", "--board", str(saved)).exit_code == 0
    assert path.read_text().count("dtparam=spi=on") == 1
    assert list(swallowed(path.read_text() + "dtparam=audio=off\n")) == []


def test_an_unreadable_profile_is_not_taken_for_none(root, monkeypatch):
    def stat(path, real=Path.stat, **options):
        if path.name == "board.toml":
            raise PermissionError(13, "Permission denied")
        return real(path, **options)

    monkeypatch.setattr(Path, "stat", stat)
    result = set_up(root, "--dry-run")
    assert (result.exit_code, "board.toml: Permission denied" in result.output) == (2, True)


def test_a_last_line_without_its_newline_is_not_run_into(root):
    (root / install.CONFIG).write_bytes(STOCK.strip())
    set_up(root, "--yes")
    assert (root / install.CONFIG).read_bytes().startswith(STOCK + b"# BEGIN")


@pytest.mark.parametrize(
    ("arguments", "config", "cause"),
    [
        (["--user", "root"], "", "must not run as root"),
        (["--user", "nobody-here"], "", "no such user"),
        (["--user", 'a"b'], "", "letters, digits"),
        (["--board", "sim"], "", "needs no setup"),
        ([], f"{install.BEGIN}\nmine=1\n", "config.txt: needs one"),
        ([], f"{install.END}\n{install.BEGIN}\n", "config.txt: needs one"),
    ],
)
def test_bad_input_changes_nothing(root, arguments, config, cause):
    (root / install.CONFIG).write_text(config)
    before = snapshot(root)
    result = set_up(root, "--yes", *arguments)
    assert (result.exit_code, cause in result.output) == (2, True)
    assert snapshot(root) == before


def test_a_live_system_without_pinctrl_is_refused(root, monkeypatch):
    (root / "usr/bin/pinctrl").unlink()
    monkeypatch.setattr("board.cli.setup.LIVE", root.resolve())
    result = set_up(root, "--yes")
    assert (result.exit_code, "apt install raspi-utils" in result.output) == (2, True)
    assert not (root / install.UNIT).exists()


def test_paths_reach_systemd_as_they_are_or_not_at_all():
    def unit(board):
        return service.unit(service.Service("maker", PurePath("/bin/chickens"), board, PI))

    assert '--board "/100%% hens.toml"' in unit("/100% hens.toml")
    for path in ("/a\nUser=root", "/$HOME.toml", '/a".toml'):
        with pytest.raises(BadInputError, match="rename it"):
            unit(path)


@pytest.mark.parametrize("board", ["pi", "bridge"])
def test_systemd_accepts_the_unit(root, need, board):
    analyze = need(shutil.which("systemd-analyze"), "systemd is not installed")
    set_up(root, "--yes", "--board", board)
    run = subprocess.run([analyze, "verify", root / install.UNIT], capture_output=True, text=True)
    assert run.returncode == 0
    assert service.NAME not in run.stdout + run.stderr  # a misspelt key is only a warning


def test_polkit_lets_only_that_user_do_only_that(need):
    node = need(shutil.which("node"), "node is not installed")
    asks = [("maker", "power-off"), ("maker", "reboot"), ("guest", "power-off")]
    script = f"""
        let rule; const polkit = {{addRule: f => rule = f, Result: {{YES: "yes"}}}};
        {service.polkit_rule("maker")}
        const ask = ([user, id]) => rule({{id: "org.freedesktop.login1." + id}}, {{user}});
        console.log(JSON.stringify({json.dumps(asks)}.map(ask)));
    """
    assert json.loads(subprocess.check_output([node, "-e", script])) == ["yes", None, None]


def test_the_starter_board_gets_a_steady_clock_and_nothing_for_a_solenoid(root):
    (root / "usr/bin/pinctrl").unlink()
    result = set_up(root, "--board", "Starter", "--yes")
    assert (result.exit_code, result.stderr) == (0, "")
    config, unit = (root / install.CONFIG).read_text(), (root / install.UNIT).read_text()
    assert "[pi4]\ncore_freq=500\ncore_freq_min=500\n[all]\n" in config
    assert '--board "starter"' in unit
    assert not any(word in config + unit for word in ("gpio=", "strict_gpiod", "pinctrl"))


def test_a_named_board_is_set_up_with_the_saved_profile_of_whoever_ran_sudo(root):
    saved = root.parent / "my home/.config/pickin-chickens/board.toml"
    save_profile(replace(reference_profile("starter"), sound=Sound(output="jack")), saved)
    assert set_up(root, "--board", "starter", "--yes").exit_code == 0
    assert "# The headphone jack." in (root / install.CONFIG).read_text()
