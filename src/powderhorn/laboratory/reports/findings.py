"""What a study has found, as data: the JSON report, from which the others are made."""

from dataclasses import asdict

from powderhorn import __version__
from powderhorn.bots.whereabouts import is_fighter
from powderhorn.formats.kinds import REPORT_KIND
from powderhorn.formats.record.codec import Json
from powderhorn.laboratory.reports.advice import advice_of
from powderhorn.laboratory.reports.conditions import conditions_of
from powderhorn.laboratory.simulate import Trial, is_compiled
from powderhorn.laboratory.statistics import FAIR, Differences, Estimate, across_styles, overturning, wilson
from powderhorn.laboratory.studies import ComparisonStudy, Exhibit, Study, SweepStudy
from powderhorn.laboratory.totals import Totals
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.wording.conclusions import conclusions
from powderhorn.wording.settings import change_name, setting_name, value_name
from powderhorn.wording.terms import name_of, title_of

FORMAT = 1


def findings_of(study: Study) -> Json:
    """It must have played at least one game."""
    scenario = study.scenario
    found: Json = {
        "kind": REPORT_KIND,
        "format": FORMAT,
        "question": study.question,
        "scenario": title_of(scenario),
        "sides": [{"id": side, "name": name_of(scenario, side)} for side in study.sides],
        "bots": dict(zip(study.sides, study.terms.bots, strict=True)),
        "seed": study.terms.seed,
        "games": study.played,
        "planned": study.planned,
        "stopped": study.cut_short,
        "cleared": study.cleared,
        "failure": study.failure,
        **_conditions(study),
        "seconds": round(study.seconds, 3),
        "version": __version__,
        "compiled": is_compiled(),
        "fair": list(FAIR),
        "trials": [_in_full(study, trial) for trial in study.surveyed if trial.games],
    }
    if styles := [trial for trial in study.styles if trial.games]:
        usual, others = study.outcomes(study.surveyed[0]), [study.outcomes(trial) for trial in styles]
        odd = overturning(usual, others)
        found["styles"] = {
            "verdict": across_styles(usual, others),
            "trials": [{**_in_brief(study, trial), "overturns": i in odd} for i, trial in enumerate(styles)],
        }
    if study.differences:
        found["differences"] = {measure: _difference(each) for measure, each in study.differences.items()}
    if isinstance(study, ComparisonStudy):
        before, after = found["trials"]
        changes = [change_name(scenario, key, value) for key, value in study.other.changes.items()]
        before["label"] = f"A: {before['label']}"
        after["label"] = f"B: {'; '.join([after['label'], *changes])}"
        found["changes"] = dict(study.other.changes)
        found["already"] = {key: change_name(scenario, key, study.other.changes[key]) for key in study.other.already}
        found["identical"] = before["checksum"] == after["checksum"]
    if isinstance(study, SweepStudy):
        found["sweep"] = _sweep(study)
        for trial in found["trials"]:
            trial["label"] = change_name(scenario, study.setting, study.nearest_value)
    return {**conclusions(found), "advice": advice_of(study, found), **found}


def _conditions(study: Study) -> Json:
    if isinstance(study, SweepStudy):
        labels = [change_name(study.scenario, study.setting, value) for value in study.values]
        steps = [(label, trial.scenario) for label, trial in zip(labels, study.steps, strict=True)]
        return conditions_of(steps, study.setting)
    return conditions_of([(label, trial.scenario) for label, trial in zip("AB", study.surveyed, strict=False)])


def _sweep(study: SweepStudy) -> Json:
    return {
        "setting": study.setting,
        "name": setting_name(study.scenario, study.setting),
        "present": study.present,
        "nearest": study.nearest_value,
        "tied": study.tied,
        "confirmed": not study.outcomes(study.nearest_trial).drawish
        and any(study.outcomes(trial).verdict == "fair" for trial in study.surveyed),
        "steps": [
            {"value": value, "label": value_name(study.setting, value), **_in_brief(study, trial)}
            for value, trial in zip(study.values, study.steps, strict=True)
        ],
    }


def _bounds(estimate: Estimate) -> Json:
    return {"share": round(estimate.value, 5), "low": round(estimate.low, 5), "high": round(estimate.high, 5)}


def _share(count: int, games: int) -> Json:
    return {"count": count, **_bounds(wilson(count, games))}


