"""What never changes about a unit: its worth, how far off it is spotted, its chances to kill and its nerve."""

from functools import lru_cache
from typing import Final

from powderhorn.model.dice import total
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import COVERS, Rulebook, Weapon
from powderhorn.model.state import State
from powderhorn.model.table import Layout
from powderhorn.rules.needs import (
    need_to_attack,
    need_to_hit,
    need_to_kill,
    reaction_result,
    reaction_score,
    rolls_d3,
    spotting_distance,
    spotting_shifts,
)

_ORDINARY_FIRE: Final = 8.0  # a regular's faces that hit, times his actions in a turn
_FIREPOWER: Final = 0.46  # the share of a figure's worth that is his shooting
_OFFICER: Final = 1.0  # on top of that
FLIGHT: Final = 0.12  # the share of its worth that a unit loses by fleeing
_RECOIL: Final = 0.03


class Nerve:
    """The chances of each result of a test."""

    def __init__(self, book: Rulebook, profile: Profile, figures: int, modifier: int) -> None:
        halved = rolls_d3(book, profile, figures)
        results = [reaction_result(book, profile, reaction_score(die, halved, modifier)) for die in range(1, 7)]
        self.rout: float = results.count("rout") / 6.0
        self.flight: float = results.count("flight") / 6.0
        self.gives_way: float = 1.0 - results.count("none") / 6.0
        # For each figure that takes the test.
        self.cost: float = self.rout + FLIGHT * self.flight + _RECOIL * results.count("recoil") / 6.0


class Spotted:
    """4.2: within how many inches, in one grade of cover. Those that are `smoking` have a reload marker."""

    def __init__(self, book: Rulebook, cover: str, thicket: float, quiet: int, smoking: int) -> None:
        self.quiet = spotting_distance(book, cover, quiet, thicket)
        self.smoking = spotting_distance(book, cover, smoking, thicket)


class Troops:
    def __init__(self, state: State, index: int, hidden: bool) -> None:
        spec, book = state.scenario.units[index], state.book
        self.index = index
        self.book = book
        self.size = spec.size
        self.profile = profile = spec.profile
        arms = [weapon for weapon in profile.weapons if weapon.range and not (weapon.blast or weapon.thrown)]
        self.weapon: Weapon | None = arms[0] if arms else None
        self.range: float = arms[0].range if arms else 0.0
        self.markers: int = arms[0].markers if arms else 0
        self.throws: float = max([0.0] + [weapon.range for weapon in profile.weapons if weapon.thrown])  # inches
        self.cards = book.troop_types[profile.troop_type].cards
        self.actions: int = sum(self.cards)  # in a turn
        self.volleys: float = 1.0 if arms and arms[0].one_use else self.actions / (1.0 + self.markers)
        self.worth = self._worth()  # of one figure
        first, later = need_to_attack(book, profile, True), need_to_attack(book, profile, False)
        self.onset: float = first.chances / max(later.chances, 1)  # how much better his first blow is (8.4)
        self.steadiness = total(profile.bonuses(book, "reaction"))
        quiet = total(spotting_shifts(book, profile, state.weather, False, False, hidden))
        smoking = total(spotting_shifts(book, profile, state.weather, True, False, hidden))
        self.spotted = [Spotted(book, cover, 0.0, quiet, smoking) for cover in COVERS]
        self.in_thicket = [Spotted(book, cover, book.spotting.thicket_depth, quiet, smoking) for cover in COVERS]
        self._nerves: dict[int, Nerve] = {}
        self._chances: dict[int, float] = {}

    def _worth(self) -> float:
        profile, weapon = self.profile, self.weapon
        fire = 0.0 if weapon is None else max(7 - profile.shoot + weapon.to_hit, 0.5) * 2.0 * self.volleys
        fire = 3.0 if profile.troop_type == "artillery" else 1.3 if profile.cavalry else fire / _ORDINARY_FIRE
        return 1.0 + _FIREPOWER * (fire - 1.0) + (_OFFICER if profile.officer else 0.0)

    def nerve(self, figures: int, modifier: int) -> Nerve:
        """11.3: the `modifier` is for all but its numbers and its traits."""
        rules = self.book.reaction
        modifier += self.steadiness + (rules.numbers if figures >= rules.numbers_from else 0)
        modifier += rules.alone if figures == 1 and not self.profile.officer else 0
        key = 2 * modifier + int(figures <= rules.d3_up_to)
        nerve = self._nerves.get(key)
        if nerve is None:
            nerve = self._nerves[key] = Nerve(self.book, self.profile, figures, modifier)
        return nerve

    def chance(self, target: "Troops", inches: float, cover: int, volley: bool, at_line: bool) -> float:
        """That one shot kills, to the nearest inch."""
        key = (((target.index * 512 + int(inches)) * 4 + cover) * 2 + int(volley)) * 2 + int(at_line)
        chance = self._chances.get(key)
        if chance is None:
            book, weapon, inches = self.book, self.weapon, int(inches) + 0.5
            assert weapon is not None
            hit = need_to_hit(book, self.profile, weapon, target.profile, inches, COVERS[cover], volley, at_line)
            chance = self._chances[key] = hit.chances * need_to_kill(book, weapon, inches).chances / 1296.0
        return chance


@lru_cache(maxsize=16)
def known_troops(_layout: Layout) -> dict[int, Troops]:
    """A game's layout is replaced whenever its weather is, so these hold for as long as it does."""
    return {}


def troops_of(state: State, known: dict[int, Troops], index: int, hidden: bool) -> Troops:
    troops = known.get(2 * index + int(hidden))
    if troops is None:
        troops = known[2 * index + int(hidden)] = Troops(state, index, hidden)
    return troops
