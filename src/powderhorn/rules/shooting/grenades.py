"""6.9: priming, throwing and the fuse. The blast itself is in losses.py, as any loss can set one off."""

from dataclasses import dataclass
from typing import Final

from powderhorn.model.dice import Need
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Worked
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.jobs import WORK, ActionCheck, Job, Task
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks, explode, in_blast
from powderhorn.rules.reaction.tests import take_tests
from powderhorn.rules.shooting.small_arms import Sweep, Volley

FUSE: Final = 2  # it outlasts the end of this activation (or action), but not of the next


class Priming(Task):
    def perform(self, play: Play, shocks: Shocks) -> None:
        for figure in self.survivors():
            figure.grenades -= 1
            figure.fuse = FUSE
        play.tell(Worked("6.9", self.unit.id, "prime", self.numbers()))


class Discarding(Task):
    def perform(self, play: Play, shocks: Shocks) -> None:
        for figure in self.figures:
            figure.fuse = 0
        play.tell(Worked("6.9", self.unit.id, "discard", self.numbers()))


class Lobbing(Volley):
    def sweeps(self, state: State) -> list[Sweep]:
        weapon = self.weapon
        return [
            Sweep(hit, Need(weapon.lethality), [(1, in_blast(state, aim.target.place, weapon.blast))])
            for aim, hit in zip(self.aims, self.to_hit(state), strict=True)
        ]

    def perform(self, play: Play, shocks: Shocks) -> None:
        self.aims = [aim for aim in self.aims if aim.shooter.fuse]
        for figure in self.figures:
            figure.fuse = 0
        hits = play.roll("hit", self.unit, self.to_hit(play.state))
        self.report(play, hits, (), ())
        for aim, roll in zip(self.aims, hits, strict=True):
            if roll.success:
                explode(play, aim.shooter, aim.target, "thrown", shocks)


def cannot_prime(figure: Figure) -> Refusal | None:
    if figure.fuse:
        return Refusal("6.9", "already_primed", figure=figure.id)
    return None if figure.grenades else Refusal("6.9", "no_grenade", figure=figure.id)


@loosely_typed
@dataclass(frozen=True)
class Prime(Job):
    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        return [Prime()] if any(figure.grenades for figure in unit.figures) else []

    def check(self, action: ActionCheck) -> list[Task]:
        return [Priming(WORK, action.unit, action.take(cannot_prime))]


@loosely_typed
@dataclass(frozen=True)
class Discard(Job):
    """Throw a primed grenade harmlessly away."""

    @staticmethod
    def offers(unit: Unit, facts: Facts) -> list[Job]:
        return [Discard()] if any(figure.fuse for figure in unit.figures) else []

    def check(self, action: ActionCheck) -> list[Task]:
        figures = action.take(lambda f: None if f.fuse else Refusal("6.9", "not_primed", figure=f.id))
        return [Discarding(WORK, action.unit, figures)]


def check_lob(action: ActionCheck, grenade: Weapon, target: Unit, figure: Figure | None) -> Task:
    """At the named figure, or else at the nearest of its unit."""
    firing = action.facts.firing(action, grenade, target.figures if figure is None else [figure], None)
    action.take(firing.why_not)
    return Lobbing(action.unit, target, grenade, firing.aims)


def burn_down(figure: Figure) -> bool:
    """True if his time is up."""
    if figure.fuse > 1:
        figure.fuse -= 1
        return False
    return figure.fuse == 1


def burn_fuses(play: Play, unit: Unit, fuse: str) -> None:
    """An action (`next_action`) or an activation (`next_activation`) of the unit has ended."""
    if play.state.book.options.grenade_fuse != fuse:
        return
    shocks = Shocks()
    for figure in unit.figures.copy():
        if burn_down(figure):
            explode(play, figure, figure, "fuse", shocks)
    take_tests(play, shocks)


def fuses_running_out(state: State, unit: Unit) -> int:
    """How many of its grenades burst if it does nothing more on this card."""
    burns = unit.actions if state.book.options.grenade_fuse == "next_action" else int(unit.active)
    return len([figure for figure in unit.figures if 0 < figure.fuse <= burns])
