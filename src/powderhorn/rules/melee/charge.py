"""8.1: declaring a charge, and the charged unit's test."""

from dataclasses import dataclass

from powderhorn.model.errors import Refusal
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.jobs import CHARGE, ActionCheck, Job, Task
from powderhorn.rules.melee.fighters import Melee
from powderhorn.rules.melee.rounds import fight
from powderhorn.rules.moving.loads import drop_loads
from powderhorn.rules.needs import tests_when_charged
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock, Shocks
from powderhorn.rules.reaction.tests import react
from powderhorn.rules.shooting.own_weapons import weapons_left
from powderhorn.rules.shooting.shots import enemy_target
from powderhorn.rules.shooting.small_arms import check_throw


class Charging(Task):
    def __init__(self, unit: Unit, figures: list[Figure], target: Unit) -> None:
        super().__init__(CHARGE, unit, figures)
        self.target = target
        self.alone = True  # nothing else in the action can have changed the table since it was checked

    def close_in(self, play: Play) -> Melee | None:
        """Moves the chargers, and tells of it. None if they reach nobody."""
        raise NotImplementedError

    def perform(self, play: Play, shocks: Shocks) -> None:
        unit, target = self.unit, self.target
        drop_loads(play, self.survivors())
        melee = None if unit.spec.index in play.giving_way else self.close_in(play)
        if melee is None:
            return
        play.giving_way.discard(target.spec.index)
        tests = tests_when_charged(play.state.book, len(target.figures), len(unit.figures))
        if not tests or react(play, target, "charge", Shock(unit)):
            fight(play, melee)


@loosely_typed
@dataclass(frozen=True)
class Charge(Job):
    target: str
    throw: bool = False

    @staticmethod
    def offers_against(unit: Unit, enemy: Unit, facts: Facts) -> list[Job]:
        throws = any(weapon.thrown for weapon in weapons_left(unit))
        return [Charge(enemy.id, True), Charge(enemy.id)] if throws else [Charge(enemy.id)]

    def check_targets(self, state: State) -> None:
        state.unit(self.target)

    def check(self, action: ActionCheck) -> list[Task]:
        unit = action.unit
        target = enemy_target(action.state, unit, self.target, "8.1")
        if unit.spec.profile.civilian:
            raise Refusal("8.1", "civilians", unit=unit.id)
        charge = action.facts.charge(unit, action.take(lambda figure: None), target)
        return [*check_throw(action, charge.figures, self.target), charge] if self.throw else [charge]
