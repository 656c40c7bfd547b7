"""8.2: who can get at whom in a melee. One that a wall, a floor or a palisade cuts off takes no part in it."""

from powderhorn.model.state import Figure, State, Unit, centre_of, spread_of
from powderhorn.model.table import Place
from powderhorn.rules.buildings.ruins import in_one_part
from powderhorn.rules.melee.contact import Rush
from powderhorn.rules.melee.fighters import Melee
from powderhorn.rules.moving.reach import floors_meet, nothing_between
from powderhorn.rules.seeing.cover import blocks


class Engagement:
    """Each charger who fights has made a contact with a foe. It notes which contacts every figure can get to."""

    def __init__(self, state: State, chargers: Unit, charged: Unit, rushes: list[Rush]) -> None:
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

    def facing(self, figures: list[Figure], enemies: list[Figure]) -> list[Figure]:
        """Those of the figures who can get to a contact that one of these enemies can."""
        if not self._contacts:
            return figures if enemies else []
        held: set[int] = set()
        for enemy in enemies:
            held |= self._contacts[enemy.id]
        return [figure for figure in figures if self._contacts[figure.id] & held]


class MeasuredMelee(Melee):
    def __init__(self, chargers: Unit, charged: Unit, rushes: list[Rush], frontage: int | None) -> None:
        first = {rush.figure.number: rush.hindered for rush in rushes}
        super().__init__(chargers, charged, first, all(rush.across for rush in rushes), frontage)
        self.rushes = rushes  # of those who fight in round one
        self._engagement: Engagement | None = None

    def engagement(self, state: State) -> Engagement:
        """To be asked first once the chargers have moved, and before anyone falls."""
        if self._engagement is None:
            self._engagement = Engagement(state, self.chargers, self.charged, self.rushes)
        return self._engagement

    def engaged(self, state: State, unit: Unit) -> list[Figure]:
        return self.engagement(state).facing(unit.figures, self.enemy_of(unit).figures)

    def nearest(self, state: State, unit: Unit) -> list[Figure]:
        return nearest_first(self.engaged(state, unit), self.engaged(state, self.enemy_of(unit)))

    def between(self, chargers: Unit, charged: Unit) -> "MeasuredMelee":
        """The same fight in a copy of the game."""
        return MeasuredMelee(chargers, charged, self.rushes, self.frontage)


def nearest_first(figures: list[Figure], enemies: list[Figure]) -> list[Figure]:
    """Those who share a floor with the enemy come before those who don't."""

    def remoteness(figure: Figure) -> tuple[int, int]:
        place = figure.place
        return min([(abs(place.level - f.place.level), int(place.gap(f.place) * 500.0 + 0.5)) for f in enemies])

    return sorted(figures, key=remoteness)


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
