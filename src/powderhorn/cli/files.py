"""The commands that read files: scenarios, check, drill and replay."""

import json
import sys
from pathlib import Path

from powderhorn.api import bundled_scenarios, load_game, load_scenario, tell
from powderhorn.files.drills import build_drill, is_drill, load_drills
from powderhorn.files.forms import fill
from powderhorn.files.reading import read_documents
from powderhorn.files.scenario_form import ScenarioForm
from powderhorn.files.scenarios import build_scenario, find_scenario, normal_form, read_scenario
from powderhorn.lab.drill import run_drill
from powderhorn.wording.language import _, ngettext
from powderhorn.wording.objectives import verdict_text
from powderhorn.wording.terms import name_of, text_of


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def list_scenarios(as_json: bool) -> None:
    loaded = {key: load_scenario(key) for key in bundled_scenarios()}
    rows = [{"id": key, "name": text_of(s, "name"), "summary": text_of(s, "summary")} for key, s in loaded.items()]
    if as_json:
        print_json(rows)
        return
    for row in rows:
        print(f"{row['id']:<16}{row['name']}: {row['summary']}")


def check_scenario(source: str, as_json: bool) -> None:
    documents = read_documents(find_scenario(source))
    if all(map(is_drill, documents)) and not (as_json and len(documents) > 1):
        scenarios = [build_drill(document).scenario for document in documents]
    else:
        documents = documents if len(documents) == 1 else [read_scenario(source)]
        report = documents[0].report
        scenarios = [build_scenario(fill(ScenarioForm, documents[0].data, report), report)]
    for document, scenario in zip(documents, scenarios, strict=True):
        for warning in document.report.warnings:
            print(_("Warning: {problem}", problem=warning), file=sys.stderr)
        if as_json:
            print_json(normal_form(scenario))
            continue
        print(_("{name}: valid.", name=text_of(scenario, "name") or source))
        for side in scenario.sides:
            units = [spec for spec in scenario.units if spec.side == side.index and not spec.marker]
            figures, points = sum(spec.size for spec in units), sum(spec.size * spec.profile.points for spec in units)
            print(
                "  "
                + ngettext(
                    "{side}: {n} figure. Points: {points}.",
                    "{side}: {n} figures. Points: {points}.",
                    figures,
                    side=name_of(scenario, side.id),
                    points=points,
                )
            )


def run_drills(files: list[Path]) -> bool:
    """True if all pass. Every file is read first, so that bad input stops the run before it says anything."""
    outcomes = [run_drill(drill) for drill in [drill for file in files for drill in load_drills(file)]]
    for outcome in outcomes:
        if outcome.failures:
            print(f"FAIL  {outcome.name}: {'; '.join(map(str, outcome.failures))}")
        else:
            print(f"ok    {outcome.name}")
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
                "log": [str(line) for line in lines],
            }
        )
        return
    print(text_of(game.scenario, "name"))
    for line in lines:
        print({"turn": "\n", "verdict": "\n", "card": "  "}.get(line.tone, "    ") + str(line))
    if verdict is None:
        print("\n" + _("The game is not finished."))
