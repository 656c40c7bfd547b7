"""8.1: a charge on the map: who gets into contact, and why nobody does."""

from typing import Final

from powderhorn.geometry.plane import distance, full_steps, within
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Charged, Moved
from powderhorn.model.state import Figure, State, Unit, nearest_to
from powderhorn.model.table import Place
from powderhorn.rules.buildings.ruins import in_one_part
from powderhorn.rules.melee.charge import Charging
from powderhorn.rules.melee.contact import Approach, Rush
from powderhorn.rules.melee.engagement import MeasuredMelee
from powderhorn.rules.melee.fighters import Melee
from powderhorn.rules.moving.movement import go
from powderhorn.rules.moving.reach import barred_between, floors_meet, is_up_against
from powderhorn.rules.moving.routes import standing
from powderhorn.rules.play import Play
from powderhorn.rules.seeing.spotting import unit_sees, unit_spots

THROUGH_A_WALL: Final = 3.0  # inches; an enemy who is fought at an opening may be so much farther than a Move


class MeasuredCharge(Charging):
    def __init__(self, state: State, unit: Unit, figures: list[Figure], target: Unit) -> None:
        super().__init__(unit, figures, target)
        self.rushes: list[Rush] = []
        self.melee: MeasuredMelee | None = None
        self.measure(state)

    def measure(self, state: State) -> None:
        chargers = self.survivors()
        self.rushes, self.melee = [], None
        if not chargers or not self.target.figures:
            return
        stairwell = self._by_the_stairs(state, chargers)
        if stairwell is not None:
            self.rushes, self.melee = stairwell.rushes, stairwell
            return
        approach = Approach(state, self.unit, chargers, self.target)
        self.rushes = [approach.rush(figure) for figure in chargers]
        fighting: list[Rush] = []
        for rush in self.rushes:  # 8.2: one figure for each half inch of an opening
            opening = rush.through
            room = (
                opening is None
                or len(
                    [other for other in fighting if other.through is not None and other.through.index == opening.index]
                )
                < opening.room
            )
            if rush.contact and room:
                fighting.append(rush)
        if fighting:
            widths = {rush.through.index: rush.through.room for rush in fighting if rush.through is not None}
            all_through = all(rush.through is not None for rush in fighting)
            self.melee = MeasuredMelee(self.unit, self.target, fighting, sum(widths.values()) if all_through else None)

    def _by_the_stairs(self, state: State, chargers: list[Figure]) -> MeasuredMelee | None:
        """A charge at the next level is fought from where they stand, as if through an opening."""
        foes = [foe.place for foe in self.target.figures]
        if any(_in_one_room(state, figure.place, foe) for figure in chargers for foe in foes):
            return None
        rushes: list[Rush] = []
        frontage = 0
        for figure in chargers:
            place, building = figure.place, figure.place.building
            if building is None or not any(floors_meet(state, place, foe) for foe in foes):
                continue
            stairs = building.only_stairs
            if _stairs_held(state, place, self.target):
                continue
            if stairs is None or within(distance(place.at, stairs), figure.spec.profile.move):
                rushes.append(Rush(figure, standing(place.at, place.level)))
                rushes[-1].contact = rushes[-1].across = True
                frontage = full_steps(building.rules.stairwell, building.rules.width_per_figure)
        return MeasuredMelee(self.unit, self.target, rushes[:frontage], frontage) if frontage else None

    def close_in(self, play: Play) -> Melee | None:
        state, unit, target = play.state, self.unit, self.target
        if not self.alone:
            self.measure(state)
        if not self.rushes:
            return None
        unit.in_line = False
        for rush in self.rushes:
            go(state, rush.figure, rush.route)
        play.tell(Charged("8.1", unit.id, target.id, len([rush for rush in self.rushes if rush.contact])))
        play.tell(Moved("8.1", unit.id, "charge", tuple([r.route.step(r.figure.number) for r in self.rushes])))
        return self.melee


