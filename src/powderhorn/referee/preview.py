"""What an order would do, before any die is rolled. Its needs are those that the referee will roll against."""

from dataclasses import dataclass

from powderhorn.geometry.plane import Point
from powderhorn.model.dice import Dice, Modifier, Need, total
from powderhorn.model.events import Step
from powderhorn.model.state import State, Unit
from powderhorn.referee.actions import check_jobs
from powderhorn.referee.checks import Checked
from powderhorn.referee.expected import expected_losses, hit_chance
from powderhorn.rules.buildings.fire import Torching
from powderhorn.rules.guns.bombarding import Bombardment
from powderhorn.rules.jobs import CHARGE, FIRE
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.melee.measured_charge import MeasuredCharge
from powderhorn.rules.moving.movement import go
from powderhorn.rules.needs import reaction_result, reaction_score, rolls_d3, tests_when_charged
from powderhorn.rules.play import Play, rerolls_ones
from powderhorn.rules.reaction.losses import Shock, Shocks, in_blast
from powderhorn.rules.reaction.tests import modifiers_of_test
from powderhorn.rules.shooting.small_arms import Volley, discharge


@dataclass(frozen=True)
class Shot:
    figure: int
    target: str  # a figure's id
    weapon: str
    line: tuple[Point, Point]
    inches: float
    cover: str
    hit: Need
    kill: Need
    blast: tuple[str, ...]  # the figures that a grenade would catch
    rerolls_ones: bool = False  # to hit (1.3)

    @property
    def chance(self) -> float:
        """Of killing the figure fired at."""
        return hit_chance(self.hit, self.rerolls_ones) * self.kill.chances / 36.0


@dataclass(frozen=True)
class Fight:
    """A charge's first round. `stands` is on how many faces of the die the target stays to fight."""

    target: str
    test: tuple[Modifier, ...] | None
    halved: bool
    stands: int
    attacks: tuple[Need, ...]
    their_save: Need
    their_attacks: tuple[Need, ...]
    save: Need


@dataclass(frozen=True)
class Battering:
    target: str
    section: int
    modifiers: tuple[Modifier, ...]
    destroyed_at: int


@dataclass(frozen=True)
class Kindling:
    building: str
    added: int
    fire: int
    lights_at: int


@dataclass(frozen=True)
class Preview:
    busy: tuple[int, ...]  # the figures that get a job
    steps: tuple[Step, ...]  # figure 0 is a gun or a boat
    shots: tuple[Shot, ...]
    fight: Fight | None
    batterings: tuple[Battering, ...]
    kindlings: tuple[Kindling, ...]
    reveals: bool
    expected_kills: float = 0.0  # enemy figures, to its shots and throws


def preview(checked: Checked) -> Preview:
    state = checked.state
    steps = [Step(number, (place.at,), place.level) for number, place in enumerate(checked.places, 1)]
    shots: list[Shot] = []
    fight: Fight | None = None
    batterings: list[Battering] = []
    kindlings: list[Kindling] = []
    for task in checked.tasks:
        steps += task.steps()
        if isinstance(task, Volley):
            shots += shots_of(state, task)
        elif isinstance(task, MeasuredCharge):
            before, charge = before_charge(checked, task)
            steps += [rush.route.step(rush.figure.number) for rush in charge.rushes]
            fight = None if charge.melee is None else fight_of(before, charge)
        elif isinstance(task, Bombardment):
            batterings.append(Battering(task.name, task.number, task.modifiers(state), task.rules.destroyed_at))
        elif isinstance(task, Torching):
            building, added = task.building, len(task.figures)
            kindlings.append(Kindling(building.id, added, state.fire[building.index] + added, building.lights_at))
    busy = tuple(sorted({number for task in checked.tasks for number in task.numbers()}))
    kills = _expected_kills(state, [task for task in checked.tasks if isinstance(task, Volley)])
    return Preview(busy, tuple(steps), tuple(shots), fight, tuple(batterings), tuple(kindlings), checked.reveals, kills)


def _expected_kills(state: State, volleys: list[Volley]) -> float:
    kills = 0.0
    for index, losses in expected_losses(state, volleys).items():
        if state.units[index].spec.side != volleys[0].unit.spec.side:
            kills += losses
    return kills


def shots_of(state: State, volley: Volley) -> list[Shot]:
    weapon = volley.weapon
    return [
        Shot(
            aim.shooter.number,
            aim.target.id,
            weapon.name,
            (aim.eye.at, aim.target.place.at),
            aim.inches,
            aim.cover,
            hit,
            aim.to_kill(state, weapon),
            tuple([f.id for f in in_blast(state, aim.target.place, weapon.blast)]) if weapon.blast else (),
            rerolls_ones("hit", volley.unit),
        )
        for aim, hit in zip(volley.aims, volley.to_hit(state), strict=True)
    ]


def before_charge(checked: Checked, charge: MeasuredCharge) -> tuple[State, MeasuredCharge]:
    """The table and the charge once the action's other jobs are done, if its fire kills nobody."""
    if charge.alone:
        return checked.state, charge
    play = Play(MapFacts(checked.state.copy()), Dice(b""))
    state = play.state
    tasks = check_jobs(MapFacts(state), state.units[charge.unit.spec.index], checked.jobs)
    charge = next(task for task in tasks if isinstance(task, MeasuredCharge))
    for task in tasks:
        if isinstance(task, Volley):
            discharge(state, task.unit, task.figures, task.weapon, task.gun)
            for figure in task.figures if task.weapon.blast else []:
                figure.fuse = 0
    others = sorted([task for task in tasks if FIRE < task.stage < CHARGE], key=lambda task: task.stage)
    for task in others:
        task.perform(play, Shocks())
    if others:
        charge.measure(state)
    return state, charge


def after_charge(state: State, charge: MeasuredCharge) -> tuple[State, Unit, Unit]:
    """A copy with the chargers where they will stand; and in it, their unit and its target."""
    after = state.copy()
    unit, target = after.units[charge.unit.spec.index], after.units[charge.target.spec.index]
    unit.in_line = False
    for rush in charge.rushes:
        go(after, unit.figures[charge.unit.figures.index(rush.figure)], rush.route)
    return after, unit, target


def fight_of(state: State, charge: MeasuredCharge) -> Fight:
    assert charge.melee is not None
    after, unit, target = after_charge(state, charge)
    melee = charge.melee.between(unit, target)
    book, profile = state.book, target.spec.profile
    halved = rolls_d3(book, profile, len(target.figures))
    test: tuple[Modifier, ...] | None = None
    stands = 6
    if tests_when_charged(book, len(target.figures), len(unit.figures)):
        test = modifiers_of_test(MapFacts(after), target, "charge", Shock(unit))
        scores = [reaction_score(die, halved, total(test)) for die in range(1, 7)]
        stands = len([score for score in scores if reaction_result(book, profile, score) == "none"])
    attacks, answers = melee.attacks(after, unit, True), melee.attacks(after, target, True)
    return Fight(
        target.id,
        test,
        halved,
        stands,
        tuple(attacks),
        melee.save(after, target),
        tuple(answers),
        melee.save(after, unit),
    )
