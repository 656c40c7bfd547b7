"""What the commands that play many games share: their flags' meanings, the workers, the progress bar and Ctrl-C."""

import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import typer

from powderhorn.api import Scenario, make_bot
from powderhorn.cli.output import warn
from powderhorn.formats.bot_modules import loaded
from powderhorn.formats.own_bots import is_own_bot
from powderhorn.formats.problems import FileError, file_error
from powderhorn.formats.scenario.loading import read_scenario, scenario_from
from powderhorn.formats.system_errors import system_cause
from powderhorn.laboratory.games import BotFailure
from powderhorn.laboratory.processes import Processes, cores
from powderhorn.laboratory.workers import Breakdown, Stop, Workers
from powderhorn.wording.language import _

_WORTH_WORKERS = 8  # games; fewer are over before the workers have started


@dataclass(frozen=True)
class BatchFlags:
    """As they were typed."""

    source: str
    games: int
    seed: str
    bots: str
    jobs: int | None
    scheduler: str | None
    option: Sequence[str] | None
    force: Sequence[str] | None
    as_json: bool

    def scenario(self, source: str) -> Scenario:
        document = read_scenario(source)
        scenario = scenario_from(document, read_options(self.option))
        warn(document.report)
        return scenario

    def bot_names(self) -> tuple[str, str]:
        """A user's own bot keeps its letter case."""
        names = [name.strip() if is_own_bot(name) else name.strip().lower() for name in self.bots.split(",")]
        if len(names) > 2:
            raise file_error("--bots", _("Name one bot for each of the two sides."))
        loaded.forget()
        with redirect_stdout(sys.stderr):
            for name in names:
                make_bot(name)
        return names[0], names[-1]

    def seed_text(self) -> str:
        return self.seed.encode(errors="backslashreplace").decode()

    def workers(self, games: int) -> Workers:
        if self.scheduler is not None:
            from powderhorn.laboratory.cluster import Cluster

            if self.jobs is not None:
                raise file_error("--jobs", _("With --scheduler, the cluster decides how many play. Leave this out."))
            return Cluster(self.scheduler)
        count = min(self.jobs or (cores() if games >= _WORTH_WORKERS else 1), games)
        return Workers() if count == 1 else Processes(count)


def play_games(
    work: Callable[[Workers, Stop, Callable[[], None]], None], games: int, flags: BatchFlags
) -> FileError | typer.Exit | None:
    """Ctrl-C, or a polite kill, stops the work and keeps what is done.

    Returns what cut it short, to be raised once the games that were finished have been told.
    """
    stop = Stop()
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(sys.stderr))  # a bot's prints must not get into the JSON
        stack.enter_context(signals_to(stop))
        with nullcontext() if flags.scheduler is None else stop.at_once():  # a cluster may be slow to answer
            workers = stack.enter_context(flags.workers(games))
        try:
            work(workers, stop, stack.enter_context(_progress_bar(games)))
        except BotFailure as failure:
            return failure
        except Breakdown as breakdown:
            if not stop.wishes:  # or else the same kill has reached the workers
                return breakdown
    return typer.Exit(130) if stop.wishes else None


@contextmanager
def signals_to(stop: Stop) -> Iterator[None]:
    ours = threading.current_thread() is threading.main_thread()
    heeded = [each for each in (signal.SIGINT, signal.SIGTERM) if ours and signal.getsignal(each) != signal.SIG_IGN]
    before = {each: signal.signal(each, stop.on_signal) for each in heeded}
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (_("Playing"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    hint = _("Ctrl-C stops, and keeps what is done")
    with Progress(*columns, hint, console=Console(stderr=True), transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("", total=games)
        yield lambda: progress.advance(task)


def read_options(typed: Sequence[str] | None) -> dict[str, object]:
    options: dict[str, object] = {}
    for option in typed or []:
        key, equals, value = option.partition("=")
        if not equals:
            raise file_error("--option", _("Write an option as NAME=VALUE, not '{option}'.", option=option))
        if options.setdefault(key.strip(), value) != value:
            raise file_error("--option", _("The key '{key}' is given twice.", key=key))
    return options


def make_folder(folder: Path) -> None:
    """And tries writing in it, before any time is spent on games."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(str(folder), _("The folder can't be made: {cause}.", cause=system_cause(error))) from None
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = _("Nothing can be written in this folder: {cause}.", cause=system_cause(error))
        raise file_error(str(folder), cause) from None
