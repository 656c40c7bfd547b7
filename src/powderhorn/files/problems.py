"""What is wrong with a file: every problem at once, each with its line."""

from dataclasses import dataclass, field

from powderhorn.wording.language import _, ngettext
from powderhorn.wording.terms import suggestion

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

    def at(self, where: Where, cause: str) -> Problem:
        """On the line of the value, or of the nearest thing that holds it."""
        holder = where
        while holder and holder not in self.lines:
            holder = holder[:-1]
        return Problem(self.file, self.lines.get(holder), cause, where)

    def add(self, where: Where, cause: str) -> None:
        self.problems.append(self.at(where, cause))

    def warn(self, where: Where, cause: str) -> None:
        self.warnings.append(self.at(where, cause))

    def unknown_key(self, where: Where, known: list[str]) -> None:
        key = str(where[-1])
        cause = _("The key '{key}' is not known here.", key=shown(key))
        hint = _("Put a space after the colon.") if ":" in key else suggestion(key[:80].lower(), known)
        self.add(where, f"{cause} {hint}".strip())

    def twice(self, where: Where) -> None:
        self.add(where, _("The key '{key}' is given twice.", key=shown(where[-1])))

    def known(self, where: Where, word: str, known: list[str]) -> bool:
        """Reports a word that is not one of these."""
        if word not in known:
            cause = _("'{word}' is not a known value for '{key}'.", word=shown(word), key=key_of(where))
            self.add(where, f"{cause} {suggestion(word[:80], known)}".strip())
        return word in known

    def stop_if_any(self) -> None:
        if self.problems:
            raise FileError(sorted(dict.fromkeys(self.problems), key=lambda problem: problem.line or 0))


def shown(value: object) -> str:
    """A typed value, short and on one line."""
    text = str(value).lower() if isinstance(value, bool) else _("nothing") if value in (None, "") else str(value)
    return " ".join(text[:40].splitlines()) + "…" * (len(text) > 40)


def key_of(where: Where) -> str:
    return next((key for key in reversed(where) if isinstance(key, str)), "")
