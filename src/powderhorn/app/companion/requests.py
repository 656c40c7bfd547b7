"""The bodies that the companion's routes take, and typed forces as a scenario."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from powderhorn.api import Scenario, load_scenario
from powderhorn.app.requests import AtRevision, Source
from powderhorn.companion.steps import PlayerStep
from powderhorn.formats.forms import Flag, Form, Name, Word, Words, between, whole
from powderhorn.formats.record.tallies import stored_step
from powderhorn.formats.scenario.form import MOST_FIGURES, WIDEST
from powderhorn.wording.language import _
from powderhorn.wording.terms import term

Count = Annotated[int, whole(0, MOST_FIGURES)]
Key = Annotated[str, Field(max_length=400)]
MOST_IN_UNIT = 40
_LENGTHS = {1: 4, 2: 8, 3: 12}  # inches, by size (9.2), so that the largest has two sections (7.9)


class TypedUnit(Form):
    name: Name | None = None
    profile: Word
    type: Word | None = None
    figures: Annotated[int, whole(1, MOST_IN_UNIT)]
    weapons: Words | None = None
    torches: Flag = False


class TypedForce(Form):
    name: Name
    units: list[TypedUnit] = Field(max_length=24)


class TypedBuilding(Form):
    name: Name | None = None
    size: Annotated[int, whole(1, 3)]
    material: Word


class TypedGun(Form):
    kind: Word


class NewTally(Form):
    """A scenario, the id of a battle in the editor, or two forces typed in. `options` are laid over a battle's own."""

    scenario: Source | None = None
    draft: Key | None = None
    sides: list[TypedForce] = Field(default_factory=list)
    buildings: list[TypedBuilding] = Field(default_factory=list, max_length=24)
    guns: list[TypedGun] = Field(default_factory=list, max_length=12)
    turns: Annotated[int, whole(1, 100)] | None = None
    options: dict[str, object] | None = None

    @model_validator(mode="after")
    def _one_or_the_other(self) -> Self:
        typed = self.sides or self.buildings or self.guns or self.turns
        ways = [self.scenario is not None, self.draft is not None, bool(typed)]
        if sum(ways) != 1 or (typed and (len(self.sides) != 2 or not all(side.units for side in self.sides))):
            raise ValueError(_("Choose a battle, or type in two forces with a unit or more in each."))
        return self

    def typed(self) -> Scenario:
        """On a table that has room for them all, and is never shown."""
        names = _numbered([row.name or term("profile", row.profile) for force in self.sides for row in force.units])
        first = len(self.sides[0].units)
        units = [_units(self.sides[0], 1, names[:first]), _units(self.sides[1], 2, names[first:])]
        sides = [
            {"id": f"side-{s}", "name": force.name, "deploy": [0, s * 160, WIDEST, 150], "units": units[s - 1]}
            for s, force in enumerate(self.sides, 1)
        ]
        names = _numbered([row.name or _("A building") for row in self.buildings])
        buildings = [
            {"id": f"building-{i + 1}", "rect": [2 + i * 16, 2, _LENGTHS[row.size], 4], **dict(row), "name": names[i]}
            for i, row in enumerate(self.buildings)
        ]
        names = _numbered([term("weapon", row.kind).capitalize() for row in self.guns])
        guns = [
            {"id": f"gun-{i + 1}", "name": names[i], "kind": row.kind, "at": [4 + i * 8, 20]}
            for i, row in enumerate(self.guns)
        ]
        game = {"table": [WIDEST, WIDEST], "turns": self.turns, "options": self.options}
        return load_scenario({**game, "sides": sides, "buildings": buildings, "guns": guns})


def is_typed(scenario: Scenario) -> bool:
    """Whether `NewTally.typed` made it, so that its table means nothing."""
    table, sides = scenario.table, [side.id for side in scenario.sides]
    return table.width == table.depth == WIDEST and sides == ["side-1", "side-2"]


def _numbered(names: list[str]) -> list[str]:
    """Those that are alike get a number each."""
    return [f"{name} {names[: i + 1].count(name)}" if names.count(name) > 1 else name for i, name in enumerate(names)]


def _units(force: TypedForce, side: int, names: list[str]) -> list[dict[str, object]]:
    return [
        {
            **row.model_dump(exclude={"torches"}),
            "id": f"unit-{side}-{i + 1}",
            "name": names[i],
            "gear": ["torches"] if row.torches else None,
        }
        for i, row in enumerate(force.units)
    ]


class TallyStep(Form):
    kind: Key
    unit: Key = ""
    target: Key | None = None
    weapon: Key | None = None
    count: Count | None = None
    inches: Annotated[float, between(0, 1000)] | None = None
    cover: Key | None = None
    facts: list[Key] | None = Field(default=None, max_length=MOST_FIGURES)
    caught: dict[Key, Count] | None = Field(default=None, max_length=MOST_FIGURES)
    cause: Key | None = None
    change: Annotated[int, whole(-1, 1)] = 0
    frontage: Count | None = None
    due: Annotated[int, whole(0, 0)] | None = None
    private: Flag = False

    def step(self, dice: list[int] | None = None) -> PlayerStep:
        return stored_step({**dict(self), "dice": dice})


class Asking(AtRevision):
    step: TallyStep


class Taking(Asking):
    """With `dice`, the player's own, as many as are typed so far."""

    dice: list[Annotated[int, whole(1, 6)]] | None = Field(default=None, max_length=2000)
