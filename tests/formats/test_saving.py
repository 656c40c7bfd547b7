"""A file is written whole or not at all."""

import errno
import os
import sys

import pytest

from powderhorn.formats.problems import FileError
from powderhorn.formats.text.saving import save_new_text, save_text, save_texts

posix = pytest.mark.skipif(sys.platform == "win32", reason="links, pipes and modes")


def contents(folder):
    return {path.name: path.read_bytes().decode() for path in folder.iterdir()}


def fill_disk_after(monkeypatch, files):
    room = iter(range(files))

    def fsync(_descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)


def test_a_file_is_replaced_by_exactly_the_text(tmp_path):
    for text in ("first", "Брод\r\nÇà\n"):
        save_text(tmp_path / ("n" * 250), text)
        assert list(contents(tmp_path).values()) == [text]


def test_on_a_full_disk_no_file_of_a_set_is_replaced(tmp_path, monkeypatch):
    save_texts({tmp_path / "a": "old", tmp_path / "b": "old"})
    fill_disk_after(monkeypatch, 2)
    with pytest.raises(FileError, match="c: The file can't be written: No space left"):
        save_texts({tmp_path / name: "new" for name in "abc"})
    assert contents(tmp_path) == {"a": "old", "b": "old"}


def test_a_new_file_that_failed_can_be_tried_again_but_replaces_nothing(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(FileError, match="No space left"):
        fill_disk_after(patch, 0)
        save_new_text(tmp_path / "a", "first")
    save_new_text(tmp_path / "a", "second")
    with pytest.raises(FileError, match="exists already"):
        save_new_text(tmp_path / "a", "third")
    assert contents(tmp_path) == {"a": "second"}


@posix
def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    save_text(tmp_path / "link", "new")
    assert (tmp_path / "link").is_symlink()
    assert ((tmp_path / "real").read_text(), (tmp_path / "real").stat().st_mode & 0o777) == ("new", 0o600)


@posix
def test_what_is_not_a_file_is_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path / "pipe", tmp_path, tmp_path / "missing" / "file", tmp_path / "nul\0"):
        with pytest.raises(FileError, match="can't be written"):
            save_text(path, "text")
    assert [path.is_fifo() for path in tmp_path.iterdir()] == [True]
