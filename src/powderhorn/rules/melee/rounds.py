"""8.2 to 8.7: a melee, fought to its end in rounds."""

from powderhorn.model.dice import Need, Roll, successes
from powderhorn.model.events import Blows, Fought
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.melee.contact import Rush
from powderhorn.rules.melee.fighters import Engagement
from powderhorn.rules.needs import fighters, need_to_attack, need_to_save, outreaches
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock, Shocks, kill
from powderhorn.rules.reaction.retreat import fall_back
from powderhorn.rules.reaction.tests import react, take_tests
from powderhorn.rules.shooting.small_arms import spend


class Melee:
    """The facts of a fight. `frontage` is the most that fight on each side, if it is all through openings."""

    def __init__(self, chargers: Unit, charged: Unit, rushes: list[Rush], frontage: int | None) -> None:
        self.chargers = chargers
        self.charged = charged
        self.rushes = rushes  # of those who fight in round one
        self.frontage = frontage
        self.defended = all(rush.across for rush in rushes)  # 8.3
        self._engagement: Engagement | None = None

    def engagement(self, state: State) -> Engagement:
        """To be asked only once the chargers have moved."""
        if self._engagement is None:
            self._engagement = Engagement(state, self.chargers, self.charged, self.rushes)
        return self._engagement

    def nearest(self, state: State, unit: Unit) -> list[Figure]:
        """8.3: those who can fall, in the order that they do."""
        engagement = self.engagement(state)
        return nearest_first(engagement.engaged(unit), engagement.engaged(self.enemy_of(unit)))

    def front(self, state: State, unit: Unit, first_round: bool) -> list[Figure]:
        """8.2: who fights."""
        if first_round and unit is self.chargers:
            numbers = [rush.figure.number for rush in self.rushes]
            return [figure for figure in unit.figures if figure.number in numbers]
        nearest = self.nearest(state, unit)
        enemies = len(self.rushes) if first_round else len(self.engagement(state).engaged(self.enemy_of(unit)))
        count = fighters(state.book, len(nearest), enemies)
        nearest = nearest[: count if self.frontage is None else min(count, self.frontage)]
        return sorted(nearest, key=lambda figure: figure.number)

    def between(self, chargers: Unit, charged: Unit) -> "Melee":
        """The same fight in a copy of the game."""
        return Melee(chargers, charged, self.rushes, self.frontage)

    def enemy_of(self, unit: Unit) -> Unit:
        return self.charged if unit is self.chargers else self.chargers

    def attacks(self, state: State, unit: Unit, first_round: bool) -> list[Need]:
        hindered = {rush.figure.number: rush.hindered for rush in self.rushes} if unit is self.chargers else {}
        front = [(f, hindered.get(f.number, self.defended)) for f in self.front(state, unit, first_round)]
        return attacks_of(front, self.enemy_of(unit), first_round)

    def save(self, state: State, unit: Unit) -> Need:
        return need_to_save(state.book, unit.spec.profile, self.defended and unit is self.charged)


def attacks_of(front: list[tuple[Figure, bool]], enemy: Unit, first_round: bool) -> list[Need]:
    """8.3 to 8.5. `front` has each figure that fights, and whether he is hindered."""
    if first_round and outreaches(enemy.spec.profile):
        return []
    return [need_to_attack(figure.spec.profile, first_round, figure.spent, hindered) for figure, hindered in front]


def loser_of(sides: list[Unit], lost: list[int]) -> Unit | None:
    """8.6: whoever lost more in a round must test."""
    return None if lost[0] == lost[1] else sides[0 if lost[0] > lost[1] else 1]


def nearest_first(figures: list[Figure], enemies: list[Figure]) -> list[Figure]:
    """Those who share a floor with the enemy come before those who don't."""

    def remoteness(figure: Figure) -> tuple[int, int]:
        place = figure.place
        return min([(abs(place.level - f.place.level), int(place.gap(f.place) * 500.0 + 0.5)) for f in enemies])

    return sorted(figures, key=remoteness)


def fight(play: Play, melee: Melee) -> None:
    sides = [melee.chargers, melee.charged]
    for unit in sides:
        unit.in_line = False  # 5.5
    engagement = melee.engagement(play.state)
    for number in range(1, play.state.book.melee.rounds + 1):
        lost = _fight_round(play, melee, number)
        if any(not unit.figures or unit.spec.index in play.giving_way for unit in sides):
            return
        loser = loser_of(sides, lost)
        if loser is not None and not react(play, loser, "melee", Shock(melee.enemy_of(loser)), engagement):
            return
        if not engagement.engaged(melee.chargers):  # all that are left are cut off from each other
            break
    fall_back(play, melee.chargers, melee.charged)


def spend_sidearms(state: State, unit: Unit, front: list[Figure]) -> None:
    """6.8"""
    for weapon in unit.spec.profile.weapons:
        if weapon.one_use and weapon.first_round:
            spend(state, unit, front, weapon)


def _fight_round(play: Play, melee: Melee, number: int) -> list[int]:
    """8.3: blows are simultaneous. Returns the losses of the chargers and of the charged."""
    state = play.state
    sides = [melee.chargers, melee.charged]
    attacks: list[tuple[Roll, ...]] = []
    for unit in sides:
        attacks.append(play.roll("attack", unit, melee.attacks(state, unit, number == 1)))
        if number == 1 and attacks[-1]:
            spend_sidearms(state, unit, melee.front(state, unit, True))
    blows: list[Blows] = []
    fallen: list[list[Figure]] = []
    for unit, rolls in zip(sides, attacks, strict=True):
        enemy = melee.enemy_of(unit)
        saves = play.roll("defence", enemy, [melee.save(state, enemy)] * successes(rolls))
        blows.append(Blows(unit.id, rolls, saves, number == 1 and outreaches(enemy.spec.profile)))
        fallen.append(melee.nearest(state, enemy)[: len(saves) - successes(saves)])
    play.tell(Fought("8.3" if number == 1 else "8.2", number, tuple(blows)))
    shocks = Shocks()
    kill(play, fallen[0] + fallen[1], "melee", "8.3", shocks)
    take_tests(play, shocks, melee.engagement(state))
    return [len(fallen[1]), len(fallen[0])]
