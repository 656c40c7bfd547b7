"""A report's folder. Only the files that an earlier report wrote, and that are as it left them, are replaced."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from powderhorn.formats.problems import FileError, Problem, file_error
from powderhorn.formats.system_errors import system_cause
from powderhorn.formats.text.saving import save_texts
from powderhorn.wording.language import _

LIST = ".powderhorn-report"  # a line for each file that was written: its SHA-256, two spaces and its name
_MOST_EXHIBITS = 4  # of one trial: a win for each side, a draw, and the quickest win
REPORT_FILES = ["report.html", "report.json", "report.csv"]
VARIANT = "variant.yaml"


def exhibit_files(trials: int) -> list[str]:
    """All that a report on so many trials may write."""
    return [f"typical-{place + 1}.json" for place in range(_MOST_EXHIBITS * trials)]


class ReportFolder:
    def __init__(self, path: Path, inputs: list[Path]) -> None:
        self.path = path
        self.inputs = inputs

    def check(self, names: list[str]) -> None:
        """Raises FileError if to write these would lose anything."""
        ours = self._ours()
        studied = _("This file is being studied, and the report would replace it. Give --out another folder.")
        foreign = _(
            "Powderhorn did not write this file, or it has changed since, and the report would replace it. "
            "Move it, or give --out another folder."
        )
        problems = [
            Problem(str(file), None, studied if self._is_input(file) else foreign)
            for file in (self.path / name for name in names)
            if os.path.lexists(file) and (file.name not in ours or self._is_input(file))
        ]
        if problems:
            raise FileError(problems)

    def write(self, texts: dict[str, str]) -> None:
        """The earlier report stays whole until this one is on disk. Its other files then go, but for an input."""
        earlier = self._ours()
        lines = [*earlier.values(), *(_line(name, text.encode()) for name, text in texts.items())]
        # The list goes first and knows both reports, so that a crash leaves no file that it doesn't know.
        files = {LIST: "".join(f"{line}\n" for line in dict.fromkeys(lines)), **texts}
        save_texts({self.path / name: text for name, text in files.items()})
        for file in [self.path / name for name in earlier if name not in texts]:
            try:
                if not self._is_input(file):
                    file.unlink(missing_ok=True)
            except OSError as error:
                cause = _(
                    "This file is from an earlier report, and can't be removed: {cause}.", cause=system_cause(error)
                )
                raise file_error(str(file), cause) from None

    def _is_input(self, file: Path) -> bool:
        return any(file.exists() and source.exists() and file.samefile(source) for source in self.inputs)

    def _ours(self) -> dict[str, str]:
        """By name, the list's line for each file that is still as a report wrote it."""
        ours: dict[str, str] = {}
        with suppress(OSError, ValueError):
            listed = (self.path / LIST).read_text(encoding="utf-8").splitlines()
            for file in (self.path / name for name in [*REPORT_FILES, VARIANT, *exhibit_files(2)]):
                if file.is_file() and not file.is_symlink() and (line := _line(file.name, file.read_bytes())) in listed:
                    ours[file.name] = line
        return ours


def _line(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()}  {name}"
