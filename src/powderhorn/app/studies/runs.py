"""Playing the laboratory's runs, one at a time. One that a restart cuts short goes on where it was."""

import logging
import time
from dataclasses import replace
from functools import partial
from threading import Event, Lock

from powderhorn.api import FileError
from powderhorn.app.background import Background
from powderhorn.app.errors import RequestError
from powderhorn.app.studies.form import RunForm, study_of
from powderhorn.app.studies.journal import Journal
from powderhorn.app.studies.stored import StoredRuns, StudyRun
from powderhorn.laboratory.studies import Study
from powderhorn.laboratory.workers import Breakdown, Stop
from powderhorn.wording.language import N_, _, speaking

MOST_MINUTES = 30
BUSY = N_("The laboratory is busy with another run. Wait for it, or stop it.")
_NOTICE = 3.0  # seconds. A system that shuts down may end the workers before the server hears of it
_log = logging.getLogger(__name__)


class _TimedStop(Stop):
    """The time limit wishes to stop too, when the workers next look."""

    def __init__(self, spent: float) -> None:
        super().__init__()
        self._began = time.monotonic() - spent
        self.timed_out = False

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    @property
    def wanted(self) -> bool:
        if not self.timed_out and self.seconds >= 60 * MOST_MINUTES:
            self.timed_out = True
            self.ask()
        return super().wanted


class _RunInPlay:
    def __init__(self, run: StudyRun, study: Study, background: Background) -> None:
        self.run, self.study, self._background = run, study, background
        self.stop = _TimedStop(run.seconds)
        self.suspended = Event()

    def progress(self) -> tuple[int, float]:
        """It does not fall back while the games from before a restart are counted again."""
        return max(self.study.played, self.run.played), self.stop.seconds

    def play(self) -> str | None:
        """Returns its trouble, if it had any."""
        try:
            with self._background.workers(self.study.planned) as workers:
                journal = Journal(self._background.store, self.run.id, workers, self.progress)
                try:
                    self.study.run(journal, self.stop)
                finally:
                    journal.write()
                    self.study.seconds += self.run.seconds
        except Breakdown as error:
            self.suspended.wait(_NOTICE)
            return str(error)
        except FileError as error:
            return str(error)
        except Exception:
            _log.exception("A study failed")
            return _failure_text()
        if self.stop.timed_out:
            return _("The run was stopped at its time limit. Minutes allowed: {minutes}.", minutes=MOST_MINUTES)
        return None


def _failure_text() -> str:
    return _("The run failed. The server's console says why.")


class StudyRuns:
    def __init__(self, background: Background) -> None:
        self._background = background
        self.stored = StoredRuns(background.store)
        self._playing: _RunInPlay | None = None
        self._lock = Lock()

    def all(self) -> list[StudyRun]:
        """The latest first."""
        with self._lock:
            return [self._as_now(run) for run in self.stored.all()]

    def _as_now(self, run: StudyRun) -> StudyRun:
        if run.over:
            return run
        if self._playing is None or self._playing.run.id != run.id:  # its report could not be made or stored
            return replace(run, state="failed", trouble=_failure_text())
        played, seconds = self._playing.progress()
        return replace(
            run, state="stopping" if self._playing.stop.wishes else "running", played=played, seconds=seconds
        )

    def start(self, form: RunForm, study: Study) -> str:
        with self._lock:
            if self._playing is not None and not self.stored.all()[0].over:
                raise RequestError("conflict", _(BUSY))
            self.stored.add(form, study)
            playing = self._playing = _RunInPlay(self.stored.all()[0], study, self._background)
        self._background.start(partial(self._play, playing))
        return playing.run.id

    def resume(self) -> None:
        """At a start: goes on with the run that was being played, if one was."""
        for run in [run for run in self.stored.all()[:1] if not run.over]:
            with speaking(run.language):
                try:
                    study = study_of(self.stored.form(run.id))
                except (FileError, RequestError) as error:  # another release began it
                    self.stored.finish(run.id, None, str(error))
                    return
                playing = self._playing = _RunInPlay(run, study, self._background)
                self._background.start(partial(self._play, playing))

    def _play(self, playing: _RunInPlay) -> None:
        try:
            trouble = playing.play()
            if not playing.suspended.is_set():
                self.stored.finish(playing.run.id, playing.study, trouble)
        except Exception:
            _log.exception("A study's report could not be made or stored")
        finally:
            with self._lock:
                if self._playing is playing:
                    self._playing = None

    def stop(self, key: str) -> None:
        playing = self._playing
        if playing and playing.run.id == key and not playing.stop.wishes:  # a second wish would cost its typical games
            playing.stop.ask()

    def suspend(self) -> None:
        """At once, for a server that is stopping. A run that was being stopped anyway is reported instead."""
        if (playing := self._playing) is not None:
            if not playing.stop.wishes:
                playing.suspended.set()
            playing.stop.ask()
            playing.stop.ask()
