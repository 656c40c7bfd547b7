"""6.10: a unit of mixed weapons fires, or throws, each figure with his own."""

from powderhorn.model.errors import Refusal
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import Weapon
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.state import Figure, Unit
from powderhorn.rules.jobs import ActionCheck
from powderhorn.rules.shooting.shots import Firing


def own_weapon(profile: Profile, thrown: bool = False) -> Weapon | None:
    """The first that he can fire, or the first that he can throw. A grenade is used only when it is named."""
    for weapon in profile.weapons:
        if weapon.thrown if thrown else weapon.range and not weapon.blast:
            return weapon
    return None


def own_weapons(spec: UnitSpec, thrown: bool = False) -> list[Weapon]:
    """Each kind once."""
    weapons: list[Weapon] = []
    for each in spec.contingents:
        weapon = own_weapon(each.profile, thrown)
        if weapon is not None and weapon not in weapons:
            weapons.append(weapon)
    return weapons


def weapons_left(unit: Unit) -> list[Weapon]:
    """Those that have not fallen with their bearers."""
    if not unit.spec.mixed:
        return list(unit.spec.profile.weapons)
    return [weapon for weapon in unit.spec.weapons if any(f.profile.carries(weapon) for f in unit.figures)]


def fires_several(unit: Unit) -> bool:
    """Whether those who are left would not all fire the same kind of weapon."""
    if not unit.spec.mixed:
        return False
    return len({weapon.name for f in unit.figures if (weapon := own_weapon(f.profile)) is not None}) > 1


class OwnFirings:
    """Collects the aims of one job at one unit, with a `Firing` for each kind of weapon."""

    def __init__(self, action: ActionCheck, target: Unit, thrown: bool = False) -> None:
        self.thrown = thrown
        weapons = own_weapons(action.unit.spec, thrown)
        self.firings = action.facts.firings(action, weapons, target.figures)

    def why_not(self, figure: Figure) -> Refusal | None:
        weapon = own_weapon(figure.profile, self.thrown)
        for firing in self.firings:
            if weapon is not None and firing.weapon.name == weapon.name:
                return firing.why_not(figure)
        return Refusal("6.10", "unarmed", figure=figure.id)

    def aimed(self) -> list[Firing]:
        return [firing for firing in self.firings if firing.aims]
