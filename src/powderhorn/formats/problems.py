"""What is wrong with a file: every problem at once, each with its line."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from powderhorn.formats.rulebook.words import key_meant, nearest, plain_key
from powderhorn.formats.system_errors import system_cause
from powderhorn.wording.language import _, digits
from powderhorn.wording.terms import did_you_mean

Where = tuple[str | int, ...]  # the keys and indexes that lead to a value
# Of the problems that some reader must tell from the rest: the editor, say, which has no keys to speak of.
Kind = Literal[
    "too_large",
    "unknown_word",
    "no_units",
    "no_figures",
    "no_crew",
    "no_torches",
    "no_building",
    "no_civilians",
    "no_way_out",
    "cannot_hide",
    "few_points",
    "unchosen",
    "wrong_kind",
    "few_choices",
    "not_placed",
    "no_effect",
    "not_in_reserve",
    "never_at_end",
    "no_officer",
    "no_die",
    "immovable",
    "not_taken",
    "no_bound",
]
MOST_PROBLEMS = 100
_MOST_SHOWN = 40  # characters of a value
STAND_IN = "?"  # for an id or a word that could not be read


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    cause: str
    where: Where = field(default=(), compare=False)
    kind: Kind | None = field(default=None, compare=False)

    def __str__(self) -> str:
        if self.file:
            return f"{self.file}: {self.cause}" if self.line is None else f"{self.file}:{self.line}: {self.cause}"
        # What is wrong with a whole text is put on its first line, which alone would tell nothing.
        return self.cause if self.line in (None, 1) else _("Line {line}: {cause}", line=self.line, cause=self.cause)


class FileError(Exception):
    """A scenario, drill or record that can't be used."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def file_error(file: str, cause: str, line: int | None = None) -> FileError:
    return FileError([Problem(file, line, cause)])


def unwritable(file: object, error: Exception) -> FileError:
    return file_error(str(file), _("The file can't be written: {cause}.", cause=system_cause(error)))


