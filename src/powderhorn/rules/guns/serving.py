"""10.1 and 10.2: who may work a gun, and reloading, spiking and limbering it."""

from dataclasses import dataclass

from powderhorn.model.errors import Refusal
from powderhorn.model.events import Worked
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.jobs import WORK, ActionCheck, Job, Task
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.shooting.small_arms import can_work


def rule_of(gun: Gun) -> str:
    return "10.2" if gun.spec.kind.artillery else "10.1"


def is_crew(unit: Unit, gun: Gun) -> bool:
    return gun.spec.served_by(unit.spec)


def guns_at_hand(facts: Facts, unit: Unit) -> list[Gun]:
    return [g for g in facts.state.guns if g.usable and any(facts.is_at_gun(f, g) for f in unit.figures)]


def guns_worked(facts: Facts, unit: Unit) -> list[Gun]:
    return [gun for gun in guns_at_hand(facts, unit) if not gun.spec.kind.artillery or is_crew(unit, gun)]


def usable_gun(state: State, name: str) -> Gun:
    gun = state.gun(name)
    if gun.wrecked:
        raise Refusal("7.10", "destroyed", subject=name)
    if gun.spiked:
        raise Refusal("10.1", "spiked", subject=name)
    return gun


def take_at_gun(action: ActionCheck, gun: Gun, most: int) -> list[Figure]:
    def why_not(figure: Figure) -> Refusal | None:
        if action.facts.is_at_gun(figure, gun):
            return None
        return Refusal(rule_of(gun), "not_at_gun", figure=figure.id, subject=gun.spec.id)

    return action.take(why_not, most, rule_of(gun))


def take_gunners(action: ActionCheck, gun: Gun, least: int, all_hands: bool = False) -> list[Figure]:
    """10.2: its own gunners, at least `least` of them in contact. Those not needed stay free, unless named."""
    if not is_crew(action.unit, gun):
        raise Refusal("10.2", "not_crew", unit=action.unit.id, subject=gun.spec.id)
    action.handle(gun.spec.id, "10.2")
    gunners = take_at_gun(action, gun, -1 if all_hands or action.named is not None else least)
    if len(gunners) < least:
        raise Refusal("10.2", "few_gunners", subject=gun.spec.id, count=least)
    return gunners


class Serving(Task):
    """`job` is reload_gun, spike, limber or unlimber."""

    def __init__(self, unit: Unit, figures: list[Figure], gun: Gun, job: str) -> None:
        super().__init__(WORK, unit, figures)
        self.gun = gun
        self.job = job

    def can_be_done(self, state: State, hands: int) -> bool:
        return can_work(state, self.gun, hands) if self.job == "reload_gun" else hands > 0 and not self.gun.wrecked

    def perform(self, play: Play, shocks: Shocks) -> None:
        gun = self.gun
        if self.job == "reload_gun":
            gun.reload = max(gun.reload - (1 if gun.spec.kind.artillery else len(self.numbers())), 0)
        elif self.job == "spike":
            gun.spiked = True
        else:
            gun.limbered = self.job == "limber"
        play.tell(Worked(rule_of(gun), self.unit.id, self.job, self.numbers(), gun.spec.id))


def check_reload_gun(action: ActionCheck, name: str) -> Task:
    state = action.state
    gun = usable_gun(state, name)
    markers = action.left_of(name, gun.reload)
    if not markers:
        raise Refusal(rule_of(gun), "gun_loaded", subject=name)
    if gun.limbered:
        raise Refusal("10.2", "limbered", subject=name)
    if gun.spec.kind.artillery:
        return Serving(action.unit, take_gunners(action, gun, state.book.artillery.gunners), gun, "reload_gun")
    figures = take_at_gun(action, gun, markers)
    action.count(name, len(figures))
    return Serving(action.unit, figures, gun, "reload_gun")


@loosely_typed
@dataclass(frozen=True)
class Spike(Job):
    gun: str

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        return [Spike(gun.spec.id) for gun in guns_at_hand(facts, unit)]

    def check(self, action: ActionCheck) -> list[Task]:
        gun = usable_gun(action.state, self.gun)
        return [Serving(action.unit, take_at_gun(action, gun, 1 if action.named is None else -1), gun, "spike")]


def movable_gun(state: State, name: str) -> Gun:
    gun = usable_gun(state, name)
    if not gun.spec.kind.artillery or gun.spec.boat >= 0:
        raise Refusal("10.1", "gun_fixed", subject=name)
    return gun


@loosely_typed
@dataclass(frozen=True)
class Limber(Job):
    gun: str
    limbered: bool = True

    @classmethod
    def words(cls) -> dict[str, dict[str, bool]]:
        return {"limber": {"limbered": True}, "unlimber": {"limbered": False}}

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        return [Limber(gun.spec.id, not gun.limbered) for gun in guns_at_hand(facts, unit)]

    def check(self, action: ActionCheck) -> list[Task]:
        gun = movable_gun(action.state, self.gun)
        if gun.limbered == self.limbered:
            raise Refusal("10.2", "limbered" if gun.limbered else "unlimbered", subject=self.gun)
        return [Serving(action.unit, take_gunners(action, gun, 1), gun, "limber" if self.limbered else "unlimber")]
