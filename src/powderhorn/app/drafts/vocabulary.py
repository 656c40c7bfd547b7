"""What the editor builds goals and triggers from: each sentence with its parts, and the names to choose among."""

from typing import Literal

from typing_extensions import TypedDict

from powderhorn.app.results import Words
from powderhorn.formats.forms import Form, IdOf, marked_keys
from powderhorn.formats.goals.checks import AFFECTED, TURN_MOMENTS
from powderhorn.formats.goals.condition_checks import COUNTED
from powderhorn.formats.goals.form import (
    MOST_POINTS,
    ConditionForm,
    EffectForm,
    ObjectForm,
    ObjectiveKeys,
    PlaceForm,
    PlotForm,
    TriggerForm,
)
from powderhorn.formats.goals.name_checks import KINDS, PLACES, THINGS
from powderhorn.formats.scenario.form import GunForm, ReserveForm, UnitForm
from powderhorn.model.goals.conditions import COUNTS, EFFECTS, HOW, JOINTS, MOMENTS, TESTS
from powderhorn.model.goals.names import ALL_SQUARES, NameIndex
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.model.goals.story import RANDOM, prisoner_of
from powderhorn.model.goals.things import Things
from powderhorn.model.scenario import Scenario
from powderhorn.model.table import EDGES
from powderhorn.rules.goals.dealing import ways_to_deal
from powderhorn.wording.goals.conditions import thing_name
from powderhorn.wording.goals.sentences import CONDITION_SENTENCES, COUNTING_EACH, EFFECT_SENTENCES, HOW_WORDS, PHRASES
from powderhorn.wording.goals.triggers import MOMENT_WORDS
from powderhorn.wording.language import N_, _
from powderhorn.wording.terms import name_of, term

Input = Literal["names", "name", "word", "words", "number", "flag", "tally", "goal", "roll", "condition", "conditions"]

_BLANKS = {blank: f"{{{blank}}}" for blank in ("kind", "value", "bound", "others")}
_NEEDED = ("present.in", "held.by", "visited.by", "score.for", "give.to")
_NUMBERS = {  # the least, the most, and what it starts as
    "turn": (1, 100, 3),
    "melee_counts": (1, 10, 2),
    "dice": (1, 3, 2),
    "need": (1, 6, 4),
    "score": (-MOST_POINTS, MOST_POINTS, 1),
}
_INPUTS: dict[str, Input] = {
    **dict.fromkeys(_NUMBERS, "number"),
    **dict.fromkeys([*JOINTS, "after"], "condition"),
    **dict.fromkeys(["all", "any"], "conditions"),
    **dict.fromkeys(["weather", "scored", "plot_met", "for"], "word"),
    **dict.fromkeys(["formed", "end"], "flag"),
    **dict.fromkeys(["tally", "plus"], "tally"),
    "how": "words",
    "done": "goal",
    "roll": "roll",
    "arrive.through": "name",
}
_NAMING: tuple[type[Form], ...] = (
    *(ConditionForm, EffectForm, TriggerForm, PlaceForm, ObjectForm, PlotForm),
    *(ObjectiveKeys, ReserveForm, UnitForm, GunForm),
)
_HEADINGS = {
    "groups": N_("Groups"),
    "places": N_("Places"),
    "objects": N_("Objects"),
    "buildings": N_("Buildings"),
    "guns": N_("Guns and boats"),
    "boats": N_("Guns and boats"),
    "squares": N_("The table"),
}


class SentencePart(TypedDict):
    key: str
    input: Input
    phrase: str
    needed: bool
    kinds: list[str]  # of the things that it may name
    words: Words
    numbers: list[int]  # the least, the most, and what it starts as


class Sentence(TypedDict):
    name: str
    heading: str  # in the pick-list
    text: str
    counts: bool
    value: SentencePart
    others: list[SentencePart]


class OfferedName(TypedDict):
    id: str
    name: str
    heading: str
    kinds: list[str]
    bounds: list[float]  # of a place: west, north, east and south


class Vocabulary(TypedDict):
    conditions: list[Sentence]
    effects: list[Sentence]
    each: str  # the sentence of a goal that scores for each one counted
    moments: Words
    turnMoments: list[str]  # those that are about no unit
    decisive: list[str]  # the objectives that end the game
    kinds: dict[str, list[str]]
    nameKeys: list[str]  # those whose values are names
    names: list[OfferedName]
    plotsAbout: dict[str, Words]  # what each officer's side plot could be about


