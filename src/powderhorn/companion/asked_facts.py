"""The rules' questions, answered by the players."""

from collections.abc import Callable

from powderhorn.companion.asked_tasks import AskedCharge, AskedFiring, AskedMove
from powderhorn.companion.conversation import Conversation
from powderhorn.companion.items import put_under_ruins
from powderhorn.companion.steps import Due, PlayerStep, Remark
from powderhorn.companion.survey import Survey
from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Point
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Moved
from powderhorn.model.goals.conditions import Condition, Trigger
from powderhorn.model.goals.notes import PUBLIC, keeper_of
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.rulebook import Weapon
from powderhorn.model.scenery import Building, Section
from powderhorn.model.state import Boat, Figure, Gun, Item, Unit
from powderhorn.model.table import Place
from powderhorn.rules.facts import Facts, Occasion, Surroundings
from powderhorn.rules.goals.judging import measured_parts
from powderhorn.rules.jobs import ActionCheck, Job, Task
from powderhorn.rules.melee.charge import Charging
from powderhorn.rules.melee.fighters import Melee
from powderhorn.rules.moving.leaving import exits_of, leads_out_by, ways_for
from powderhorn.rules.moving.move import Move
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock
from powderhorn.rules.reaction.tests import inspiring, officers_of, steadying_reach, unheeded_key
from powderhorn.rules.shooting.shots import Aim, Firing
from powderhorn.rules.winning import soldiers


