"""Writing files whole or not at all. The text goes into a draft beside its file, and is renamed once it is on disk."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from powderhorn.formats.problems import file_error, unwritable
from powderhorn.wording.language import _


def save_text(path: str | Path, text: str) -> None:
    """Makes or replaces a file, in UTF-8. If it raises FileError, an earlier file is as it was."""
    save_texts({Path(path): text})


def save_texts(texts: Mapping[Path, str]) -> None:
    """No file is replaced until all are on disk, and then they are replaced in this order."""
    with ExitStack() as stack:
        drafts = []
        for path, text in texts.items():
            with _blamed_on(path):
                target = Path(os.path.realpath(path))  # a link stays a link
                _check_replaceable(target)
                drafts.append((path, stack.enter_context(_draft(target, text)), target))
        for path, draft, target in drafts:
            with _blamed_on(path):
                draft.replace(target)


def save_new_text(path: Path, text: str) -> None:
    """As `save_text`, but never over another file."""
    taken = file_error(str(path), _("This file exists already, and was left as it is. Choose another name."))
    if os.path.lexists(path):
        raise taken
    with _blamed_on(path), _draft(path, text) as draft:
        try:
            path.touch(exist_ok=False)  # claims the name, which a rename would take from whoever had it
        except FileExistsError:
            raise taken from None
        try:
            draft.replace(path)
        except OSError:
            path.unlink()
            raise


def _check_replaceable(target: Path) -> None:
    """A rename asks only the folder's leave, so it would replace a read-only file or a device."""
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


@contextmanager
def _draft(target: Path, text: str) -> Iterator[Path]:
    draft = target.parent / f".powderhorn-{secrets.token_hex(8)}.part"
    try:
        with draft.open("xb") as file:
            with suppress(OSError):  # there may be no earlier file, or a disk that keeps no modes
                shutil.copymode(target, draft)
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from None