def vocabulary_of(scenario: Scenario) -> Vocabulary:
    def sentences(keys: dict[str, tuple[str, ...]], heading: str, effect: bool = False) -> list[Sentence]:
        return [_sentence(scenario, kind, others, heading, effect) for kind, others in keys.items()]

    marks = [each for form in _NAMING for each in marked_keys(form).items()]
    return {
        "conditions": [
            *sentences(COUNTS, _("Count figures or things")),
            *sentences(TESTS, _("Ask about the game")),
            *sentences(dict.fromkeys(JOINTS, ()), _("Join or turn round")),
        ],
        "effects": sentences(EFFECTS, "", effect=True),
        "each": _(COUNTING_EACH, **_BLANKS),
        "moments": [(moment, _(MOMENT_WORDS[moment])) for moment in MOMENTS],
        "turnMoments": list(TURN_MOMENTS),
        "decisive": [name for name, kind in OBJECTIVES.items() if kind.decisive],
        "kinds": {"places": list(PLACES), "things": list(THINGS), "any": list(KINDS)},
        "nameKeys": sorted({key for key, mark in marks if isinstance(mark, IdOf) and mark.things != "goals"}),
        "names": _names(scenario),
        "plotsAbout": _plots_about(scenario),
    }


def _sentence(scenario: Scenario, kind: str, others: tuple[str, ...], heading: str, effect: bool) -> Sentence:
    name, text = (EFFECT_SENTENCES if effect else CONDITION_SENTENCES)[kind]
    about = AFFECTED.get(kind, ("units",)) if effect else COUNTED.get(kind, ())
    return {
        "name": _(name),
        "heading": heading,
        "text": _(text, **_BLANKS),
        "counts": not effect and kind in COUNTS,
        "value": _part(scenario, kind, kind, about),
        "others": [_part(scenario, kind, key, PLACES if key in ("in", "through") else ("units",)) for key in others],
    }


def _part(scenario: Scenario, kind: str, key: str, kinds: tuple[str, ...]) -> SentencePart:
    own = f"{kind}.{key}"
    takes = _INPUTS.get(own) or _INPUTS.get(key, "names")
    return {
        "key": key,
        "input": takes,
        "phrase": "" if key == kind else _(PHRASES.get(own) or PHRASES[key], **_BLANKS),
        "needed": key == kind or own in _NEEDED,
        "kinds": list(kinds) if takes in ("name", "names") else [],
        "words": _words(scenario, key) if takes in ("word", "words") else [],
        "numbers": list(_NUMBERS.get(key, ())),
    }


def _words(scenario: Scenario, key: str) -> Words:
    if key == "weather":
        return [(weather, term("weather", weather)) for weather in scenario.book.weather]
    if key == "how":
        return [(how, _(HOW_WORDS[how])) for how in HOW]
    return [(side.id, name_of(scenario, side.id)) for side in scenario.sides]


def _names(scenario: Scenario) -> list[OfferedName]:
    """All that stand for something, and the groups and sides that don't yet."""
    index, sides = NameIndex(scenario), [side.id for side in scenario.sides]
    built_in = [ALL_SQUARES, *(prisoner_of(scenario.units[plot.officer]) for plot in scenario.plots)]
    offered: list[OfferedName] = []
    own = [*scenario.groups, *sides, *(place.id for place in scenario.places)]
    for name in [name for name in dict.fromkeys([*own, *index.known]) if name not in built_in]:
        things = index.things(name)
        kinds = ["units"] if name in sides else [kind for kind in KINDS if getattr(things, kind)]
        if kinds or name in own:
            places, text = index.places_of(things), thing_name(scenario, name)
            offered.append(
                {
                    "id": name,
                    "name": text[:1].upper() + text[1:],
                    "heading": _heading(scenario, name, things, kinds),
                    "kinds": kinds,
                    "bounds": list(places[0].bounds) if places else [],
                }
            )
    return offered


def _heading(scenario: Scenario, name: str, things: Things, kinds: list[str]) -> str:
    if name in scenario.groups:
        return _(_HEADINGS["groups"])
    if kinds == ["units"]:
        return name_of(scenario, scenario.sides[scenario.units[things.units[0]].side].id if things.units else name)
    return _(_HEADINGS["squares" if name in EDGES else kinds[0]])


def _plots_about(scenario: Scenario) -> dict[str, Words]:
    return {
        scenario.units[plot.officer].id: [
            (way.about, name_of(scenario, way.about))
            for way in ways_to_deal(scenario, plot.officer, plot.name)
            if way.about
        ]
        for plot in scenario.plots
        if plot.name != RANDOM
    }
