"""8.1: declaring a charge, and the charged unit's test."""

from typing import Final

from powderhorn.geometry.plane import distance, full_steps, within
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Charged, Moved
from powderhorn.model.orders import Charge
from powderhorn.model.state import Figure, State, Unit, nearest_to
from powderhorn.rules.aiming import enemy_target
from powderhorn.rules.contact import Onset, Rush
from powderhorn.rules.jobs import CHARGE, Hands, Task
from powderhorn.rules.losses import Shock, Shocks
from powderhorn.rules.melee import Melee, fight
from powderhorn.rules.movement import go
from powderhorn.rules.needs import tests_when_charged
from powderhorn.rules.play import Play
from powderhorn.rules.reaction import react
from powderhorn.rules.routes import standing
from powderhorn.rules.spotting import unit_spots

THROUGH_A_WALL: Final = 3.0  # inches; an enemy who is fought at an opening may be so much farther than a Move


class Charging(Task):
    def __init__(self, state: State, unit: Unit, figures: list[Figure], target: Unit) -> None:
        super().__init__(CHARGE, unit, figures)
        self.target = target
        self.rushes: list[Rush] = []
        self.melee: Melee | None = None
        self.alone = True  # nothing else in the action can have changed the table since it was measured
        self.measure(state)

    def measure(self, state: State) -> None:
        chargers = self.survivors()
        self.rushes, self.melee = [], None
        if not chargers or not self.target.figures:
            return
        stairwell = self._by_the_stairs(chargers)
        if stairwell is not None:
            self.rushes, self.melee = stairwell.rushes, stairwell
            return
        onset = Onset(state, self.unit, chargers, self.target)
        self.rushes = [onset.rush(figure) for figure in chargers]
        fighting: list[Rush] = []
        for rush in self.rushes:  # 8.2: one figure for each half inch of an opening
            opening = rush.through
            room = opening is None or len([other for other in fighting if other.through is opening]) < opening.room
            if rush.contact and room:
                fighting.append(rush)
        if fighting:
            widths = {rush.through.index: rush.through.room for rush in fighting if rush.through is not None}
            all_through = all(rush.through is not None for rush in fighting)
            self.melee = Melee(self.unit, self.target, fighting, sum(widths.values()) if all_through else None)

    def _by_the_stairs(self, chargers: list[Figure]) -> Melee | None:
        """A charge at the next level is fought from where they stand, as if through an opening."""
        foes = [foe.place for foe in self.target.figures]
        if any(figure.place.shares_room(foe) for figure in chargers for foe in foes if foe.building is not None):
            return None
        rushes: list[Rush] = []
        frontage = 0
        for figure in chargers:
            place, building = figure.place, figure.place.building
            if building is None or not any(f.building is building and abs(f.level - place.level) == 1 for f in foes):
                continue
            stairs = building.only_stairs
            if stairs is None or within(distance(place.at, stairs), figure.spec.profile.move):
                rushes.append(Rush(figure, standing(place.at, place.level)))
                rushes[-1].contact = rushes[-1].across = True
                frontage = full_steps(building.rules.stairwell, building.rules.width_per_figure)
        return Melee(self.unit, self.target, rushes[:frontage], frontage) if frontage else None

    def perform(self, play: Play, shocks: Shocks) -> None:
        state, unit, target = play.state, self.unit, self.target
        if unit.spec.index in play.giving_way:
            return
        if not self.alone:
            self.measure(state)
        if not self.rushes:
            return
        unit.in_line = False
        for rush in self.rushes:
            go(state, rush.figure, rush.route)
        play.tell(Charged("8.1", unit.id, target.id, len([rush for rush in self.rushes if rush.contact])))
        play.tell(Moved("8.1", unit.id, "charge", tuple([r.route.step(r.figure.number) for r in self.rushes])))
        if self.melee is None:
            return
        play.giving_way.discard(target.spec.index)
        if tests_when_charged(state.book, len(target.figures), len(unit.figures)):
            if not react(play, target, "charge", Shock(unit)):
                return
        fight(play, self.melee)


def _knows_of(state: State, unit: Unit, target: Unit) -> bool:
    """Spotted; or behind a ground opening that the unit is at; or on the next level."""
    for figure in unit.figures:
        place = figure.place
        for foe in target.figures:
            building = foe.place.building
            if building is None:
                if any(opening in foe.place.openings for opening in place.openings):
                    return True  # on both sides of a shut door or gate
            elif place.building is building:
                if abs(place.level - foe.place.level) == 1:
                    return True
            elif foe.place.level == 0 and any(o.building == building.index and o.admits for o in place.openings):
                return True
    return unit_spots(state, unit, target)


def check_may_charge(unit: Unit) -> None:
    if unit.spec.profile.civilian:
        raise Refusal("8.1", "civilians", unit=unit.id)


def check_charge(state: State, hands: Hands, job: Charge) -> Charging:
    unit = hands.unit
    target = enemy_target(state, unit, job.target, "8.1")
    check_may_charge(unit)
    chargers = hands.take(job, lambda figure: None)
    move = unit.spec.profile.move
    gap = 1e9
    for figure in chargers:
        gap = min(gap, figure.place.gap(nearest_to(target.figures, figure.place.at).place))
    if not _knows_of(state, unit, target):
        raise Refusal("8.1", "charge_unseen", target=target.id)
    indoors = any(figure.place.building is not None or figure.boat >= 0 for figure in chargers)
    task = Charging(state, unit, chargers, target) if indoors or within(gap, move + THROUGH_A_WALL) else None
    if task is None or task.melee is None:
        if all(foe.place.level for foe in target.figures) and not any(figure.place.building for figure in chargers):
            raise Refusal("8.1", "charge_upstairs", target=target.id)
        raise Refusal("8.1", "charge_short", unit=unit.id, target=target.id, inches=gap, limit=move)
    return task
