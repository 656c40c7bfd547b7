"""7.8: firing a gun at a building or a boat."""

from powderhorn.geometry.plane import Point
from powderhorn.model.dice import Modifier, total
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Bombarded
from powderhorn.model.rulebook import BuildingRules
from powderhorn.model.scenery import Building, Section
from powderhorn.model.state import Boat, Figure, Gun, State, Unit
from powderhorn.rules.buildings.collapse import bring_down, section_number, sink
from powderhorn.rules.guns.gunfire import man_the_gun, shake
from powderhorn.rules.guns.serving import usable_gun
from powderhorn.rules.jobs import FIRE, ActionCheck, Task
from powderhorn.rules.moving.boats import hull
from powderhorn.rules.needs import bombard_modifiers, bombard_result
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks, kill
from powderhorn.rules.shooting.small_arms import can_work


class Bombardment(Task):
    """7.8: no roll to hit, just one d6."""

    def __init__(self, unit: Unit, crew: list[Figure], gun: Gun, at: Point, name: str, rules: BuildingRules) -> None:
        super().__init__(FIRE, unit, crew)
        self.gun = gun
        self.at = at
        self.name = name
        self.rules = rules
        self.number = 0

    def can_be_done(self, state: State, hands: int) -> bool:
        return can_work(state, self.gun, hands)

    def bonus(self, state: State) -> int:
        raise NotImplementedError

    def suffer(self, play: Play, bonus: int, destroyed: bool, shocks: Shocks) -> None:
        raise NotImplementedError

    def modifiers(self, state: State) -> tuple[Modifier, ...]:
        return bombard_modifiers(self.rules, self.gun.spec.kind, self.bonus(state))

    def perform(self, play: Play, shocks: Shocks) -> None:
        die = play.dice.d6("building", self.unit.id)
        modifiers = self.modifiers(play.state)
        result, bonus = bombard_result(self.rules, die + total(modifiers), self.bonus(play.state))
        self.gun.reload = self.gun.spec.kind.shot.markers
        line = (self.gun.place.at, self.at)
        play.tell(Bombarded("7.8", self.unit.id, self.name, self.number, line, die, modifiers, result))
        self.suffer(play, bonus, result == "destroyed", shocks)


class AtBuilding(Bombardment):
    def __init__(self, unit: Unit, crew: list[Figure], gun: Gun, building: Building, section: Section) -> None:
        super().__init__(unit, crew, gun, section.box.centre, building.id, building.rules)
        self.building = building
        self.section = section
        self.number = section_number(building, section)

    def bonus(self, state: State) -> int:
        return state.damage[self.section.index]

    def suffer(self, play: Play, bonus: int, destroyed: bool, shocks: Shocks) -> None:
        play.state.damage[self.section.index] = bonus
        if destroyed:
            killed = bring_down(
                play, self.building, [self.section], "7.9" if self.number else "7.8", shocks, [self.unit]
            )
            shake(play.state, killed, self.unit, shocks)


class AtBoat(Bombardment):
    def __init__(self, unit: Unit, crew: list[Figure], gun: Gun, boat: Boat, rules: BuildingRules) -> None:
        super().__init__(unit, crew, gun, boat.at, boat.spec.id, rules)
        self.boat = boat

    def bonus(self, state: State) -> int:
        return self.boat.damage

    def suffer(self, play: Play, bonus: int, destroyed: bool, shocks: Shocks) -> None:
        self.boat.damage = bonus
        if destroyed:
            drowned = sink(play, self.boat)
            shake(play.state, drowned, self.unit, shocks)
            kill(play, drowned, "wreck", "7.10", shocks, [self.unit])


def _battering_gun(state: State, name: str | None, shot: str | None, target: str) -> Gun:
    gun = None if name is None else usable_gun(state, name)
    if gun is None or not gun.spec.kind.artillery or shot == "canister":
        raise Refusal("7.8", "small_arms", subject=target)
    return gun


def check_bombard(
    action: ActionCheck, name: str | None, shot: str | None, building: Building, number: int | None
) -> Task:
    """At the named section, or else the nearest that the gun bears on."""
    if number is not None and not 1 <= number <= len(building.sections):
        known = [f"{building.id}.{section.number}" for section in building.sections]
        raise InputError("section", f"{building.id}.{number}", known)
    state = action.state
    gun = _battering_gun(state, name, shot, building.id)
    standing = [s for s in building.sections if s.index not in state.layout.ruins and number in (None, s.number)]
    if not standing:
        raise Refusal("7.10", "destroyed", subject=building.id)
    crew = man_the_gun(action, gun)
    standing.sort(key=lambda section: round(section.box.distance(gun.place.at), 3))
    refusals: list[Refusal] = []
    for section in standing:
        refusal = action.facts.cannot_bear(gun, building.id, section.box, building.box)
        if refusal is None:
            return AtBuilding(action.unit, crew, gun, building, section)
        refusals.append(refusal)
    raise refusals[0]


def check_bombard_boat(action: ActionCheck, name: str | None, shot: str | None, boat: Boat) -> Task:
    state = action.state
    gun = _battering_gun(state, name, shot, boat.spec.id)
    if boat.sunk:
        raise Refusal("5.6", "destroyed", subject=boat.spec.id)
    crew = man_the_gun(action, gun)
    refusal = action.facts.cannot_bear(gun, boat.spec.id, hull(state, boat), hull(state, boat))
    if refusal is not None:
        raise refusal
    return AtBoat(action.unit, crew, gun, boat, state.book.buildings[boat.spec.kind.material])
