"""Why the operating system or SQLite failed, in the reader's language."""

import errno

from powderhorn.wording.language import N_, _

_DENIED = N_("Permission denied")
_FULL = N_("No space left on device")
_READ_ONLY = N_("The disk or the file is read-only")
_FAULTY = N_("The disk could not be read or written")
_BUSY = N_("Another program is using the file")
_DAMAGED = N_("The file is damaged")
_NO_MEMORY = N_("There is not enough memory")
_TOO_MANY = N_("Too many files are open")
_OF_THE_SYSTEM = {
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EIO: _FAULTY,
    errno.EBUSY: _BUSY,
    errno.ENOMEM: _NO_MEMORY,
    errno.EMFILE: _TOO_MANY,
    errno.ENFILE: _TOO_MANY,
    errno.ENOENT: N_("No such file or directory"),
    errno.EEXIST: N_("A file of that name is in the way"),
    errno.ENOTDIR: N_("Part of the path is a file, and not a folder"),
    errno.EISDIR: N_("It is a folder, and not a file"),
    errno.ENAMETOOLONG: N_("The name is too long"),
    errno.ELOOP: N_("Its links lead round in a circle"),
    errno.EFBIG: N_("The file is too large for this disk"),
    errno.EAGAIN: N_("The system has no room for more just now"),
    errno.EADDRNOTAVAIL: N_("This computer has no such address"),
}
_OF_SQLITE = {
    "PERM": _DENIED,
    "FULL": _FULL,
    "READONLY": _READ_ONLY,
    "IOERR": _FAULTY,
    "BUSY": _BUSY,
    "LOCKED": _BUSY,
    "CORRUPT": _DAMAGED,
    "NOTADB": _DAMAGED,
    "NOMEM": _NO_MEMORY,
    "CANTOPEN": N_("The file can't be opened"),
}


def system_cause(error: Exception) -> str:
    """A cause too rare to be listed keeps the system's words, which are then the only clue."""
    # A host that can't be looked up, told without importing `socket`; or a name that can't be encoded.
    if type(error).__name__ == "gaierror" or isinstance(error, ValueError):
        return _("That name can't be found or used")
    if isinstance(error, OSError):
        known, own = _OF_THE_SYSTEM.get(error.errno or 0), error.strerror
    else:
        known, own = _OF_SQLITE.get(f"{getattr(error, 'sqlite_errorname', '')}_".split("_")[1]), None
    return _(known) if known else own or str(error)