class AskedFacts(Facts):
    """Whoever is given a job is taken to be where he can do it."""

    def __init__(self, talk: Conversation) -> None:
        super().__init__(talk.sheet.state)
        self.talk = talk
        self.sheet = talk.sheet
        self.answers = talk.answers
        self.drafted: list[tuple[Job, PlayerStep]] = []  # the jobs of the action, each with the step that gave it
        self.testing_by_hand = False
        self.melee: Melee | None = None  # the last that was fought
        self._lost_before_round: dict[str, int] = {}
        self.sees_every_order = False
        self.survey = Survey(self, talk)

    def turn_to(self, job: Job) -> None:
        self.answers.step = next(step for drafted, step in self.drafted if drafted is job)

    def goes_ahead(self, occasion: Occasion, subject: str) -> bool:
        state = self.state
        if occasion == "trigger" and keeper_of(subject) != PUBLIC:
            return True  # a plot's dice are rolled unseen
        if occasion == "spread":
            return self.talk.settles(Due("spread", subject), lambda: state.burning(state.scenario.building(subject)))
        return self.talk.settles(
            Due(occasion, subject), lambda: occasion != "reserve" or not state.unit(subject).figures
        )

    def tests(self, unit: Unit, occasion: str, shock: Shock) -> bool:
        def still_due() -> bool:
            if occasion == "losses":
                shock.losses += self.talk.corrected.pop(unit.id, 0)
                return bool(unit.figures) and shock.losses > 0
            return bool(unit.figures) and not (occasion == "melee" and self._no_longer_lost(unit, shock.cause))

        by_hand, self.testing_by_hand = self.testing_by_hand, False
        return by_hand or self.talk.settles(Due("test", unit.id, cause=occasion), still_due)

    def _no_longer_lost(self, unit: Unit, enemy: Unit | None) -> bool:
        """The round, by the losses as they have been corrected."""
        before = self._lost_before_round
        if enemy is None or not (self.talk.corrected and unit.id in before and enemy.id in before):
            return False
        return unit.lost - before[unit.id] <= enemy.lost - before[enemy.id]

    def fights(self, melee: Melee, number: int) -> bool:
        self.melee = melee
        due = Due("round", melee.chargers.id, melee.charged.id, number=number)
        fought = self.talk.settles(due, lambda: bool(melee.chargers.figures and melee.charged.figures))
        self.talk.corrected.clear()
        self._lost_before_round = {unit.id: unit.lost for unit in (melee.chargers, melee.charged)}
        return fought

    def is_at_gun(self, figure: Figure, gun: Gun) -> bool:
        return True

    def boats_near(self, unit: Unit) -> list[Boat]:
        return []

    def cannot_torch(self, figure: Figure, building: Building) -> Refusal | None:
        return None

    def _way_out(self, key: str, unit: Unit, ways: list[NamedPlace]) -> NamedPlace:
        """A way that only a secret opens is offered only on its side's own screen."""
        shown = exits_of(self.sheet.known_to(), unit.spec.side)
        return self.answers.place(
            key, [way for way in ways if self.answers.step.private or leads_out_by(way, shown)] or ways
        )

    def exit_of(self, figure: Figure, ways: list[NamedPlace]) -> NamedPlace | None:
        """All the figures of one job go the same way."""
        unit = self.state.unit_of(figure)
        way = self._way_out("target", unit, [way for each in unit.figures for way in ways_for(self.state, each)])
        return way if leads_out_by(way, ways) else None

    def is_beside(self, figure: Figure, item: Item) -> bool:
        return True

    def drive(self, unit: Unit, item: Item, to: Point) -> tuple[Point, ...]:
        return ()

    def exit_for_item(self, unit: Unit, item: Item, ways: list[NamedPlace]) -> NamedPlace | None:
        return self._way_out("cause", unit, ways)

    def move(self, unit: Unit, figures: list[Figure], job: Move) -> Task:
        return AskedMove(self.sheet, self.answers, unit, figures)

    def charge(self, unit: Unit, chargers: list[Figure], target: Unit) -> Charging:
        return AskedCharge(self.answers, unit, chargers, target)

    def retreat(self, play: Play, unit: Unit, result: str, cause: Unit | None, driven_out: bool) -> None:
        if unit.figures[0].boat < 0 and (driven_out or result == "flight" or self.is_in_fire(unit)):
            self.sheet.put_inside(unit, "")
        self.survey.moves[unit.spec.index] += 1
        play.tell(Moved("11.5", unit.id, result, ()))

    def fall_back(self, play: Play, unit: Unit, enemy: Unit) -> None:
        play.tell(Moved("8.6", unit.id, "fall_back", ()))

    def firing(self, action: ActionCheck, weapon: Weapon, targets: list[Figure], gun: Gun | None) -> Firing:
        return AskedFiring(self.state, self.answers, weapon, targets, gun, weapon.range)

    def firings(self, action: ActionCheck, weapons: list[Weapon], targets: list[Figure]) -> list[Firing]:
        reach = max([weapon.range for weapon in weapons])
        return [AskedFiring(self.state, self.answers, weapon, targets, None, reach) for weapon in weapons]

    def cannot_bear(self, gun: Gun, name: str, part: Box, whole: Box) -> Refusal | None:
        return None

    def _caught(self, likely: dict[str, int]) -> list[Figure]:
        units = [unit for unit in self.sheet.units if unit.figures]
        counts = {
            unit.id: self.answers.caught(unit.id, len(unit.figures), min(likely.get(unit.id, 0), len(unit.figures)))
            for unit in sorted(units, key=lambda unit: unit.id not in likely)
        }
        return [figure for unit in units for figure in unit.figures[: counts[unit.id]]]

    def in_blast(self, play: Play, owner: Unit, target: Unit, centre: Place, cause: str) -> list[Figure]:
        settled = self.talk.settles(Due("blast", owner.id, target.id, cause))
        return self._caught({target.id: int(cause != "fallen")}) if settled else []

    def in_way_of_ball(self, play: Play, aim: Aim, inches: int) -> list[Figure]:
        target = aim.target.spec.id
        settled = self.talk.settles(Due("ball", aim.shooter.spec.id, target, number=inches))
        return self._caught({target: 1}) if settled else []

    def under_ruins(self, play: Play, building: Building, sections: list[Section]) -> tuple[list[Figure], list[Gun]]:
        sheet, whole = self.sheet, self.state.layout.destroyed(building)
        settled = self.talk.settles(Due("wreck", building.id, cause="" if whole else "section"))
        likely = self._turned_out(building.id) if whole else {}
        if not settled:
            return [], []
        figures = self._caught(likely)
        guns = [gun for gun in self.state.guns if not gun.wrecked]
        began_there = [gun for gun in guns if any(not section.box.distance(gun.spec.at) for section in sections)]
        wrecked = [gun for gun in guns if self.answers.caught(gun.spec.id, 1, int(gun in began_there))]
        sheet.remarks += [Remark("wrecked", gun.spec.id) for gun in wrecked]
        put_under_ruins(self.state, self.answers, sections, figures)
        return figures, wrecked

    def aboard(self, boat: Boat) -> list[Figure]:
        settled = self.talk.settles(Due("sunk", boat.spec.id))
        likely = self._turned_out(boat.spec.id)
        return self._caught(likely) if settled else []

    def _turned_out(self, shelter: str) -> dict[str, int]:
        """The figures that were in it, by unit."""
        inside = [unit for unit in self.sheet.units if self.sheet.inside.get(unit.id) == shelter]
        for unit in inside:
            self.sheet.put_inside(unit, "")
        return {unit.id: len(unit.figures) for unit in inside}

    def surroundings(self, unit: Unit, enemy: Unit | None) -> Surroundings:
        ticked, state = self.answers.ticked, self.state
        officers = [each for each in state.troops(unit.spec.side) if each.spec.profile.officer and each is not unit]
        if any(self._leads_otherwise(officer) for officer in officers):
            near = [officer for officer in officers if ticked(f"officer.{officer.id}")]
        else:
            near = officers if officers and ticked("officer") else []
        near = [officer for officer in officers_of(state, unit) if officer in near]
        cover_counts = bool(unit.spec.profile.bonuses(state.book, "reaction_in_cover"))
        in_cover, unseen = cover_counts and ticked("in_cover"), enemy is not None and ticked("unseen")
        return Surroundings(bool(near), in_cover, unseen, inspiring(state, near))

    def _leads_otherwise(self, officer: Unit) -> bool:
        """So that it matters which officer is near. Any plot might make it so, and the question must not tell."""
        state = self.state
        plots = any(plot.officer == officer.spec.index for plot in state.scenario.plots)
        talented = steadying_reach(state.book, officer.spec) != state.book.reaction.officer_reach
        return plots or talented or inspiring(state, [officer]) is not None or state.noted(unheeded_key(officer)) > 0

    def is_in_fire(self, unit: Unit) -> bool:
        inside = self.sheet.inside.get(unit.id)
        return any(building.id == inside and self.state.burning(building) for building in self.state.table.buildings)

    def measure(self, condition: Condition) -> int:
        return self.survey.measure(condition)

    def stood_in(self, condition: Condition) -> list[int]:
        return self.survey.stood_in(condition)

    def has_held(self, ever: Condition, holds: Callable[[Condition], bool]) -> bool:
        return self.survey.has_held(ever) if measured_parts(self, ever) else holds(ever.parts[0])

    def puts_off(self, trigger: Trigger) -> bool:
        """Nobody is asked to measure after every action, nor to enter a move for the sake of a secret."""
        if trigger.when == "order":
            return trigger.condition is not None and bool(measured_parts(self, trigger.condition))
        return trigger.when in ("move", "wait") and trigger.keeper >= 0

    def turn_to_verdict(self) -> None:
        self.survey.is_over = True

    def near_centre(self, side: int) -> int:
        most = sum([len(unit.figures) for unit in soldiers(self.state, side)])
        settled = self.talk.settles(Due("centre", self.state.scenario.sides[side].id))
        return self.answers.count("count", 0, most, 0) if settled else 0
