"""Studies in progress and lately finished. One runs at a time."""

import logging
import secrets
import time
from threading import Lock
from typing import Literal

from powderhorn.api import FileError
from powderhorn.app.background import Background
from powderhorn.app.errors import RequestError
from powderhorn.laboratory.studies import Study
from powderhorn.laboratory.workers import Stop
from powderhorn.wording.language import _

MOST_GAMES = 10_000  # of one variant
MOST_IN_ALL = 30_000
MOST_MINUTES = 30
KEPT = 10  # runs
RunState = Literal["running", "stopping", "finished", "stopped", "failed"]


class _TimedStop(Stop):
    """The time limit wishes to stop too, when the workers next look."""

    def __init__(self) -> None:
        super().__init__()
        self.began = time.monotonic()
        self.timed_out = False

    @property
    def wanted(self) -> bool:
        if not self.timed_out and time.monotonic() - self.began >= 60 * MOST_MINUTES:
            self.timed_out = True
            self.ask()
        return super().wanted


class StudyRun:
    def __init__(self, study: Study, player: str) -> None:
        self.id = secrets.token_hex(6)
        self.study = study
        self.player = player
        self.stop = _TimedStop()
        self.over = False
        self.trouble: str | None = None
        self.replays: dict[int, str] = {}  # the game made from each exhibit that has been watched

    @property
    def state(self) -> RunState:
        if not self.over:
            return "stopping" if self.stop.wishes else "running"
        return "failed" if self.trouble else "stopped" if self.study.cut_short else "finished"

    def play(self, background: Background) -> None:
        try:
            with background.workers(self.study.planned) as workers:
                self.study.run(workers, self.stop)
            if self.stop.timed_out:
                text = _("The run was stopped at its time limit. Minutes allowed: {minutes}.", minutes=MOST_MINUTES)
                self.trouble = text
        except FileError as error:
            self.trouble = str(error)
        except Exception:
            logging.getLogger(__name__).exception("A study failed")
            self.trouble = _("The run failed. The server's console says why.")
        finally:
            self.over = True


class StudyRuns:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._runs: list[StudyRun] = []  # the latest last
        self._lock = Lock()

    def start(self, study: Study, player: str) -> StudyRun:
        if study.planned > MOST_IN_ALL:
            cause = _("That is {games} games in all, and the limit is {most}.", games=study.planned, most=MOST_IN_ALL)
            raise RequestError("invalid", cause)
        with self._lock:
            if self._runs and not self._runs[-1].over:
                raise RequestError("conflict", _("The laboratory is busy with another run. Wait for it, or stop it."))
            run = StudyRun(study, player)
            self._background.start(lambda: run.play(self._background))
            self._runs = [*self._runs, run][-KEPT:]
        return run

    def of(self, player: str) -> list[StudyRun]:
        return [run for run in reversed(self._runs) if run.player == player]

    def abandon(self) -> None:
        for run in self._runs:
            run.stop.ask()
            run.stop.ask()  # nobody is left to watch its typical games
