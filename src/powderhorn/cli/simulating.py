"""The `simulate` command."""

import sys
import time
from functools import partial
from pathlib import Path

from powderhorn.api import FileError
from powderhorn.cli.batches import BatchFlags, make_folder, play_games
from powderhorn.cli.brought_forces import read_forces, with_forces
from powderhorn.cli.output import print_json, say
from powderhorn.laboratory.games import Batch
from powderhorn.laboratory.record_folder import check_records
from powderhorn.laboratory.simulate import Trial, is_compiled, simulate
from powderhorn.wording.laboratory import stopped_text
from powderhorn.wording.language import _, decimal
from powderhorn.wording.terms import name_of, text_of


def run_simulation(flags: BatchFlags, record: Path | None) -> None:
    scenario, games = with_forces(flags.scenario(flags.source), read_forces(flags.force)), flags.games
    trial = Trial(
        scenario, Batch(scenario.source, flags.bot_names(), flags.seed_text(), kept=record is not None), games
    )
    if record is not None:
        make_folder(record)
        check_records(record, trial.batch, games)
    started = time.perf_counter()
    cut_short = play_games(partial(simulate, trial, folder=record), games, flags)
    seconds, stopped = time.perf_counter() - started, trial.games < games
    if trial.games or not isinstance(cut_short, FileError):
        if stopped:
            print(stopped_text(trial.games, games), file=sys.stderr)
        if flags.as_json:
            counts = {
                key: getattr(trial, key)
                for key in ("games", "wins", "draws", "actions", "destroyed", "goals", "checksum")
            }
            print_json({**counts, "seconds": round(seconds, 3), "compiled": is_compiled(), "stopped": stopped})
        elif trial.games:
            _print_counts(trial, seconds)
    if cut_short is not None:
        raise cut_short


def _print_counts(trial: Trial, seconds: float) -> None:
    def row(label: str, count: int, games: int = trial.games) -> None:
        of = "  " + _("{count} of {games}", count=count, games=games) if games < trial.games else ""
        say(f"  {label:<44}{count:>7}{count / games:>7.0%}{of}")

    scenario = trial.scenario
    say(_("{name}. Games played by bots: {games}.", name=text_of(scenario, "name") or _("Scenario"), games=trial.games))
    for side, bot in zip(scenario.sides, trial.batch.bots, strict=True):
        row(_("Won by {side} ({bot})", side=name_of(scenario, side.id), bot=bot), trial.wins[side.id])
        for _margin, name, count in trial.scoring.grades(side.id):
            row(f"  {name}", count)
    row(_("Drawn"), trial.draws)
    for subject, count in trial.destroyed.most_common():
        row(_("Destroyed: {subject}", subject=name_of(scenario, subject)), count)
    for side in scenario.sides:
        say(_("{side}: the games in which each goal scored.", side=name_of(scenario, side.id)))
        for _key, name, tally in trial.scoring.goals(side.id):
            row(name, tally.scored, tally.played)
    summary = _(
        "Turns a game: {turns}. Actions: {actions}. Seconds: {seconds}. Checksum: {checksum}.",
        turns=decimal(trial.mean_turns, ".1f"),
        actions=trial.actions,
        seconds=decimal(seconds, ".1f"),
        checksum=trial.checksum,
    )
    say(summary)