def _stairs_held(state: State, place: Place, target: Unit) -> bool:
    """8.1: a man of another unit stands at the other end of the only stairs, and none of the target does."""
    building = place.building
    if building is None or building.only_stairs is None:
        return False
    stairs, levels = building.only_stairs, [foe.place.level for foe in target.figures if foe.place.building is building]
    guards = [
        figure
        for figure in state.figures()
        if figure.spec.side == target.spec.side
        and figure.place.level in levels
        and floors_meet(state, place, figure.place)
        and within(distance(figure.place.at, stairs) - figure.place.radius, building.rules.at_opening)
    ]
    return bool(guards) and not any(guard.spec is target.spec for guard in guards)


def _in_one_room(state: State, one: Place, other: Place) -> bool:
    building = one.building
    return building is not None and one.shares_room(other) and in_one_part(state, building, one.at, other.at)


def _knows_of(state: State, unit: Unit, target: Unit) -> bool:
    up_against = any(is_up_against(state, figure.place, foe.place) for figure in unit.figures for foe in target.figures)
    return up_against or unit_spots(state, unit, target)


def _why_not(state: State, unit: Unit, chargers: list[Figure], target: Unit, gap: float) -> Refusal:
    """The real obstacle, for the charger who is nearest."""
    move, foes = unit.spec.profile.move, [foe.place for foe in target.figures]
    for figure in chargers:
        building = figure.place.building
        if (
            building is not None
            and building.only_stairs is not None
            and any(floors_meet(state, figure.place, foe) for foe in foes)
        ):
            inches = distance(figure.place.at, building.only_stairs)
            if not within(inches, move):
                return Refusal("8.1", "charge_stairs_far", target=target.id, inches=inches, limit=move)
    if any(_stairs_held(state, figure.place, target) for figure in chargers):
        return Refusal("8.1", "charge_held", target=target.id)
    if all(foe.level for foe in foes) and not any(f.place.building is foe.building for f in chargers for foe in foes):
        return Refusal("8.1", "charge_upstairs", target=target.id)
    if not any(figure.place.level == foe.level for figure in chargers for foe in foes):
        if all(foe.building is not None and any(f.place.building is foe.building for f in chargers) for foe in foes):
            return Refusal("8.1", "charge_floors", target=target.id)
    if not within(gap, move):
        return Refusal("8.1", "charge_short", unit=unit.id, target=target.id, inches=gap, limit=move)
    first = min(chargers, key=lambda figure: min([figure.place.gap(foe) for foe in foes]))
    approach = Approach(state, unit, [first], target)
    route, has_room = approach.long_way(first)
    if route is not None and not within(route.cost, move):
        tolls = route.cost - route.length
        return Refusal("8.1", "charge_slowed", target=target.id, inches=route.cost, penalties=tolls, limit=move)
    if len(approach.ground.held) > len(approach.holders):
        return Refusal("8.1", "charge_held", target=target.id)
    walled_off = all(not first.place.shares_room(foe) or barred_between(state, first.place.at, foe.at) for foe in foes)
    return Refusal("8.1", "charge_barred" if has_room or walled_off else "charge_no_room", target=target.id)


def measure_charge(state: State, unit: Unit, chargers: list[Figure], target: Unit) -> MeasuredCharge:
    move = unit.spec.profile.move
    gap = 1e9
    for figure in chargers:
        gap = min(gap, figure.place.gap(nearest_to(target.figures, figure.place.at).place))
    if not _knows_of(state, unit, target):
        houses = [figure.place.building for figure in chargers if figure.place.building is not None]
        if all(foe.place.building in houses for foe in target.figures):
            raise Refusal("8.1", "charge_floors", target=target.id)
        if all(foe.place.level and foe.place.building not in houses for foe in target.figures):
            raise Refusal("8.1", "charge_upstairs", target=target.id)
        raise Refusal("8.1", "charge_unseen" if unit_sees(state, unit, target) else "no_sight", target=target.id)
    indoors = any(figure.place.building is not None or figure.boat >= 0 for figure in chargers)
    task = MeasuredCharge(state, unit, chargers, target) if indoors or within(gap, move + THROUGH_A_WALL) else None
    if task is None or task.melee is None:
        raise _why_not(state, unit, chargers, target, gap)
    return task
