"""6.1: who is ready to fire, and the facts of each shot."""

from powderhorn.model.dice import Need
from powderhorn.model.errors import Refusal, Why
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.needs import need_to_hit, need_to_kill


class Aim:
    """The facts of one shot. The `eye` is the shooter's place, or his gun's."""

    def __init__(self, state: State, shooter: Figure, eye: Place, target: Figure, inches: float, cover: str) -> None:
        self.shooter = shooter
        self.eye = eye
        self.target = target
        self.inches = inches
        self.cover = cover
        self.at_line = state.unit_of(target).in_line  # as the action began (5.5)

    def ranges(self) -> dict[int, float]:
        """To each figure of the target's unit that he could fire at, by its number."""
        raise NotImplementedError

    def could_fire_at(self, figure: Figure) -> bool:
        return figure.number in self.ranges()

    def to_hit(self, state: State, weapon: Weapon, volley: bool = False) -> Need:
        shooter, target = self.shooter.spec.profile, self.target.spec.profile
        return need_to_hit(state.book, shooter, weapon, target, self.inches, self.cover, volley, self.at_line)

    def to_kill(self, state: State, weapon: Weapon) -> Need:
        return need_to_kill(state.book, weapon, self.inches)


class Firing:
    """Collects the aims of those who are able to fire one weapon, or one gun, at one unit."""

    def __init__(self, weapon: Weapon, gun: Gun | None) -> None:
        self.weapon = weapon
        self.gun = gun
        self.aims: list[Aim] = []

    def aim(self, shooter: Figure) -> Aim | None:
        raise NotImplementedError

    def refusal(self, shooter: Figure) -> Refusal:
        """Why he has no aim."""
        raise NotImplementedError

    def takes_aim(self, figure: Figure) -> bool:
        aim = None if unreadiness(figure, self.weapon) is not None else self.aim(figure)
        if aim is not None:
            self.aims.append(aim)
        return aim is not None

    def why_not(self, figure: Figure) -> Refusal | None:
        return None if self.takes_aim(figure) else not_ready(figure, self.weapon) or self.refusal(figure)


def unreadiness(figure: Figure, weapon: Weapon) -> Why | None:
    if figure.spec.mixed and not figure.profile.carries(weapon):
        return "not_carried"
    if figure.load:
        return "carrying"
    if weapon.markers and figure.reload:
        return "unloaded"
    if weapon.one_use and weapon.name in figure.spent:
        return "used_up"
    return "not_primed" if weapon.blast and not figure.fuse else None


def not_ready(figure: Figure, weapon: Weapon) -> Refusal | None:
    why = unreadiness(figure, weapon)
    if why == "not_carried":
        return Refusal("6.10", "not_carried", figure=figure.id, weapon=weapon.name)
    if why == "carrying":
        return Refusal("12.9", "carrying", figure=figure.id)
    if why == "used_up":
        return Refusal("6.6", "used_up", figure=figure.id, weapon=weapon.name)
    if why == "unloaded":
        return Refusal("6.4", "unloaded", figure=figure.id)
    return None if why is None else Refusal("6.9", "not_primed", figure=figure.id)


def enemy_target(state: State, unit: Unit, name: str, rule: str) -> Unit:
    """The enemy unit of that name, if it is there to be attacked."""
    target = state.unit(name)
    if target.spec.side == unit.spec.side:
        raise Refusal(rule, "friendly", target=name)
    if not target.figures or target.spec.marker:
        raise Refusal("4.6" if target.spec.marker or target.status == "hidden" else rule, "not_on_table", unit=name)
    return target
