"""8.2 to 8.5: who fights in a melee, and what each needs."""

from powderhorn.model.dice import Need
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.needs import fighters, need_to_attack, need_to_save, outreaches


def keeps_off(unit: Unit) -> bool:
    """8.5. Where only some have lances, the enemy gets in among the rest (6.10)."""
    if unit.spec.mixed:
        return all(outreaches(figure.profile) for figure in unit.figures)
    return outreaches(unit.spec.profile)


class Melee:
    """The facts of a fight in which everyone can get at everyone."""

    def __init__(
        self, chargers: Unit, charged: Unit, first: dict[int, bool], defended: bool, frontage: int | None
    ) -> None:
        self.chargers = chargers
        self.charged = charged
        self.first = first  # by number, the chargers who fight in round one, and whether each is hindered (8.4)
        self.defended = defended  # all of those are across an obstacle (8.3)
        self.frontage = frontage  # the most that fight on each side, if it is all through openings

    def engaged(self, state: State, unit: Unit) -> list[Figure]:
        """Those of one of the two units who can strike and fall."""
        return unit.figures if self.enemy_of(unit).figures else []

    def nearest(self, state: State, unit: Unit) -> list[Figure]:
        """8.3: the same, in the order that they fall."""
        return self.engaged(state, unit)

    def enemy_of(self, unit: Unit) -> Unit:
        return self.charged if unit is self.chargers else self.chargers

    def holding(self, unit: Unit, gone: set[int]) -> Unit | None:
        """The enemy that a unit is in this melee with, unless that is wiped out or among those `gone`."""
        enemy = self.enemy_of(unit)
        in_it = unit is self.chargers or unit is self.charged
        return enemy if in_it and enemy.figures and enemy.spec.index not in gone else None

    def front(self, state: State, unit: Unit, first_round: bool) -> list[Figure]:
        """8.2: who fights."""
        if first_round and unit is self.chargers:
            return [figure for figure in unit.figures if figure.number in self.first]
        nearest = self.nearest(state, unit)
        enemies = len(self.first) if first_round else len(self.engaged(state, self.enemy_of(unit)))
        count = fighters(state.book, len(nearest), enemies)
        nearest = nearest[: count if self.frontage is None else min(count, self.frontage)]
        return sorted(nearest, key=lambda figure: figure.number)

    def attacks(self, state: State, unit: Unit, first_round: bool) -> list[Need]:
        front = self.front(state, unit, first_round)
        if first_round and keeps_off(self.enemy_of(unit)):
            return []
        hindered = self.first if unit is self.chargers else {}
        return [
            need_to_attack(state.book, f.profile, first_round, f.spent, hindered.get(f.number, self.defended))
            for f in front
        ]

    def save(self, state: State, unit: Unit) -> Need:
        return need_to_save(state.book, unit.spec.profile, self.defended and unit is self.charged)
