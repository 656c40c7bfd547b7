"""The shape of a scenario file. What its words refer to is checked as it is built."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from powderhorn.formats.forms import (
    Flag,
    Form,
    Id,
    Length,
    Level,
    Name,
    Names,
    Number,
    Rect,
    Share,
    Size,
    Spot,
    Spots,
    Text,
    Word,
    Words,
    between,
    read_flag,
    whole,
)

FORMAT = 1
MOST_FIGURES = 2000
MOST_PIECES = 2000
MOST_CORNERS = 200
MOST_OPENINGS = 200
MOST_GUN_POINTS = 10_000
WIDEST = 480

Score = Annotated[int, whole(1, 10)]


class OpeningForm(Form):
    kind: Word
    at: Spot
    width: Length = 1.0
    level: Level = 0
    open: Flag = True


class PieceForm(Form):
    id: Id | None = None
    name: Text | None = None
    kind: Word
    area: Spots | None = None
    line: Spots | None = None
    width: Length | None = None
    cover: Word | None = None
    going: Word | None = None
    blocks_sight: Flag | None = None
    openings: list[OpeningForm] | None = None


class BuildingForm(Form):
    id: Id
    name: Text | None = None
    rect: Rect
    turn: Number | None = None
    material: Word = "wood"
    size: Annotated[int, whole(1, 3)] | None = None
    levels: Annotated[int, whole(1, 10)] = 1
    stairs: Spot | None = None
    opening_cover: Word | None = None
    cover: Word | None = None
    openings: list[OpeningForm] = Field(default_factory=list)
    rules: dict[str, object] | None = None


class GunForm(Form):
    id: Id
    name: Text | None = None
    kind: Word
    at: Spot | None = None
    level: Level = 0
    facing: Number | None = None
    crew: Name | None = None
    boat: Name | None = None
    limbered: Flag = False
    points: Annotated[int, whole(0, MOST_GUN_POINTS)] | None = None


class BoatForm(Form):
    id: Id
    name: Text | None = None
    kind: Word
    at: Spot
    facing: Number = 0.0


class ReserveForm(Form):
    from_turn: Annotated[int, whole(1, 100)] = 1
    need: Annotated[int, whole(1, 6)] | None = None
    edge: Word | None = None


def _reserve(value: object) -> object:
    return value if value is None or isinstance(value, (dict, ReserveForm)) else {} if read_flag(value) else None


class UnitForm(Form):
    id: Id
    name: Text | None = None
    profile: Word
    figures: Annotated[int, whole(1, MOST_FIGURES)] | None = None
    type: Word | None = None
    reacts_as: Word | None = None
    move: Annotated[float, between(0, 100)] | None = None
    shoot: Score | None = None
    attack: Score | None = None
    defence: Score | None = None
    weapons: Words | None = None
    traits: Words | None = None
    points: Annotated[int, whole(0, 1000)] | None = None
    gear: Words | None = None
    at: Spots | None = None
    row: Spots | None = None
    level: Level | None = None
    deploy: Rect | None = None
    reserve: Annotated[ReserveForm | None, BeforeValidator(_reserve)] = None
    aboard: Name | None = None
    hidden: Flag | None = None


def _objective(value: object) -> object:
    return {"kind": value} if isinstance(value, str) else value


class ObjectiveForm(Form):
    kind: Word | None = None
    buildings: Names | None = None
    units: Names | None = None
    count: Annotated[int, whole(1, MOST_PIECES)] | None = None
    figures: Annotated[int, whole(1, MOST_FIGURES)] | None = None
    share: Share | None = None
    edge: Word | None = None
    any: "list[Annotated[ObjectiveForm, BeforeValidator(_objective)]] | None" = None
    all: "list[Annotated[ObjectiveForm, BeforeValidator(_objective)]] | None" = None


class SideForm(Form):
    id: Id
    name: Text | None = None
    briefing: Text | None = None
    edge: Word | None = None
    objective: Annotated[ObjectiveForm, BeforeValidator(_objective)] = Field(
        default_factory=lambda: ObjectiveForm(kind="engagement")
    )
    deploy: Rect | None = None
    units: list[UnitForm] = Field(default_factory=list)


class ScenarioForm(Form):
    format: Annotated[int, whole(1, 1000)] = FORMAT
    name: Text | None = None
    summary: Text | None = None
    briefing: Text | None = None
    table: Size = (48.0, 48.0)
    turns: Annotated[int, whole(1, 100)] | None = None
    weather: Word = "clear"
    options: dict[str, object] | None = None
    house_rules: dict[str, object] | None = None
    terrain: list[PieceForm] = Field(default_factory=list)
    buildings: list[BuildingForm] = Field(default_factory=list)
    guns: list[GunForm] = Field(default_factory=list)
    boats: list[BoatForm] = Field(default_factory=list)
    sides: list[SideForm]
