"""6.9: priming, throwing and the fuse. The blast itself is in losses.py, as any loss can set one off."""

from typing import Final

from powderhorn.model.dice import Need
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Worked
from powderhorn.model.orders import Job, Shoot
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.jobs import WORK, Hands, Task
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks, explode, in_blast
from powderhorn.rules.reaction.tests import take_tests
from powderhorn.rules.seeing.spotting import Mark
from powderhorn.rules.shooting.small_arms import Firing, Sweep, Volley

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
                explode(play, aim.shooter, aim.target.place, "thrown", shocks)


def cannot_prime(figure: Figure) -> Refusal | None:
    if figure.fuse:
        return Refusal("6.9", "already_primed", figure=figure.id)
    return None if figure.grenades else Refusal("6.9", "no_grenade", figure=figure.id)


def check_prime(hands: Hands, job: Job) -> Task:
    return Priming(WORK, hands.unit, hands.take(job, cannot_prime))


def check_discard(hands: Hands, job: Job) -> Task:
    figures = hands.take(job, lambda f: None if f.fuse else Refusal("6.9", "not_primed", figure=f.id))
    return Discarding(WORK, hands.unit, figures)


def check_lob(state: State, hands: Hands, job: Shoot, grenade: Weapon, target: Unit, figure: Figure | None) -> Task:
    """At the named figure, or else at the nearest of its unit."""
    firing = Firing(state, hands, grenade, target)
    if figure is not None:
        firing.marks = [Mark(state, figure)]
    hands.take(job, firing.why_not)
    return Lobbing(hands.unit, target, grenade, firing.aims)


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
            explode(play, figure, figure.place, "fuse", shocks)
    take_tests(play, shocks)
