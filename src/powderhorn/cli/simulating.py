"""The `simulate` command."""

import sys
import time
from functools import partial
from pathlib import Path

from powderhorn.cli.batches import Crew, make_folder, play_games, read_bots, read_seed, read_source
from powderhorn.cli.output import print_json, say
from powderhorn.laboratory.games import Batch
from powderhorn.laboratory.record_folder import check_records
from powderhorn.laboratory.simulate import Trial, is_compiled, simulate
from powderhorn.wording.laboratory import stopped_text
from powderhorn.wording.language import _, decimal
from powderhorn.wording.terms import name_of, text_of


def run_simulation(
    source: str,
    games: int,
    seed: str,
    bots: str,
    options: list[str],
    record: Path | None,
    crew: Crew,
    as_json: bool,
) -> None:
    scenario = read_source(source, options)
    trial = Trial(scenario, Batch(scenario.source, read_bots(bots), read_seed(seed), kept=record is not None), games)
    if record is not None:
        make_folder(record)
        check_records(record, trial.batch, games)
    started = time.perf_counter()
    ending = play_games(partial(simulate, trial, folder=record), games, crew)
    seconds = time.perf_counter() - started
    if trial.games or ending.breakdown is None:
        if trial.games < games:
            print(stopped_text(trial.games, games), file=sys.stderr)
        if as_json:
            counts = {
                key: getattr(trial, key) for key in ("games", "wins", "draws", "actions", "destroyed", "checksum")
            }
            print_json(
                {**counts, "seconds": round(seconds, 3), "compiled": is_compiled(), "stopped": trial.games < games}
            )
        elif trial.games:
            _print_counts(trial, seconds)
    ending.tell()


def _print_counts(trial: Trial, seconds: float) -> None:
    def row(label: str, count: int) -> None:
        say(f"  {label:<44}{count:>7}{count / trial.games:>7.0%}")

    scenario = trial.scenario
    say(_("{name}. Games played by bots: {games}.", name=text_of(scenario, "name") or _("Scenario"), games=trial.games))
    for side, bot in zip(scenario.sides, trial.batch.bots, strict=True):
        row(_("Won by {side} ({bot})", side=name_of(scenario, side.id), bot=bot), trial.wins[side.id])
    row(_("Drawn"), trial.draws)
    for subject, count in trial.destroyed.most_common():
        row(_("Destroyed: {subject}", subject=name_of(scenario, subject)), count)
    summary = _(
        "Turns a game: {turns}. Actions: {actions}. Seconds: {seconds}. Checksum: {checksum}.",
        turns=decimal(trial.mean_turns, ".1f"),
        actions=trial.actions,
        seconds=decimal(seconds, ".1f"),
        checksum=trial.checksum,
    )
    say(summary)
