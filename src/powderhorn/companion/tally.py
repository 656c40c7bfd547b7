"""A game with no map: the referee's state, with every figure on one nominal spot that is never measured from."""

from dataclasses import dataclass, field, replace
from typing import Literal

from powderhorn.companion.cup import Cup
from powderhorn.model.dice import Dice, Roll
from powderhorn.model.errors import Refusal
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import remove
from powderhorn.rules.turn.deployment import set_out

Order = Literal["next", "correct", "shelter", "skip"]
Job = Literal["shoot", "bombard", "charge", "reload", "prime", "discard", "torch", "move"]
Due = Literal["test", "round", "blast", "ball", "wreck", "spread", "reserve"]
Kind = Literal[Order, Job, Due]
Fact = Literal["more", "across", "slowed", "officer", "in_cover", "unseen", "shaken", "in_line", "volley", "spared"]


@dataclass(frozen=True)
class Step:
    """Something done, with what the players have measured. One that is due is a step with part of that known."""

    kind: Kind
    unit: str = ""
    target: str = ""  # a unit, a building, or `building.section`
    weapon: str = ""  # or `gun.shot`
    count: int | None = None  # of figures; None for all who can. For a test, the losses; for a round, those in contact
    inches: float = 0.0
    cover: str = "none"
    facts: tuple[Fact, ...] = ()
    caught: dict[str, int] = field(default_factory=dict)  # figures under a blast, a ball or a roof, by unit
    cause: str = ""  # of a test or a blast; for a correction, the counter
    change: int = 0
    frontage: int = 0  # of a melee through an opening
    number: int = 0  # of a round; for a test, of the action that caused it
    due: int | None = None  # the index of what was due, if this settles it


@dataclass(frozen=True)
class Remark:
    """For the log, where the referee has no event: correct, switch, skip, shelter, ball, move or over."""

    what: str
    subject: str = ""
    detail: str = ""
    value: int = 0
    rolls: tuple[Roll, ...] = ()


@dataclass
class Notes:
    """What the referee would read off the map, or settle at once."""

    due: list[Step] = field(default_factory=list)
    inside: dict[str, str] = field(default_factory=dict)  # unit to building
    action: int = 0  # counts them, so that one action's losses cause one test (2.5)
    unfinished: str = ""  # the unit whose other figures have yet to do their job in this action
    grazed: dict[str, int] = field(default_factory=dict)  # this action's losses to thrown weapons (6.7)
    giving_way: list[str] = field(default_factory=list)


class Tally:
    """Lasts for one step. If that fails, or wants a die, the tally is thrown away."""

    def __init__(self, state: State, notes: Notes, dice: Dice, typed: list[int] | None = None) -> None:
        self.state = state
        self.book = state.book
        self.notes = notes
        self.cup = Cup(dice, typed)
        self.play = Play(state, dice, {})
        self.remarks: list[Remark] = []

    @property
    def units(self) -> list[Unit]:
        """Hidden markers are the players' own secret."""
        return [unit for unit in self.state.units if not unit.spec.marker]

    def on_table(self, name: str) -> Unit:
        unit = self.state.unit(name)
        if not unit.figures:
            raise Refusal("2.5", "not_on_table", unit=name)
        return unit

    def enemy_of(self, unit: Unit, name: str, rule: str) -> Unit:
        target = self.on_table(name)
        if target.spec.side == unit.spec.side:
            raise Refusal(rule, "friendly", target=name)
        return target

    def enemies_of(self, unit: Unit) -> list[Unit]:
        """Those on the table."""
        return self.state.troops(1 - unit.spec.side)

    def enlist(self, unit: Unit, count: int) -> None:
        profile = unit.spec.profile
        spot = self.state.table.place((0.0, 0.0), 0, profile.radius)
        grenades = 0 if profile.grenade is None else profile.grenade.carried
        free = [n for n in range(1, unit.spec.size + 1) if unit.figure(n) is None]
        unit.figures += [Figure(unit.spec, number, spot, grenades) for number in free[:count]]
        unit.status = "fielded"

    def set_off(self, unit: Unit, bearers: list[Figure], cause: str) -> None:
        """6.9: a blast is settled before anything else."""
        for bearer in bearers:
            bearer.fuse = 0
            self.notes.due.insert(0, Step("blast", unit.id, cause=cause))

    def kill(self, unit: Unit, count: int, cause: str, rule: str, bearers_last: bool = False) -> int:
        """The first on the list fall, and surplus kills are lost. Returns the losses."""
        fallen = sorted(unit.figures, key=lambda figure: bearers_last and figure.fuse > 0)[:count]
        remove(self.play, unit, fallen, cause, rule)
        self.set_off(unit, [figure for figure in fallen if figure.fuse], "fallen")
        return len(fallen)

    def shock(self, unit: Unit, losses: int, shaken: bool, tests: bool = True) -> None:
        """2.5, 6.7: however many the causes, one test for an action's losses."""
        notes = self.notes
        if not losses:
            return
        for i, due in enumerate(notes.due):
            if (due.kind, due.unit, due.cause, due.number) == ("test", unit.id, "losses", notes.action):
                notes.due[i] = replace(due, count=(due.count or 0) + losses, facts=("shaken",) if shaken else due.facts)
                return
        losses += notes.grazed.pop(unit.id, 0)
        if not tests:
            notes.grazed[unit.id] = losses
            return
        facts: tuple[Fact, ...] = ("shaken",) if shaken else ()
        test = Step("test", unit.id, count=losses, facts=facts, cause="losses", number=notes.action)
        rounds = [i for i, due in enumerate(notes.due) if due.kind == "round" or due.cause == "melee"]
        notes.due.insert(min(rounds, default=len(notes.due)), test)


def muster(scenario: Scenario, dice: Dice) -> Tally:
    """Both forces at full strength, before the first turn."""
    tally = Tally(set_out(scenario), Notes(), dice)
    tally.state.phase = "play"
    for unit in tally.state.units:
        unit.figures = []
        if not unit.spec.marker and unit.spec.reserve is None:
            tally.enlist(unit, unit.spec.size)
    for spec in [unit.spec for unit in tally.units if unit.spec.at]:
        building = scenario.table.building_at(spec.at[0])
        if building is not None:
            tally.notes.inside[spec.id] = building.id
    return tally
