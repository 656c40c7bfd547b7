"""What the table editor asks. Nothing is kept here: it saves its work as a draft."""

from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.display.models import SceneBuilding
from powderhorn.app.display.scene import scene_of
from powderhorn.app.drafts.drafts import own_draft
from powderhorn.app.drafts.officers import OfficerChoices, officer_choices
from powderhorn.app.drafts.remarks import SketchRemark, remarks_on
from powderhorn.app.drafts.sketch import SketchForm, sketch_of
from powderhorn.app.drafts.vocabulary import Vocabulary, vocabulary_of
from powderhorn.app.errors import RequestError
from powderhorn.app.limits import check_battle_size
from powderhorn.app.results import PageData, Words
from powderhorn.app.setups import Setup, setup_of
from powderhorn.formats.force.files import text_in
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.force.points import is_priced_by_hand, points_by_gun, points_by_unit, points_of
from powderhorn.formats.force.strength import strength_of_side
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.loading import normal_form, tables_of
from powderhorn.formats.text.reading import Data
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.model.scenario import Scenario
from powderhorn.model.table import EDGES
from powderhorn.wording.goals.objectives import OBJECTIVE_WORDS
from powderhorn.wording.language import _, signed
from powderhorn.wording.terms import term


class BuildingSketchForm(SketchForm):
    """One building, to be measured by the scenario's house rules."""

    building: dict[str, object]


class UnitPrice(TypedDict):
    points: int  # for all of it, with its guns
    each: int  # for one of its figures
    byHand: bool


class ShownSketch(Setup, TypedDict):
    words: dict[str, Words]
    objectiveKeys: dict[str, list[str]]
    vocabulary: Vocabulary
    officers: OfficerChoices
    pieceKeys: list[str]
    strengths: list[int]
    points: list[int]
    unitPrices: dict[str, UnitPrice]
    gunPrices: dict[str, int]
    playable: bool
    remarks: list[SketchRemark]


class MeasuredBuilding(TypedDict):
    building: SceneBuilding | None


def editor_page(caller: Caller, key: str) -> PageData:
    """Without a key, for a new table."""
    draft = own_draft(caller, key) if key else None
    if draft and draft.kind != "battle":
        raise RequestError("missing", _("This is a force, not a battle. Open it in the force builder."))
    sides = [{"id": "british", "name": _("British"), "units": []}, {"id": "french", "name": _("French"), "units": []}]
    blank = {"name": _("Tonight's battle"), "table": [48, 48], "sides": sides}
    return {"key": key, "title": draft.name if draft else _("Table editor"), "blank": blank, "owner": caller.owner}


def sketch(caller: Caller, form: SketchForm) -> ShownSketch:
    """All of a draft that can be drawn, every problem and warning with its place, and the words to choose from."""
    made = sketch_of(form.scenario)
    scenario = made.scenario
    check_battle_size(caller, scenario)
    setup, named = setup_of(scenario), {"terrain": "terrain", "guns": "weapon", "boats": "boat"}
    words = {table: [(key, term(kind, key)) for key in setup["tables"][table]] for table, kind in named.items()}
    words["edge"] = [(edge, term("edge", edge)) for edge in EDGES]
    words["objective"] = [(kind, _(OBJECTIVE_WORDS[kind].name)) for kind in OBJECTIVES]
    return {
        **setup,
        "words": words | _upgrade_words(),
        "objectiveKeys": {name: list(kind.keys) for name, kind in OBJECTIVES.items()},
        "vocabulary": vocabulary_of(scenario),
        "officers": officer_choices(),
        "pieceKeys": [piece.id for piece in scenario.table.pieces],
        "points": [points_of(scenario, side.index) for side in scenario.sides],
        "unitPrices": _unit_prices(scenario),
        "gunPrices": points_by_gun(scenario),
        "strengths": [strength_of_side(scenario, side.index) for side in scenario.sides],
        "playable": not made.problems,
        "remarks": remarks_on(made),
    }


def _unit_prices(scenario: Scenario) -> dict[str, UnitPrice]:
    points, profiles = points_by_unit(scenario), tables_of(scenario)["profiles"]
    battle: Tables = normal_form(scenario)
    units = [unit for side in battle["sides"] for unit in side["units"]]
    return {
        spec.id: {
            "points": points[spec.id],
            "each": spec.profile.points,
            "byHand": is_priced_by_hand(unit, profiles[unit["profile"]]),
        }
        for spec, unit in zip(scenario.units, units, strict=False)  # hidden markers come last
    }


def _upgrade_words() -> dict[str, Words]:
    """For a whole unit, and for some of its figures. A gun is drawn on the table instead."""
    upgrades = {key: upgrade for key, upgrade in bundled_lists().upgrades.items() if upgrade.gun is None}
    words = [(key, f"{text_in(upgrade.name)} ({signed(upgrade.cost)})") for key, upgrade in upgrades.items()]
    return {"upgrades": words, "weaponUpgrades": [word for word in words if upgrades[word[0]].is_of_weapons_alone()]}


def building(form: BuildingSketchForm) -> MeasuredBuilding:
    """Its size and sections, or null if it can't be built. Quick enough to ask while it is dragged."""
    rules: Data = {key: value for key, value in form.scenario.items() if key in ("options", "house_rules")}
    built = scene_of(sketch_of({**rules, "buildings": [form.building]}).scenario)["buildings"]
    return {"building": built[0] if built else None}
