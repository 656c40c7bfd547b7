"""Studies in progress and lately finished. One runs at a time, on worker processes that a thread of its own feeds."""

import logging
import secrets
import threading
import time

from powderhorn.api import FileError
from powderhorn.app.errors import RequestError
from powderhorn.laboratory.processes import Processes, cores
from powderhorn.laboratory.studies import Study
from powderhorn.laboratory.workers import Stop
from powderhorn.wording.language import _, language, speaking

MOST_GAMES = 10_000  # of one variant
MOST_IN_ALL = 30_000
MOST_MINUTES = 30
KEPT = 10  # runs


class Run:
    def __init__(self, study: Study, player: str) -> None:
        self.id = secrets.token_hex(6)
        self.study = study
        self.player = player
        self.stop = Stop()
        self.began = time.monotonic()
        self.over = False
        self.trouble: str | None = None
        self.replays: dict[int, str] = {}  # the game made from each exhibit that has been watched
        self.thread = threading.Thread(target=self._work, args=[language()], daemon=True)

    @property
    def state(self) -> str:
        if not self.over:
            return "stopping" if self.stop.wishes else "running"
        return "failed" if self.trouble else "stopped" if self.study.played < self.study.planned else "finished"

    def _work(self, code: str) -> None:
        limit = threading.Timer(60 * MOST_MINUTES, self._time_is_up, [code])
        limit.daemon = True
        limit.start()
        with speaking(code):
            try:
                with Processes(min(cores(), self.study.planned), background=True) as workers:
                    self.study.run(workers, self.stop)
            except FileError as error:
                self.trouble = str(error)
            except Exception:
                logging.getLogger(__name__).exception("A study failed")
                self.trouble = _("The run failed. The server's console says why.")
            finally:
                limit.cancel()
                self.over = True

    def _time_is_up(self, code: str) -> None:
        with speaking(code):
            self.trouble = _("The run was stopped at its time limit. Minutes allowed: {minutes}.", minutes=MOST_MINUTES)
        self.stop.ask()


class Laboratory:
    def __init__(self) -> None:
        self._runs: list[Run] = []  # the latest last
        self._lock = threading.Lock()

    def start(self, study: Study, player: str) -> Run:
        if study.planned > MOST_IN_ALL:
            cause = _("That is {games} games in all, and the limit is {most}.", games=study.planned, most=MOST_IN_ALL)
            raise RequestError(400, cause)
        with self._lock:
            if self._runs and not self._runs[-1].over:
                raise RequestError(409, _("The laboratory is busy with another run. Wait for it, or stop it."))
            run = Run(study, player)
            run.thread.start()
            self._runs = [*self._runs, run][-KEPT:]
        return run

    def runs_of(self, player: str) -> list[Run]:
        return [run for run in reversed(self._runs) if run.player == player]

    def find(self, key: str, player: str) -> Run:
        for run in self.runs_of(player):
            if run.id == key:
                return run
        raise RequestError(404, _("This browser has no such run. Runs are kept only until the server stops."))

    def close(self) -> None:
        for run in self._runs:
            if not run.over:
                run.stop.ask()
                run.stop.ask()  # nobody is left to watch its typical games
                run.thread.join()
