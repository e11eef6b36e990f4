"""The one atomic save and the one lock."""

import os
import stat

import pytest

from wiring.files.locks import claim
from wiring.files.saving import save_atomically


class TakenError(Exception):
    pass


@pytest.fixture
def old(tmp_path):
    (tmp_path / "file").write_bytes(b"old")
    return tmp_path / "file"


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")
def test_a_save_syncs_the_new_bytes_then_replaces_the_file_then_syncs_its_folder(old, monkeypatch):
    synced = []

    def fsync(descriptor):
        status = os.fstat(descriptor)
        synced.append(
            ("folder" if stat.S_ISDIR(status.st_mode) else status.st_size, old.read_bytes())
        )

    monkeypatch.setattr(os, "fsync", fsync)
    save_atomically(old, b"newer")
    assert synced == [(5, b"old"), ("folder", b"newer")]


def test_a_save_that_fails_leaves_the_old_file_and_no_draft(old, monkeypatch):
    def disk_is_full(descriptor):
        raise OSError("full")

    monkeypatch.setattr(os, "fsync", disk_is_full)
    with pytest.raises(OSError, match="full"):
        save_atomically(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_a_lock_bars_a_second_until_it_ends_and_leaves_the_file_as_it_was(
    old, monkeypatch, platform
):
    with claim(old, TakenError()):  # the library loads for the real platform
        pass
    monkeypatch.setattr("sys.platform", platform)
    for _ in range(2):
        with claim(old, TakenError()), pytest.raises(TakenError), claim(old, TakenError()):
            pass
        assert old.read_bytes() == b"old"


def test_where_nothing_can_be_written_the_caller_goes_on_unlocked(old):
    with claim(old / "lock", TakenError()), claim(old / "lock", TakenError()):
        assert old.read_bytes() == b"old"
