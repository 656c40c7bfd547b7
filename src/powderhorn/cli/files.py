"""The commands that read files: scenarios, check, drill and replay."""

from dataclasses import asdict
from pathlib import Path

from powderhorn.api import Scenario, bundled_scenarios, load_game, load_scenario, tell
from powderhorn.cli.campaigns import check_campaign
from powderhorn.cli.output import print_json, say, warn
from powderhorn.formats.drills import build_drill, load_drills
from powderhorn.formats.force.files import force_from
from powderhorn.formats.force.legality import why_illegal
from powderhorn.formats.force.points import points_of
from powderhorn.formats.force.strength import strength_of_side
from powderhorn.formats.force.warnings import force_warnings
from powderhorn.formats.kinds import kind_of, only_document
from powderhorn.formats.scenario.loading import find_scenario, normal_form, scenario_from
from powderhorn.formats.text.reading import Document, read_documents
from powderhorn.laboratory.drill import run_drill
from powderhorn.model.state import Verdict
from powderhorn.season.campaign.reading import bundled_campaigns, find_campaign
from powderhorn.season.sheets import SideResult, sheet_of_game, units_of
from powderhorn.wording.goals.scoring import goal_name, outcome_text, points_of_sides, verdict_text
from powderhorn.wording.language import _, ngettext, signed
from powderhorn.wording.terms import name_of, strength_text, text_of


def list_scenarios(as_json: bool) -> None:
    loaded = {key: load_scenario(key) for key in bundled_scenarios()}
    rows = [{"id": key, "name": text_of(s, "name"), "summary": text_of(s, "summary")} for key, s in loaded.items()]
    if as_json:
        print_json(rows)
        return
    width = max(map(len, loaded)) + 2
    for row in rows:
        say(row["id"].ljust(width) + ": ".join(filter(None, [row["name"], row["summary"]])))


def check_scenario(source: str, as_json: bool) -> None:
    """A force or a campaign is checked too; and a file of drills, but not run."""
    path = find_scenario(find_campaign(source) if source.strip().lower() in bundled_campaigns() else source)
    documents = read_documents(path)
    if kind_of(documents[0]) == "campaign":
        check_campaign(only_document(documents), path.parent, as_json)
        return
    if kind_of(documents[0]) == "force":
        _check_force(only_document(documents), as_json)
        return
    if as_json:
        only_document(documents)
    if "drill" in map(kind_of, documents):
        scenarios = [build_drill(document).scenario for document in documents]
    else:
        scenarios = [scenario_from(only_document(documents))]
    for document, scenario in zip(documents, scenarios, strict=True):
        warn(document.report)
        if as_json:
            print_json(normal_form(scenario))
        else:
            say(_("{name}: valid.", name=text_of(scenario, "name") or source))
            _print_forces(scenario)


def _check_force(document: Document, as_json: bool) -> None:
    force = force_from(document)
    for warning in force_warnings(force):
        document.report.warn(warning.where, warning.cause)
    warn(document.report)
    reasons = why_illegal(force)
    if as_json:
        print_json(force.data | {"legal": not reasons} | ({"why_illegal": reasons} if reasons else {}))
        return
    say(_("{name}: valid.", name=force.name or document.report.file))
    for unit in force.units:
        say(f"  {_size(unit.name, unit.figures, unit.fielded.points)}")
    say(_size(_("In all"), force.figures, force.points) + " " + strength_text(force.strength))
    say(_("Not legal by the lists:") if reasons else _("Legal by the lists."))
    for reason in reasons:
        say(f"  {reason}")


def _size(name: str, figures: int, points: int) -> str:
    return ngettext(
        "{side}: {n} figure. Points: {points}.",
        "{side}: {n} figures. Points: {points}.",
        figures,
        side=name,
        points=points,
    )


def _print_forces(scenario: Scenario) -> None:
    for side in scenario.sides:
        units = units_of(scenario, side)
        points = points_of(scenario, side.index)
        strength = strength_text(strength_of_side(scenario, side.index))
        say(f"  {_size(name_of(scenario, side.id), sum(spec.size for spec in units), points)} {strength}")


def run_drills(files: list[Path]) -> bool:
    """True if all pass. Every file is read first, so that bad input stops the run before it says anything."""
    outcomes = [run_drill(drill) for drill in [drill for file in files for drill in load_drills(file)]]
    for outcome in outcomes:
        name = " ".join(outcome.name.split())
        if outcome.failures:
            say(f"FAIL  {name}: {'; '.join(map(str, outcome.failures))}")
        else:
            say(f"ok    {name}")
    return not any(outcome.failures for outcome in outcomes)


def tell_record(path: Path, as_json: bool) -> None:
    game = load_game(path)
    lines = tell([event for entry in game.history for event in entry.events], game.scenario)
    verdict = game.verdict
    if as_json:
        print_json(
            {
                "scenario": text_of(game.scenario, "name"),
                "finished": verdict is not None,
                "winner": verdict and verdict.winner,
                "turns": game.state.turn,
                "verdict": verdict and verdict_text(game.scenario, verdict),
                "scores": [asdict(score) for score in verdict.scores] if verdict else [],
                "sides": {side.id: _side_result(side) for side in sheet_of_game(game).sides},
                "log": [str(line) for line in lines],
            }
        )
        return
    say(text_of(game.scenario, "name"))
    for line in lines:
        say({"turn": "\n", "verdict": "\n", "card": "  "}.get(line.tone, "    ") + str(line))
    if verdict is None:
        say("\n" + _("The game is not finished."))
    elif verdict.scores:
        _print_scores(game.scenario, verdict)


def _side_result(side: SideResult) -> dict[str, object]:
    goals, lost = {goal.id: goal.points for goal in side.goals}, {unit.id: unit.lost for unit in side.units}
    return {"points": side.points, "goals": goals, "lost": lost}


def _print_scores(scenario: Scenario, verdict: Verdict) -> None:
    points = points_of_sides(scenario, verdict)
    for side in scenario.sides:
        say(f"  {name_of(scenario, side.id)}" + f": {points[side.id]}" * scenario.by_points)
        for goal in side.goals:
            say(f"    {goal_name(scenario, goal)} — {outcome_text(scenario, verdict, goal)}")
        for score in [score for score in verdict.scores if score.side == side.id and not score.goal]:
            say("    " + _("From triggers: {points}", points=signed(score.points)))
