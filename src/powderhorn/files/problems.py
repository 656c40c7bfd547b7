"""What is wrong with a file: every problem at once, each with its line."""

from dataclasses import dataclass, field

from powderhorn.files.words import nearest, plain_key
from powderhorn.wording.language import _, ngettext

Where = tuple[str | int, ...]  # the keys and indexes that lead to a value
_SHOWN = 30


@dataclass(frozen=True)
class Problem:
    file: str
    line: int | None
    cause: str
    where: Where = field(default=(), compare=False)

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}" if place else self.cause


class FileError(Exception):
    """A scenario, drill or record that can't be used."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:_SHOWN]]
        if len(self.problems) > _SHOWN:
            lines.append(ngettext("And {n} more problem.", "And {n} more problems.", len(self.problems) - _SHOWN))
        return "\n".join(lines)


def file_error(file: str, cause: str, line: int | None = None) -> FileError:
    return FileError([Problem(file, line, cause)])


class Report:
    """Collects the problems of one document, and warnings that don't stop it."""

    def __init__(self, file: str, lines: dict[Where, int] | None = None) -> None:
        self.file = file
        self.lines = lines or {}
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._plain_lines: dict[Where, int] = {}

    def at(self, where: Where, cause: str) -> Problem:
        """On the line of the value, or of the nearest thing that holds it."""
        if where not in self.lines and not self._plain_lines:
            self._plain_lines = {_plain(typed): line for typed, line in self.lines.items()}
        holder = _plain(where)
        while holder and holder not in self._plain_lines:
            holder = holder[:-1]
        return Problem(self.file, self.lines.get(where) or self._plain_lines.get(holder), cause, where)

    def add(self, where: Where, cause: str) -> None:
        self.problems.append(self.at(where, cause))

    def warn(self, where: Where, cause: str) -> None:
        self.warnings.append(self.at(where, cause))

    def unknown_key(self, where: Where, known: list[str]) -> None:
        key = str(where[-1])
        cause = _("The key '{key}' is not known here.", key=shown(key))
        hint = _("Put a space after the colon.") if ":" in key else nearest(key[:80].lower(), known)
        self.add(where, f"{cause} {hint}".strip())

    def twice(self, where: Where) -> None:
        self.add(where, _("The key '{key}' is given twice.", key=shown(where[-1])))

    def known(self, where: Where, word: str, known: list[str]) -> bool:
        """Reports a word that is not one of these."""
        if word not in known:
            cause = _("'{word}' is not a known value for '{key}'.", word=shown(word), key=key_of(where))
            self.add(where, f"{cause} {nearest(word, known)}".strip())
        return word in known

    def stop_if_any(self) -> None:
        if self.problems:
            raise FileError(sorted(dict.fromkeys(self.problems), key=lambda problem: problem.line or 0))


def _plain(where: Where) -> Where:
    """A file may have `Sides` where a problem's path has `sides`."""
    return tuple([step if isinstance(step, int) else plain_key(step) for step in where])


def shown(value: object) -> str:
    """A typed value, short and on one line."""
    text = str(value).lower() if isinstance(value, bool) else _("nothing") if value in (None, "") else str(value)
    return " ".join(text[:40].splitlines()) + "…" * (len(text) > 40)


def key_of(where: Where) -> str:
    return next((key for key in reversed(where) if isinstance(key, str)), "")
