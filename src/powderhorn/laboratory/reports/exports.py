"""A study's files, but for the HTML: JSON, a table for a spreadsheet, and the scenario that a sweep arrived at."""

import json
from collections.abc import Iterator

from powderhorn.api import Scenario
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.formats.text.spreadsheets import Row, spreadsheet_text
from powderhorn.formats.text.writing import yaml_text
from powderhorn.wording.laboratory import labelled_trials, side_name
from powderhorn.wording.language import _


def json_text(found: Json) -> str:
    return json.dumps(found, ensure_ascii=False, indent=2) + "\n"


def scenario_text(scenario: Scenario) -> str:
    return yaml_text(normal_form(scenario))


def csv_text(found: Json) -> str:
    """One figure to a row."""
    heading: Row = [_("Trial"), _("Games"), _("Subject"), _("Measure"), _("Value"), _("Low (95%)"), _("High (95%)")]
    return spreadsheet_text(heading, _rows(found))


def _bounded(share: Json, key: str = "share") -> Row:
    return [share[key], share["low"], share["high"]]


def _rows(found: Json) -> Iterator[Row]:
    yield [found["scenario"], found["games"], None, _("Verdict"), found["headline"]]
    yield [found["scenario"], found["games"], None, _("Who played"), found["caveat"]]
    yield from ([found["scenario"], found["games"], None, _("Summary"), text] for text in found["summary"])
    yield from ([found["scenario"], found["games"], None, _("Conditions"), text] for text in found["conditions"])
    for label, trial in labelled_trials(found):
        yield from ([label, trial["games"], *row] for row in _measures(found, trial))
    if found["question"] == "compare" and not found["identical"]:
        first, second = (side["name"] for side in found["sides"])
        named: dict[str, Row] = {
            "score": [first, _("Share, with a draw as half")],
            "first": [first, _("Wins")],
            "second": [second, _("Wins")],
            "draws": [None, _("Drawn")],
            "turns": [None, _("Turns")],
            "decided_by_turn_2": [None, _("Decided by turn 2")],
        }
        for key, row in named.items():
            yield ["B − A", found["trials"][0]["games"], *row, *_bounded(found["differences"][key], "mean")]


def _measures(found: Json, trial: Json) -> Iterator[Row]:
    for side in found["sides"]:
        yield [side["name"], _("Wins"), *_bounded(trial["wins"][side["id"]])]
    yield [None, _("Drawn"), *_bounded(trial["draws"])]
    yield [found["sides"][0]["name"], _("Share, with a draw as half"), *_bounded(trial["score"])]
    yield [None, _("Turns"), trial["turns"]["mean"]]
    yield [None, _("Decided by turn 2"), *_bounded(trial["decided_by_turn_2"])]
    for wreck in trial.get("destroyed", []):
        yield [wreck["name"], _("Destroyed"), *_bounded(wreck)]
    for grade in trial.get("grades", []):
        yield [side_name(found, grade["winner"]), grade["name"], *_bounded(grade)]
    for goal in trial.get("goals", []):
        subject = f"{side_name(found, goal['side'])}: {goal['name']}"
        yield [subject, _("Scored"), *_bounded(goal)]
        if goal["attempted"] is not None and goal["wanted"]:
            yield [subject, _("Attempted"), goal["attempted"] / goal["games"]]
        if goal["plot"]:
            yield [subject, _("Games"), goal["games"]]
        if goal["points"] is not None:
            yield [subject, _("Points a game"), goal["points"]]
    for unit in trial.get("units", []):
        yield [unit["name"], _("Figures"), unit["figures"]]
        yield [unit["name"], _("Lost"), unit["losses"]]
        yield [unit["name"], _("Routed or fled"), unit["ran"]]
        yield [unit["name"], _("Its kills"), unit["kills"]]
        yield [unit["name"], _("Idle"), unit["idle"]]
        yield [unit["name"], _("Fought"), *_bounded(unit["fought"])]
        yield [unit["name"], _("Wiped out"), *_bounded(unit["wiped_out"])]
