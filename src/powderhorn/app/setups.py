"""A battle before it is played, and what its players may agree on (3.2, 7.1)."""

from typing_extensions import TypedDict

from powderhorn.app.battles import bundled, opening_table, scenario_of
from powderhorn.app.display.models import OpeningTable
from powderhorn.app.requests import SetupForm
from powderhorn.app.results import Words
from powderhorn.formats.force.points import without_worked_out_points
from powderhorn.formats.rulebook.tables import FULL_GAME, Tables, building_table, choices_for
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.formats.text.reading import Data
from powderhorn.model.scenario import Scenario
from powderhorn.wording.agreements import OPTIONS, choice_name, key_name
from powderhorn.wording.language import _

_WORDS = ("cover", "opening_cover", "ruins_cover", "going", "type", "reacts_as", "material", "shape")
_WORD_LISTS = ("weapons", "traits", "reactions")


class AgreementOption(TypedDict):
    key: str
    text: str
    rule: str
    full: bool  # it is the switch `full_game`, or one that that turns on


class AgreementTerms(TypedDict):
    names: dict[str, str]  # of the rulebook's keys
    choices: dict[str, Words]
    options: list[AgreementOption]
    materials: dict[str, Tables]


class Setup(OpeningTable):
    scenario: Data
    tables: Tables
    terms: AgreementTerms
    secretive: bool  # a side's briefing may speak of its secrets


def _keys(value: object) -> set[str]:
    return {k for key, inner in value.items() for k in {key} | _keys(inner)} if isinstance(value, dict) else set()


def _terms(scenario: Scenario, tables: Tables) -> AgreementTerms:
    worded = [*_WORDS, *_WORD_LISTS, *(key for key, value in tables["options"].items() if isinstance(value, str))]
    words = {key: choices_for(tables, key) for key in worded} | {
        "weather": tables["weather"],
        "profile": tables["profiles"],
    }
    return {
        "names": {key: key_name(key) for key in _keys(tables) | {"size", "profile"}},
        "choices": {key: [(word, choice_name(key, word)) for word in known] for key, known in words.items()},
        "options": [
            {"key": key, "text": _(text), "rule": rule, "full": key in (*FULL_GAME, "full_game")}
            for key, (text, rule) in OPTIONS.items()
        ],
        "materials": {material: building_table(tables, material) for material in scenario.book.buildings},
    }


def setup_of(scenario: Scenario) -> Setup:
    tables = tables_of(scenario)
    terms = _terms(scenario, tables)
    secretive = scenario.has_secrets
    return {
        **opening_table(scenario),
        "scenario": without_worked_out_points(scenario),
        "tables": tables,
        "terms": terms,
        "secretive": secretive,
    }


def set_up(form: SetupForm) -> Setup:
    """Checks a scenario with whatever the players have agreed, and shows it."""
    return setup_of(scenario_of(form.scenario))


def bundled_table(name: str) -> OpeningTable:
    return opening_table(bundled(name))