class Report:
    """Collects the problems of one document, and warnings that don't stop it.

    It also keeps what is spoilt or in doubt, so that one mistake is not told again as the mistakes that follow from it.
    """

    def __init__(self, file: str, lines: dict[Where, int] | None = None) -> None:
        self.file = file
        self.lines = lines or {}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self.left_out: set[Where] = set()  # what can't be built
        self._plain_lines: dict[Where, int] = {}
        self._misspelt: dict[Where, str] = {}
        self._spoilt: set[Where] = set()
        self._doubted: set[Where] = set()  # with all that holds them
        self._excused: set[str] = set()

    def at(self, where: Where, cause: str, kind: Kind | None = None) -> Problem:
        """On the line of the value, or of the nearest thing that holds it."""
        if where in self.lines:
            return Problem(self.file, self.lines[where], cause, where, kind)
        if not self._plain_lines:
            self._plain_lines = {_plain(typed): line for typed, line in self.lines.items()}
        meant = _plain(where)
        holder = tuple(self._misspelt.get(meant[: i + 1], step) for i, step in enumerate(meant))
        found: Where = ()
        for step in holder:  # a file may leave out a step: `all` before a list, or the list round one item
            if (*found, step) in self._plain_lines:
                found = (*found, step)
            elif step not in ("all", 0):
                break
        return Problem(self.file, self._plain_lines.get(found), cause, where, kind)

    def add(self, where: Where, cause: str, kind: Kind | None = None) -> None:
        if not self.overflows() and not self._is_spoilt(where):
            self.problems.append(self.at(where, cause, kind))

    def refusal(self, where: Where, cause: str) -> FileError:
        """For a problem that makes all others beside the point."""
        return FileError([self.at(where, cause)])

    def overflows(self) -> bool:
        """Past this, more problems would help nobody, and finding their nearest words is slow."""
        return len(self.problems) > MOST_PROBLEMS

    def rename(self, typed: Where, meant: str) -> None:
        """What lies under a misspelt or translated key keeps its lines."""
        self._misspelt[_plain((*typed[:-1], meant))] = plain_key(str(typed[-1]))

    def spoil(self, where: Where, lost: object = None) -> None:
        """This value has been reported and set aside. Nothing more is said about it, or about what was `lost`."""
        self._spoilt.add(_plain(where))
        self.doubt(where)
        self.excuse(lost)

    def leave_out(self, where: Where, name: str | None = None) -> None:
        self.left_out.add(where)
        self.excuse({"id": name})

    def doubt(self, where: Where) -> None:
        self._doubted.update(_plain(where[: i + 1]) for i in range(len(where)))

    def doubtful(self, where: Where, *keys: str) -> bool:
        """Whether this value, or any of these keys of it, may not be what its author meant."""
        paths = [(*where, key) for key in keys] or [where]
        return any(path in self._doubted or self._is_spoilt(path) for path in paths)

    def _is_spoilt(self, where: Where) -> bool:
        return bool(self._spoilt) and any(_plain(where[: i + 1]) in self._spoilt for i in range(len(where)))

    def excuse(self, lost: object) -> None:
        """The ids and entries in a value that was set aside may still be referred to."""
        if isinstance(lost, dict):
            self._excused.update(plain_key(str(value if plain_key(str(k)) == "id" else k)) for k, value in lost.items())
        for part in lost.values() if isinstance(lost, dict) else lost if isinstance(lost, list) else []:
            self.excuse(part)

    def warn(self, where: Where, cause: str, kind: Kind | None = None) -> None:
        if len(self.warnings) < MOST_PROBLEMS:
            self.warnings.append(self.at(where, cause, kind))

    def unknown_key(self, where: Where, known: list[str]) -> None:
        if self.overflows():
            return
        key = str(where[-1])
        cause = _("The key '{key}' is not known here.", key=shown(key))
        if ":" in key:
            hint = _("Put a space after the colon.")
        else:
            hint = did_you_mean(meant) if (meant := key_meant(key, known)) else nearest(key[:80].lower(), known)
        self.add(where, f"{cause} {hint}".strip())

    def twice(self, where: Where) -> None:
        self.add(where, _("The key '{key}' is given twice.", key=shown(where[-1])))

    def known(self, where: Where, word: str, known: Collection[str]) -> bool:
        """Reports a word that is not one of these."""
        if word not in known and not self.overflows() and not self._may_be_lost(word, known):
            cause = _("'{word}' is not a known value for '{key}'.", word=shown(word), key=key_of(where))
            self.add(where, f"{cause} {nearest(word, known)}".strip(), "unknown_word")
        return word in known

    def _may_be_lost(self, word: str, known: Collection[str]) -> bool:
        nameless = any(other.startswith(STAND_IN) for other in known)
        return bool(self.problems) and (nameless or plain_key(word) in self._excused)

    def stop_if_any(self) -> None:
        if self.problems:
            raise self.error()

    def error(self) -> FileError:
        problems = sorted(dict.fromkeys(self.problems[:MOST_PROBLEMS]), key=lambda problem: problem.line or 0)
        if self.overflows():
            cause = _("There are more problems than these. Mend these first.")
            problems.append(Problem(self.file, problems[-1].line, cause))
        return FileError(problems)


def _plain(where: Where) -> Where:
    """A file may have `Sides` where a problem's path has `sides`."""
    return tuple([step if isinstance(step, int) else plain_key(step) for step in where])


def shown(value: object) -> str:
    """A typed value, short and on one line."""
    text = _("nothing") if value in (None, "") else _as_typed(value, _MOST_SHOWN)
    return " ".join(text[:_MOST_SHOWN].splitlines()) + "…" * (len(text) > _MOST_SHOWN)


def _as_typed(value: object, room: int) -> str:
    """As a file would have it, and not as Python does. What can't fit in the `room` is left out."""
    if isinstance(value, dict):
        pairs = islice(value.items(), room)
        return "{" + ", ".join(f"{key}: {_as_typed(item, room // 2)}" for key, item in pairs) + "…" * (not room) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(_as_typed(item, room // 2) for item in value[:room]) + "…" * (not room) + "]"
    if isinstance(value, float):
        return digits(value, 15)
    return "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def must(where: Where, cause: object) -> str:
    """A sentence from a reader's "must be…"."""
    return f"'{key_of(where)}' {cause}." if key_of(where) else f"{cause}."


def key_of(where: Where) -> str:
    return next((key for key in reversed(where) if isinstance(key, str)), "")
