"""10.1, 10.4 and 7.8: firing a gun at figures, buildings and boats."""

from typing import Final

from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Point, ahead, direction, distance_to_segment, in_arc, shifted, within
from powderhorn.model.dice import Modifier, total
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Bombarded
from powderhorn.model.orders import Shoot
from powderhorn.model.rulebook import BuildingRules
from powderhorn.model.scenery import Building, Section
from powderhorn.model.state import Boat, Figure, Gun, State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.buildings.doors import bring_down, section_number, sink
from powderhorn.rules.guns.serving import rule_of, take_at_gun, take_gunners, usable_gun
from powderhorn.rules.jobs import FIRE, Hands, Task
from powderhorn.rules.moving.boats import hull
from powderhorn.rules.moving.reach import first_stop
from powderhorn.rules.needs import bombard_modifiers, bombard_result
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks, kill
from powderhorn.rules.seeing.cover import blocks
from powderhorn.rules.seeing.hiding import markers, reveal
from powderhorn.rules.seeing.sight import is_clear, looks_out, viewpoints
from powderhorn.rules.seeing.spotting import marks_of
from powderhorn.rules.shooting.aiming import Aim, Sights
from powderhorn.rules.shooting.small_arms import Sweep, Volley, can_work

SHOTS: Final = ("round_shot", "canister")


def _man_the_gun(state: State, hands: Hands, job: Shoot, gun: Gun) -> list[Figure]:
    if gun.reload:
        raise Refusal(rule_of(gun), "gun_unloaded", subject=gun.spec.id)
    if gun.limbered:
        raise Refusal("10.2", "limbered", subject=gun.spec.id)
    if gun.spec.kind.artillery:
        return take_gunners(state, hands, job, gun, state.book.artillery.gunners)
    hands.handle(gun.spec.id, "10.1")
    return take_at_gun(state, hands, job, gun, 1)


def check_gunfire(state: State, hands: Hands, job: Shoot, name: str, target: Unit) -> Task:
    gun = usable_gun(state, name)
    kind = gun.spec.kind
    if job.weapon is not None and job.weapon not in SHOTS:
        raise InputError("shot", str(job.weapon), list(SHOTS))
    canister = job.weapon == "canister"
    if canister and not kind.canister_dice:
        raise Refusal("10.4", "no_canister", subject=name)
    crew = _man_the_gun(state, hands, job, gun)
    weapon = kind.canister if canister else kind.shot
    sights = Sights(state, crew[0], weapon, marks_of(state, target), hands.room.full, gun)
    aim = hands.room.admit(sights)
    if aim is None:
        raise sights.refusal()
    if kind.artillery and not canister:
        task: Volley = RoundShot(hands.unit, target, weapon, [aim], gun)
    else:
        task = Volley(hands.unit, target, weapon, [aim] * (kind.canister_dice if canister else 1), gun)
    task.figures = crew
    return task


class RoundShot(Volley):
    """On a hit the ball runs on, and every figure that it touches rolls to be killed."""

    def sweeps(self, state: State) -> list[Sweep]:
        assert self.gun is not None
        aim, dice = self.aims[0], self.gun.spec.kind.bounce_dice
        longest = _Run(state, aim, 6.0 * dice)
        in_line = [figure for figure in state.figures() if longest.touches(figure.place)]
        reaches: list[tuple[int, list[Figure]]] = []
        for inches, ways in enumerate(_ways_to_roll(dice)):
            if ways:
                run = _Run(state, aim, float(inches)) if len(in_line) > 1 else longest
                touched = [figure for figure in in_line if run.touches(figure.place)]
                if reaches and len(reaches[-1][1]) == len(touched):
                    ways += reaches.pop()[0]
                reaches.append((ways, touched))
        return [Sweep(self.to_hit(state)[0], aim.to_kill(state, self.weapon), reaches)]

    def perform(self, play: Play, shocks: Shocks) -> None:
        state, aim = play.state, self.aims[0]
        assert self.gun is not None
        hits = play.roll("hit", self.unit, self.to_hit(state))
        if not hits[0].success:
            self.report(play, hits, (), ())
            return
        bounce = tuple([play.dice.d6("bounce", self.unit.id) for _ in range(self.gun.spec.kind.bounce_dice)])
        run = _Run(state, aim, float(sum(bounce)))
        for marker in markers(state):
            if run.touches(marker.figures[0].place):
                reveal(play, marker)
        touched = [figure for figure in state.figures() if run.touches(figure.place)]
        touched.sort(key=lambda figure: figure.spec is not aim.target.spec)  # 1.2: within a unit, by number
        kills = play.roll("kill", self.unit, [aim.to_kill(state, self.weapon)] * len(touched))
        self.report(play, hits, kills, bounce)
        killed = [figure for figure, roll in zip(touched, kills, strict=True) if roll.success]
        _shake(state, killed, self.unit, shocks)
        kill(play, killed, "shot", "10.4", shocks)


def _ways_to_roll(dice: int) -> list[int]:
    """By the total of so many d6."""
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(score - 6, 0) : score]) for score in range(len(ways) + 6)]
    return ways


