"""8.2: who can get at whom in a melee. One that a wall, a floor or a palisade cuts off takes no part in it."""

from powderhorn.model.state import Figure, State, Unit, centre_of, spread_of
from powderhorn.model.table import Place
from powderhorn.rules.buildings.ruins import in_one_part
from powderhorn.rules.melee.contact import Rush
from powderhorn.rules.moving.reach import floors_meet, nothing_between
from powderhorn.rules.seeing.cover import blocks


class Engagement:
    """Each charger who fights has made a contact with a foe. It notes which contacts every figure can get to."""

    def __init__(self, state: State, chargers: Unit, charged: Unit, rushes: list[Rush]) -> None:
        self.chargers = chargers
        self.charged = charged
        self._contacts: dict[str, set[int]] = {}  # by figure; empty if nothing stands between any of them
        everyone = chargers.figures + charged.figures
        if _in_the_open(state, everyone):
            return
        self._contacts = {figure.id: set() for figure in everyone}
        for i, rush in enumerate(rushes):
            post = state.table.place(rush.route.end, rush.route.level, rush.figure.place.radius)
            foes = [f.place for f in charged.figures if floors_meet(state, post, f.place)]
            if rush.foe is not None:
                foes = [rush.foe.place]
            for unit, own, others in [(chargers, [post], foes), (charged, foes, [post])]:
                for figure in unit.figures:
                    if _joins(state, figure.place, own, others):
                        self._contacts[figure.id].add(i)

    def holding(self, unit: Unit, gone: set[int]) -> Unit | None:
        """The enemy that a unit is in melee with, unless that is wiped out or among those `gone`."""
        enemy = self.charged if unit is self.chargers else self.chargers if unit is self.charged else None
        return enemy if enemy is not None and enemy.figures and enemy.spec.index not in gone else None

    def engaged(self, unit: Unit) -> list[Figure]:
        """Those of one of the two units who can strike and fall."""
        return self.facing(unit.figures, (self.charged if unit is self.chargers else self.chargers).figures)

    def facing(self, figures: list[Figure], enemies: list[Figure]) -> list[Figure]:
        """Those of the figures who can get to a contact that one of these enemies can."""
        if not self._contacts:
            return figures if enemies else []
        held: set[int] = set()
        for enemy in enemies:
            held |= self._contacts[enemy.id]
        return [figure for figure in figures if self._contacts[figure.id] & held]


def _in_the_open(state: State, figures: list[Figure]) -> bool:
    centre = centre_of(figures)
    spread, table = spread_of(figures, centre), state.table
    return not (table.building_index.near(centre, centre, spread) or table.palisade_index.near(centre, centre, spread))


def _joins(state: State, place: Place, comrades: list[Place], enemies: list[Place]) -> bool:
    if any(_straight_to(state, place, other) for other in comrades + enemies):
        return True
    unshut = [opening.index for opening in place.openings if state.layout.is_open(opening)]
    return any(opening.index in unshut for enemy in enemies for opening in enemy.openings)


def _straight_to(state: State, place: Place, other: Place) -> bool:
    if not nothing_between(state, place, other):
        return False
    a, b = place.at, other.at
    if place.building is not None:
        return in_one_part(state, place.building, a, b)
    return not any(blocks(state, building, a, b) for building in state.table.building_index.near(a, b))