def _difference(differences: Differences) -> Json:
    mean, low, high = (round(value, 5) for value in asdict(differences.mean()).values())
    return {
        "mean": mean,
        "low": low,
        "high": high,
        "ups": differences.ups,
        "downs": differences.downs,
        "real": differences.real,
    }


def _in_brief(study: Study, trial: Trial) -> Json:
    outcomes, games = study.outcomes(trial), trial.games
    favoured = outcomes.favoured
    return {
        "bots": {side.id: bot for side, bot in zip(trial.scenario.sides, trial.batch.bots, strict=True)},
        "seed": trial.batch.seed,
        "games": games,
        "checksum": trial.checksum,
        "wins": {
            side: {"count": trial.wins[side], **_bounds(outcomes.share(trial.wins[side]))} for side in study.sides
        },
        "draws": {"count": trial.draws, **_bounds(outcomes.drawn())},
        "score": _bounds(outcomes.score()),
        "verdict": outcomes.verdict,
        "favours": None if favoured is None else study.sides[favoured],
        "turns": {
            "mean": round(trial.mean_turns, 3),
            "limit": trial.scenario.turns,
            "games": [trial.lengths[turn] for turn in range(1, trial.scenario.turns + 1)],
        },
        "decided_by_turn_2": _share(trial.early, games),
    }


def _in_full(study: Study, trial: Trial) -> Json:
    scenario, totals, games = trial.scenario, trial.totals, trial.games
    assert totals is not None
    return {
        "label": title_of(scenario),
        **_in_brief(study, trial),
        "endings": [
            {"winner": winner, "reason": reason, **_share(count, games)}
            for (winner, reason), count in trial.endings.most_common()
        ],
        "destroyed": [
            {"id": subject, "name": name_of(scenario, subject), **_share(count, games)}
            for subject, count in trial.destroyed.most_common()
        ],
        "goals": [goal for side in study.sides for goal in _goals(trial, side)],
        "grades": [
            {"winner": side, "margin": margin, "name": name, **_share(count, games)}
            for side in study.sides
            for margin, name, count in trial.scoring.grades(side)
        ],
        "units": [_unit(scenario, spec, totals, games) for spec in totals.units],
        "falls": {
            "cell": totals.cell,
            "sides": {
                side.id: [[column, row, count] for (column, row), count in sorted(cells.items())]
                for side, cells in zip(scenario.sides, totals.falls, strict=True)
            },
        },
        "typical": [_exhibit(i, exhibit) for i, exhibit in enumerate(study.exhibits, 1) if exhibit.trial is trial],
    }


def _goals(trial: Trial, side: str) -> list[Json]:
    """A plot's share is of the games in which it was dealt. With only objectives, nothing has points."""
    return [
        {
            "side": side,
            "id": key,
            "name": name,
            "plot": bool(tally.plot),
            "games": tally.played,
            **_share(tally.scored, tally.played),
            "attempted": tally.attempted if tally.followed else None,
            "wanted": tally.wanted,
            "points": round(tally.points / tally.played, 3) if trial.scenario.by_points else None,
        }
        for key, name, tally in trial.scoring.goals(side)
    ]


def _unit(scenario: Scenario, spec: UnitSpec, totals: Totals, games: int) -> Json:
    count = {measure: counts[spec.id] for measure, counts in totals.counts.items()}
    return {
        "id": spec.id,
        "name": name_of(scenario, spec.id),
        "side": scenario.sides[spec.side].id,
        "figures": spec.size,
        "fighter": is_fighter(spec.profile),
        **{measure: round(count[measure] / games, 3) for measure in ("losses", "ran", "kills")},
        "idle": round(max(1 - count["used"] / count["given"], 0.0), 5) if count["given"] else None,
        "fought": _share(count["fought"], games),
        "wiped_out": _share(totals.wiped_out[spec.id], games),
    }


def _exhibit(place: int, exhibit: Exhibit) -> Json:
    game = exhibit.specimen
    turns, *losses = game.shape
    return {
        "exhibit": place,
        "why": exhibit.why,
        "number": game.number + 1,
        "winner": game.winner,
        "reason": game.reason,
        "turns": turns,
        "losses": {side.id: lost for side, lost in zip(exhibit.trial.scenario.sides, losses, strict=True)},
    }