def _shake(state: State, killed: list[Figure], crew: Unit, shocks: Shocks) -> None:
    """11.1, 11.3: these are losses from artillery."""
    for figure in killed:
        shock = shocks.note_loss(state.unit_of(figure), crew)
        shock.shaken = True
        shock.blast_only = False


class _Run:
    """The ball's way: so far beyond the target's base, or to the first heavy cover or building."""

    def __init__(self, state: State, aim: Aim, inches: float) -> None:
        self.start = start = aim.target.place
        self.way = direction(aim.eye.at, start.at)
        inches += start.radius
        # It is looked for a little further on, to shelter a base that overhangs the wall.
        farthest = shifted(start.at, self.way, inches + state.book.bases.rider)
        self.stopped_at = 0.0 if start.building is not None else _first_stop(state, start.at, farthest)
        self.end = shifted(start.at, self.way, min(inches, self.stopped_at))

    def touches(self, place: Place) -> bool:
        start = self.start
        if place is start:
            return True
        exposed = 0.0 < ahead(start.at, self.way, place.at) <= self.stopped_at and place.shares_room(start)
        return exposed and within(distance_to_segment(place.at, start.at, self.end), place.radius)


def _first_stop(state: State, a: Point, b: Point) -> float:
    stops = [first_stop(state, a, b)]
    for building in state.table.building_index.near(a, b):
        span = building.box.span(a, b)
        if span is not None and blocks(state, building, a, b):
            stops.append(span[0])
    return min(stops)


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
            killed = bring_down(play, self.building, [self.section], "7.9" if self.number else "7.8", shocks)
            _shake(play.state, killed, self.unit, shocks)


class AtBoat(Bombardment):
    def __init__(self, unit: Unit, crew: list[Figure], gun: Gun, boat: Boat, rules: BuildingRules) -> None:
        super().__init__(unit, crew, gun, boat.at, boat.spec.id, rules)
        self.boat = boat

    def bonus(self, state: State) -> int:
        return self.boat.damage

    def suffer(self, play: Play, bonus: int, destroyed: bool, shocks: Shocks) -> None:
        self.boat.damage = bonus
        if destroyed:
            _shake(play.state, play.state.aboard(self.boat), self.unit, shocks)
            sink(play, self.boat, shocks)


def _battering_gun(state: State, job: Shoot, name: str | None) -> Gun:
    gun = None if name is None else usable_gun(state, name)
    if gun is None or not gun.spec.kind.artillery or job.weapon == "canister":
        raise Refusal("7.8", "small_arms", subject=job.target)
    return gun


def check_bombard(state: State, hands: Hands, job: Shoot, name: str | None, building: Building) -> Task:
    """At the named section, or else the nearest that the gun bears on."""
    if job.section is not None and not 1 <= job.section <= len(building.sections):
        known = [f"{building.id}.{section.number}" for section in building.sections]
        raise InputError("section", f"{building.id}.{job.section}", known)
    gun = _battering_gun(state, job, name)
    standing = [s for s in building.sections if s.index not in state.layout.ruins and job.section in (None, s.number)]
    if not standing:
        raise Refusal("7.10", "destroyed", subject=building.id)
    crew = _man_the_gun(state, hands, job, gun)
    standing.sort(key=lambda section: round(section.box.distance(gun.place.at), 3))
    refusals: list[Refusal] = []
    for section in standing:
        refusal = _cannot_bear(state, gun, building.id, section.box, building.box)
        if refusal is None:
            return AtBuilding(hands.unit, crew, gun, building, section)
        refusals.append(refusal)
    raise refusals[0]


def check_bombard_boat(state: State, hands: Hands, job: Shoot, name: str | None, boat: Boat) -> Task:
    gun = _battering_gun(state, job, name)
    if boat.sunk:
        raise Refusal("5.6", "destroyed", subject=boat.spec.id)
    crew = _man_the_gun(state, hands, job, gun)
    refusal = _cannot_bear(state, gun, boat.spec.id, hull(state, boat), hull(state, boat))
    if refusal is not None:
        raise refusal
    return AtBoat(hands.unit, crew, gun, boat, state.book.buildings[boat.spec.kind.material])


def _cannot_bear(state: State, gun: Gun, name: str, part: Box, whole: Box) -> Refusal | None:
    """10.4: a building needs only sight and range. Its own walls don't hide a section."""
    eye = gun.place
    shot = gun.spec.kind.shot
    inches = part.distance(eye.at) - eye.radius
    if not within(inches, shot.range):
        return Refusal("10.3", "out_of_range", target=name, inches=inches, limit=shot.range, weapon=shot.name)
    half_arc = state.book.artillery.half_arc
    points = [p for p in [part.nearest(eye.at), part.centre, *part.corners] if in_arc(eye.at, gun.facing, half_arc, p)]
    if not points:
        return Refusal("10.2", "outside_arc", target=name, degrees=half_arc)
    for a, opening in viewpoints(state, eye):
        for p in points:
            span = whole.span(a, p, -0.0005)
            wall = p if span is None else shifted(a, direction(a, p), span[0])
            if looks_out(eye, opening, wall) and is_clear(state, eye, Place(wall, 0, 0.0), a, wall, False):
                return None
    return Refusal("4.1", "no_sight", target=name)
