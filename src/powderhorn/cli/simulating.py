"""The `simulate` command."""

import os
import sys
from concurrent.futures import BrokenExecutor
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from powderhorn.api import Scenario, make_bot
from powderhorn.cli.output import print_json, say, warn
from powderhorn.files.problems import file_error
from powderhorn.files.scenarios import read_scenario, scenario_from
from powderhorn.lab.simulate import Batch, Tally, is_compiled, simulate
from powderhorn.wording.language import _, decimal
from powderhorn.wording.terms import name_of, text_of

_WORTH_WORKERS = 8  # games; fewer are over before the workers have started
_MOST_WORKERS = 61  # Windows allows no more


def run_simulation(
    source: str,
    games: int,
    seed: str,
    bots: str,
    jobs: int | None,
    options: list[str],
    record: Path | None,
    as_json: bool,
) -> None:
    document = read_scenario(source)
    scenario = scenario_from(document, read_options(options))
    batch = Batch(scenario.source, _bots(bots), seed.encode(errors="backslashreplace").decode(), record)
    warn(document.report)
    if record is not None:
        try:
            record.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise file_error(str(record), _("The folder can't be made: {cause}.", cause=error.strerror)) from None
    workers = min(jobs or (os.cpu_count() or 1 if games >= _WORTH_WORKERS else 1), _MOST_WORKERS)
    tally = _play(batch, games, workers)
    if as_json:
        keys = ("games", "wins", "draws", "actions", "destroyed", "checksum")
        print_json(
            {
                **{key: getattr(tally, key) for key in keys},
                "seconds": round(tally.seconds, 3),
                "compiled": is_compiled(),
            }
        )
    else:
        _print_tally(scenario, batch, tally)


def _play(batch: Batch, games: int, workers: int) -> Tally:
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task(_("Playing"), total=games)
        try:
            return simulate(batch, games, workers, lambda: progress.advance(task))
        except BrokenExecutor:
            raise file_error("--jobs", _("A worker was stopped, perhaps for want of memory. Try fewer jobs.")) from None


def read_options(typed: list[str]) -> dict[str, object]:
    options: dict[str, object] = {}
    for option in typed:
        key, equals, value = option.partition("=")
        if not equals:
            raise file_error("--option", _("Write an option as NAME=VALUE, not '{option}'.", option=option))
        if options.setdefault(key.strip(), value) != value:
            raise file_error("--option", _("The key '{key}' is given twice.", key=key))
    return options


def _bots(typed: str) -> tuple[str, str]:
    names = [name.strip().lower() for name in typed.split(",")]
    if len(names) > 2:
        raise file_error("--bots", _("Name one bot for each of the two sides."))
    for name in names:
        make_bot(name)
    return names[0], names[-1]


def _print_tally(scenario: Scenario, batch: Batch, tally: Tally) -> None:
    def row(label: str, count: int) -> None:
        say(f"  {label:<44}{count:>7}{count / tally.games:>7.0%}")

    say(_("{name}. Games played by bots: {games}.", name=text_of(scenario, "name") or _("Scenario"), games=tally.games))
    for side, bot in zip(scenario.sides, batch.bots, strict=True):
        row(_("Won by {side} ({bot})", side=name_of(scenario, side.id), bot=bot), tally.wins[side.id])
    row(_("Drawn"), tally.draws)
    for subject, count in tally.destroyed.most_common():
        row(_("Destroyed: {subject}", subject=name_of(scenario, subject)), count)
    summary = _(
        "Turns a game: {turns}. Actions: {actions}. Seconds: {seconds}. Checksum: {checksum}.",
        turns=decimal(tally.turns / tally.games, ".1f"),
        actions=tally.actions,
        seconds=decimal(tally.seconds, ".1f"),
        checksum=tally.checksum,
    )
    say(summary)
