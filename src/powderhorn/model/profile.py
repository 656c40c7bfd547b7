"""1.3: what one figure of a unit is and carries."""

from dataclasses import dataclass, replace
from typing import cast

from powderhorn.model.dice import Modifier, Reason
from powderhorn.model.rulebook import Rulebook, Weapon
from powderhorn.model.traits import EVERY_TRAIT, Ability, Bonus, Modified


@dataclass(init=False, unsafe_hash=True)  # as in dice.py
class Profile:
    name: str
    troop_type: str
    reacts_as: str
    move: float
    shoot: int
    attack: int
    defence: int
    weapons: tuple[Weapon, ...]
    traits: frozenset[str]
    torches: bool
    radius: float
    points: int

    def __init__(
        self,
        name: str,
        troop_type: str,
        reacts_as: str,
        move: float,
        shoot: int,
        attack: int,
        defence: int,
        weapons: tuple[Weapon, ...],
        traits: frozenset[str],
        torches: bool,
        radius: float,
        points: int,
    ) -> None:
        self.name, self.troop_type, self.reacts_as, self.points = name, troop_type, reacts_as, points
        self.move, self.shoot, self.attack, self.defence = move, shoot, attack, defence
        self.weapons, self.traits, self.torches, self.radius = weapons, traits, torches, radius
        held = [trait for trait in EVERY_TRAIT if trait in traits]
        self._abilities = frozenset([ability for trait in held for ability in EVERY_TRAIT[trait].abilities])
        self._bonuses: list[tuple[str, Bonus]] = [
            (trait, bonus) for trait in held for bonus in EVERY_TRAIT[trait].bonuses
        ]
        self.officer: bool = self.can("lead")
        self.cavalry: bool = self.can("ride")
        self.civilian: bool = troop_type == "civilian"

    def can(self, ability: Ability) -> bool:
        return ability in self._abilities

    def bonuses(self, book: Rulebook, to: Modified) -> tuple[Modifier, ...]:
        """Those that are not zero."""
        found: tuple[Modifier, ...] = ()
        for trait, bonus in self._bonuses:
            if bonus.to == to and bonus.by(book):
                found = (*found, Modifier(bonus.by(book), cast(Reason, trait), bonus.rule))
        return found

    def with_talent(self, talent: str) -> "Profile":
        """13.2"""
        return replace(self, move=self.move + EVERY_TRAIT[talent].move, traits=self.traits | {talent})

    def carries(self, weapon: Weapon) -> bool:
        return any(own.name == weapon.name for own in self.weapons)

    @property
    def grenade(self) -> Weapon | None:
        return grenade_among(self.weapons)


def grenade_among(weapons: tuple[Weapon, ...]) -> Weapon | None:
    for weapon in weapons:
        if weapon.blast > 0.0:
            return weapon
    return None


@dataclass(frozen=True)
class Contingent:
    """6.10: those of a unit's figures who are armed alike. Only their weapons and points differ from the others'."""

    first: int  # the number of its first figure
    size: int
    profile: Profile
