"""8.2 to 8.7: a melee, fought to its end in rounds."""

from powderhorn.model.dice import Roll, successes
from powderhorn.model.events import Blows, Fought
from powderhorn.model.state import Figure, State, Unit
from powderhorn.rules.melee.fighters import Melee, keeps_off
from powderhorn.rules.moving.loads import drop_loads
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock, Shocks, kill
from powderhorn.rules.reaction.tests import react, take_tests
from powderhorn.rules.shooting.small_arms import spend


def loser_of(sides: list[Unit], lost: list[int]) -> Unit | None:
    """8.6: whoever lost more in a round must test."""
    return None if lost[0] == lost[1] else sides[0 if lost[0] > lost[1] else 1]


def fight(play: Play, melee: Melee, first_round: int = 1) -> None:
    sides = [melee.chargers, melee.charged]
    for unit in sides:
        unit.in_line = False  # 5.5
        drop_loads(play, melee.engaged(play.state, unit) if play.state.items else [])
    for number in range(first_round, play.state.book.melee.rounds + 1):
        if not play.facts.fights(melee, number):
            return
        lost = _fight_round(play, melee, number)
        if any(not unit.figures or unit.spec.index in play.giving_way for unit in sides):
            return
        loser = loser_of(sides, lost)
        if loser is not None and not react(play, loser, "melee", Shock(melee.enemy_of(loser)), melee):
            return
        if not melee.engaged(play.state, melee.chargers):  # all that are left are cut off from each other
            break
    play.facts.fall_back(play, melee.chargers, melee.charged)


def spend_sidearms(state: State, unit: Unit, front: list[Figure]) -> None:
    """6.8"""
    for weapon in unit.spec.weapons:
        if weapon.one_use and weapon.first_round and any(figure.profile.carries(weapon) for figure in front):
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
        blows.append(Blows(unit.id, rolls, saves, number == 1 and keeps_off(enemy)))
        fallen.append(melee.nearest(state, enemy)[: len(saves) - successes(saves)])
    play.tell(Fought("8.3" if number == 1 else "8.2", number, tuple(blows)))
    shocks = Shocks()
    kill(play, fallen[0] + fallen[1], "melee", "8.3", shocks, sides)
    take_tests(play, shocks, melee)
    return [len(fallen[1]), len(fallen[0])]
