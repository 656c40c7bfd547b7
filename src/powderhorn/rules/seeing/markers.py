"""4.6: what a side's hidden markers look like, and how they are dealt for a game."""

from dataclasses import replace

from powderhorn.model.dice import Dice
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import Rulebook
from powderhorn.model.scenario import Look, Scenario, UnitSpec
from powderhorn.model.traits import EVERY_TRAIT


def appearance(book: Rulebook, spec: UnitSpec, placed: bool) -> UnitSpec:
    """A marker for the unit. It shows only what moving and the cards give away."""
    real = spec.profile
    traits = frozenset(
        [trait for trait in real.traits if EVERY_TRAIT[trait].shows] + ["elite"] * real.can("answer_forward")
    )
    radius = real.radius if real.cavalry else book.bases.marker / 2.0
    profile = Profile("marker", real.troop_type, real.troop_type, real.move, 6, 6, 6, (), traits, False, radius, 0)
    at = spec.at[:1] if placed else ()
    return UnitSpec(
        0, "", spec.side, profile, 1, spec.zone, at, spec.level if at else 0, marker=True, deploy=spec.deploy
    )


def _alike(scenario: Scenario, side: int) -> list[list[UnitSpec]]:
    """The side's hidden units, in groups whose markers can't be told apart."""
    groups: dict[UnitSpec, list[UnitSpec]] = {}
    for spec in scenario.units:
        if spec.hidden and spec.side == side:
            groups.setdefault(appearance(scenario.book, spec, True), []).append(spec)
    return list(groups.values())


def _dummies(groups: list[list[UnitSpec]], count: int, dice: Dice) -> list[Look]:
    """Each goes where there are fewest for each unit. None could pass for a unit that the scenario places."""
    groups = [group for group in groups if not group[0].at] or groups
    given = [0] * len(groups)
    for _dummy in range(count):
        shares = [dummies / len(group) for dummies, group in zip(given, groups, strict=True)]
        least = min(shares)
        neediest = [i for i, share in enumerate(shares) if share == least]
        given[neediest[dice.pick("dummy", len(neediest))]] += 1
    return [(group[0].index, False) for dummies, group in zip(given, groups, strict=True) for _ in range(dummies)]


def deal_markers(scenario: Scenario, dice: Dice) -> Scenario:
    """The scenario as one game plays it: with the dummies spread over the looks, and the numbers shuffled."""
    looks: list[Look] = []
    for side in scenario.sides:
        count = len([spec for spec in scenario.units if spec.marker and spec.side == side.index])
        groups = _alike(scenario, side.index) if count else []
        pile = [(group[0].index, bool(group[0].at)) for group in groups for _unit in group]
        pile += _dummies(groups, count - len(pile), dice)
        while pile:
            looks.append(pile.pop(dice.pick("marker", len(pile))))
    return with_looks(scenario, tuple(looks))


def with_looks(scenario: Scenario, looks: tuple[Look, ...]) -> Scenario:
    if not looks:
        return scenario
    book, units = scenario.book, list(scenario.units)
    groups = [group for side in scenario.sides for group in _alike(scenario, side.index)]
    hidden = {appearance(book, group[0], True): tuple([spec.index for spec in group]) for group in groups}
    for marker, (unit, placed) in zip([spec for spec in scenario.units if spec.marker], looks, strict=True):
        if not (units[unit].hidden and units[unit].side == marker.side):
            raise ValueError("a marker looks like one of its side's hidden units")
        look = appearance(book, units[unit], placed)
        units[marker.index] = replace(look, index=marker.index, id=marker.id, may_be=hidden.get(look, ()))
    return replace(scenario, units=tuple(units), looks=looks)
