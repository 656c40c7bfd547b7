"""The shape of a scenario file. What its words refer to is checked as it is built."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from powderhorn.formats.forms import (
    ONE_OR_MORE,
    Among,
    CountedWords,
    Flag,
    Form,
    Id,
    IdOf,
    Length,
    Level,
    Name,
    Number,
    Rect,
    Size,
    Spot,
    Spots,
    Text,
    Word,
    Words,
    between,
    read_flag,
    whole,
    with_parts,
)
from powderhorn.formats.goals.form import (
    AnyName,
    AnyNames,
    Edge,
    GoalForm,
    ObjectForm,
    ObjectiveForm,
    PlaceForm,
    PlotForm,
    Results,
    TriggerForm,
    Zone,
)
from powderhorn.formats.kinds import FORMAT
from powderhorn.formats.problems import Where

MOST_FIGURES = 2000
MOST_PIECES = 2000
MOST_CORNERS = 200
MOST_OPENINGS = 200
MOST_FIGURE_POINTS = 1000
MOST_GUN_POINTS = 10_000
WIDEST = 480
_COLUMNS = ("type", "reacts_as", "move", "shoot", "attack", "defence", "weapons", "traits", "points")

Score = Annotated[int, whole(1, 10)]
Move = Annotated[float, between(0, 100)]
Cover = Annotated[Word, Among("cover")]
TypeOfTroops = Annotated[Word, Among("type")]
Weapons = Annotated[Words, Among("weapons")]
Traits = Annotated[Words, Among("traits")]
Gear = Annotated[Words, Among("gear")]
BoatId = Annotated[Name, IdOf("boats")]


class OpeningForm(Form):
    kind: Annotated[Word, Among("in_house")]
    at: Spot
    width: Length = 1.0
    level: Level = 0
    open: Flag = True


class PalisadeOpeningForm(OpeningForm):
    kind: Annotated[Word, Among("in_palisade")]


class PieceForm(Form):
    id: Id | None = None
    name: Text | None = None
    kind: Annotated[Word, Among("terrain")]
    area: Spots | None = None
    line: Spots | None = None
    width: Length | None = None
    cover: Cover | None = None
    going: Annotated[Word, Among("going")] | None = None
    blocks_sight: Flag | None = None
    openings: list[PalisadeOpeningForm] | None = None


class BuildingForm(Form):
    id: Id
    name: Text | None = None
    rect: Rect
    turn: Number | None = None
    material: Annotated[Word, Among("material")] = "wood"
    size: Annotated[int, whole(1, 3)] | None = None
    levels: Annotated[int, whole(1, 10)] = 1
    stairs: Spot | None = None
    opening_cover: Cover | None = None
    cover: Cover | None = None
    openings: list[OpeningForm] = Field(default_factory=list)
    rules: dict[str, object] | None = None


class GunForm(Form):
    id: Id
    name: Text | None = None
    kind: Annotated[Word, Among("guns")]
    at: Spot | None = None
    level: Level = 0
    facing: Number | None = None
    crew: Annotated[Name, IdOf("units")] | None = None
    boat: BoatId | None = None
    limbered: Flag = False
    points: Annotated[int, whole(0, MOST_GUN_POINTS)] | None = None


class BoatForm(Form):
    id: Id
    name: Text | None = None
    kind: Annotated[Word, Among("boats")]
    at: Spot
    facing: Number = 0.0


class ReserveForm(Form):
    from_turn: Annotated[int, whole(1, 100)] = 1
    need: Annotated[int, whole(1, 6)] | None = None
    edge: Edge | None = None
    through: AnyName | None = None
    called: Flag | None = None


def read_reserve(value: object) -> object:
    if isinstance(value, str) and value.strip().lower() in ("called", "по вызову"):
        return {"called": True}
    return value if value is None or isinstance(value, (dict, ReserveForm)) else {} if read_flag(value) else None


class ContingentForm(Form):
    """6.10: some of a unit's figures, who are armed otherwise than the rest."""

    figures: Annotated[int, whole(1, MOST_FIGURES)] = 1
    weapons: Weapons | None = None
    upgrades: Words | None = None
    points: Annotated[int, whole(0, MOST_FIGURE_POINTS)] | None = None


class TroopsForm(Form):
    """Some figures of one profile, in a scenario, a force or a nation's list."""

    id: Id | None = None
    name: Text | None = None
    profile: Annotated[Word, Among("profile")]
    figures: Annotated[int, whole(1, MOST_FIGURES)] | None = None
    type: TypeOfTroops | None = None
    reacts_as: TypeOfTroops | None = None
    move: Move | None = None
    shoot: Score | None = None
    attack: Score | None = None
    defence: Score | None = None
    weapons: Annotated[CountedWords, Among("weapons")] | None = None
    traits: Traits | None = None
    points: Annotated[int, whole(0, MOST_FIGURE_POINTS)] | None = None
    gear: Gear | None = None

    def columns(self) -> dict[str, Any]:
        """1.3: what stands in place of the profile's own."""
        return {key: value for key in _COLUMNS if (value := getattr(self, key)) is not None}


class UpgradedForm(TroopsForm):
    """A unit of a scenario or of a force. `force/troops.py` turns its counts of weapons and upgrades into `mixed`."""

    upgrades: CountedWords | None = None
    mixed: Annotated[list[ContingentForm], ONE_OR_MORE] | None = None


class UnitForm(UpgradedForm):
    id: Id
    at: Spots | None = None
    row: Spots | None = None
    level: Level | None = None
    deploy: Zone | None = None
    reserve: Annotated[ReserveForm | None, BeforeValidator(read_reserve)] = None
    aboard: BoatId | None = None
    hidden: Flag | None = None
    side_plot: PlotForm | None = None
    talents: Annotated[Words, Among("talents")] | None = None


class SideForm(Form):
    id: Id
    name: Text | None = None
    briefing: Text | None = None
    edge: Edge | None = None
    objective: ObjectiveForm | None = None
    goals: list[GoalForm] | None = None
    secret_setup: Flag | None = None
    deploy: Zone | None = None
    units: list[UnitForm] = Field(default_factory=list)


class ScenarioForm(Form):
    format: Annotated[int, whole(1, 1000)] = FORMAT
    name: Text | None = None
    summary: Text | None = None
    briefing: Text | None = None
    table: Size = (48.0, 48.0)
    turns: Annotated[int, whole(1, 100)] | None = None
    weather: Annotated[Word, Among("weather")] = "clear"
    options: dict[str, object] | None = None
    house_rules: dict[str, object] | None = None
    terrain: list[PieceForm] = Field(default_factory=list)
    buildings: list[BuildingForm] = Field(default_factory=list)
    guns: list[GunForm] = Field(default_factory=list)
    boats: list[BoatForm] = Field(default_factory=list)
    places: dict[Id, PlaceForm] | None = None
    groups: dict[Id, AnyNames] | None = None
    objects: list[ObjectForm] | None = None
    triggers: list[TriggerForm] | None = None
    results: Results | None = None
    sides: list[SideForm]


def with_ids(form: ScenarioForm) -> list[tuple[Where, Form]]:
    """The parts whose ids share one namespace. A goal's belongs to its side."""
    return [
        (where, part) for where, part in with_parts(form) if vars(part).get("id") and not isinstance(part, GoalForm)
    ]
