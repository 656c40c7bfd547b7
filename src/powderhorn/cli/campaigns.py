"""The `campaign` command, and `check` of a campaign."""

import sys
import time
from functools import partial
from pathlib import Path

from powderhorn.api import FileError
from powderhorn.cli.batches import BatchFlags, play_games
from powderhorn.cli.output import print_json, say, warn
from powderhorn.formats.kinds import only_document
from powderhorn.formats.text.reading import Document, read_documents
from powderhorn.laboratory.campaigns import CampaignTrial, Tally, play_campaigns
from powderhorn.laboratory.statistics import wilson
from powderhorn.season.campaign.form import END, called, campaign_name
from powderhorn.season.campaign.pool import pool_of, worth_of
from powderhorn.season.campaign.reading import campaign_data, campaign_from, find_campaign
from powderhorn.wording.language import _, decimal, either, listed


def check_campaign(document: Document, folder: Path, as_json: bool) -> None:
    form = campaign_from(document, folder)
    warn(document.report)
    if as_json:
        print_json(campaign_data(form))
        return
    say(_("{name}: valid.", name=campaign_name(form)))
    for side in form.sides:
        points = worth_of(pool_of(side))
        say("  " + _("{side}: a pool of {points} points.", side=called(side), points=points))
    for battle in form.battles:
        parts = [
            f"{key} {part.allowance}" + f" ({part.plays})" * (key != part.plays) for key, part in battle.sides.items()
        ]
        ways = either(list(dict.fromkeys(route.to for route in battle.next)))
        say(
            "  " + _("{id}. Allowances: {allowances}. Next: {next}.", id=battle.id, allowances=listed(parts), next=ways)
        )


def run_campaigns(flags: BatchFlags) -> None:
    """Its `games` are runs of the whole campaign."""
    path = find_campaign(flags.source)
    document = only_document(read_documents(path))
    trial = CampaignTrial(campaign_from(document, path.parent), flags.bot_names(), flags.seed_text(), flags.games)
    warn(document.report)
    started = time.perf_counter()
    cut_short = play_games(partial(play_campaigns, trial), trial.planned, flags)
    seconds, played = time.perf_counter() - started, trial.runs.played
    if played or not isinstance(cut_short, FileError):
        if played < trial.planned:
            print(
                _("Stopped early. Runs counted: {played} of {planned}.", played=played, planned=trial.planned),
                file=sys.stderr,
            )
        if flags.as_json:
            print_json({**_counts(trial), "seconds": round(seconds, 3), "stopped": played < trial.planned})
        elif played:
            _print_counts(trial, seconds)
    if cut_short is not None:
        raise cut_short


def _interval(count: int, runs: int) -> list[float]:
    estimate = wilson(count, runs)
    return [round(estimate.low, 4), round(estimate.high, 4)]


def _endings(trial: CampaignTrial) -> dict[str, int]:
    return {
        key: trial.reached[key] for key in [*(each.id for each in trial.definition.endings), END] if trial.reached[key]
    }


def _counts(trial: CampaignTrial) -> dict[str, object]:
    def wins(tally: Tally) -> dict[str, object]:
        return {"wins": {side: tally.wins[side] for side in trial.bots}, "draws": tally.wins[None]}

    runs = trial.runs
    return {
        "runs": runs.played,
        **wins(runs),
        "intervals": {side: _interval(runs.wins[side], runs.played) for side in trial.bots},
        "battles": {
            key: {"reached": trial.reached[key], "fought": tally.played, **wins(tally)}
            for key, tally in trial.battles.items()
        },
        "endings": _endings(trial),
        "lengths": {str(length): count for length, count in sorted(trial.lengths.items())},
        "comebacks": {
            str(lost): {"runs": each.runs, "won": each.won, "interval": _interval(each.won, each.runs)}
            for lost, each in trial.comebacks.items()
        },
        "checksum": trial.checksum,
    }


def _print_counts(trial: CampaignTrial, seconds: float) -> None:
    def row(label: str, count: int, of: int) -> None:
        low, high = (f"{bound:.0%}" for bound in _interval(count, of))
        share = _("{count} of {games}", count=count, games=of)
        say(f"  {label:<46}{share:>13}" + f"{count / max(of, 1):>6.0%}  {low}–{high}" * bool(of))

    form, runs = trial.definition, trial.runs
    names = {side.id: called(side) for side in form.sides}
    say(
        _(
            "{name}. Runs played by bots: {runs}. The intervals are 95% ones.",
            name=campaign_name(form),
            runs=runs.played,
        )
    )
    for side, bot in trial.bots.items():
        row(_("Won by {side} ({bot})", side=names[side], bot=bot), runs.wins[side], runs.played)
    row(_("Drawn"), runs.wins[None], runs.played)
    labels = {1: _("Won after losing the first battle"), 2: _("Won after losing the first two")}
    for lost, each in trial.comebacks.items():
        row(labels[lost], each.won, each.runs)
    for battle in form.battles:
        tally = trial.battles[battle.id]
        say(f"{called(battle)} ({battle.id})")
        row(_("Reached"), trial.reached[battle.id], runs.played)
        for side in trial.bots if tally.played else ():
            row(_("Won by: {side}", side=names[side]), tally.wins[side], tally.played)
    say(_("Endings"))
    for key, count in _endings(trial).items():
        row(key, count, runs.played)
    length = sum(battles * count for battles, count in trial.lengths.items()) / runs.played
    facts = {"battles": decimal(length, ".1f"), "seconds": decimal(seconds, ".1f"), "checksum": trial.checksum}
    say(_("Battles a run: {battles}. Seconds: {seconds}. Checksum: {checksum}.", **facts))
