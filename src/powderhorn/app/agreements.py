"""What players may agree on before a game (3.2, 7.1), for the set-up screen to offer."""

from powderhorn.formats.record.codec import Json
from powderhorn.formats.rulebook.tables import Tables, building_table, choices_for
from powderhorn.model.scenario import Scenario
from powderhorn.wording.agreements import OPTIONS, choice_name, key_name
from powderhorn.wording.language import _

_WORDS = ("cover", "opening_cover", "ruins_cover", "going", "type", "reacts_as", "material", "shape")
_WORD_LISTS = ("weapons", "traits", "reactions")


def _keys(value: object) -> set[str]:
    return {k for key, inner in value.items() for k in {key} | _keys(inner)} if isinstance(value, dict) else set()


def agreement_terms(scenario: Scenario, tables: Tables) -> Json:
    worded = [*_WORDS, *_WORD_LISTS, *(key for key, value in tables["options"].items() if isinstance(value, str))]
    words = {key: choices_for(tables, key) for key in worded} | {
        "weather": tables["weather"],
        "profile": tables["profiles"],
    }
    return {
        "names": {key: key_name(key) for key in _keys(tables) | {"size", "profile"}},
        "choices": {key: [[word, choice_name(key, word)] for word in known] for key, known in words.items()},
        "options": [{"key": key, "text": _(text), "rule": rule} for key, (text, rule) in OPTIONS.items()],
        "materials": {material: building_table(tables, material) for material in scenario.book.buildings},
    }
