"""Resolving: every need and modifier, from facts alone. The referee, previews and bots all come here."""

from typing import Final

from powderhorn.geometry.plane import at_least, beyond, full_steps, within
from powderhorn.model.dice import Modifier, Need, Reason, modifiers
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import COVERS, BuildingRules, GunKind, Rulebook, Weapon, better_cover

_COVER_REASON: Final[dict[str, Reason]] = {
    "none": "light_cover",
    "light": "light_cover",
    "dense": "dense_cover",
    "heavy": "heavy_cover",
}


def spotting_shifts(
    book: Rulebook, target: Profile, weather: str, smoke: bool = False, large: bool = False, hidden: bool = False
) -> tuple[Modifier, ...]:
    """4.3, 4.4: the shifts that are the same for every looker."""
    rules = book.spotting
    return modifiers(
        (rules.smoke if smoke else 0, "smoke", "6.4"),
        (rules.large if large or target.cavalry else 0, "large", "4.3"),
        (book.troop_types[target.troop_type].spotting, "stealth", "4.3"),
        (rules.hidden if hidden else 0, "hidden", "4.6"),
        (book.weather[weather], "weather", "4.4"),
    ) + target.bonuses(book, "to_be_spotted")


def spotting_distance(book: Rulebook, cover: str, shift: int, thicket: float) -> float:
    """4.2. `thicket` is the inches of dense area that the line crosses."""
    rules = book.spotting
    if at_least(thicket, rules.thicket_depth):
        shift += rules.thicket
    row = rules.distances[cover]
    return row[max(1, min(len(row), rules.column + shift)) - 1]


def farthest_spotting(book: Rulebook, least_cover: str, shift: int) -> float:
    """The most that `spotting_distance` can be with that cover or better, whatever the house rules."""
    farthest = 0.0
    for cover in COVERS:
        if not better_cover(least_cover, cover):
            farthest = max(farthest, spotting_distance(book, cover, shift, 0.0))
            farthest = max(farthest, spotting_distance(book, cover, shift, book.spotting.thicket_depth))
    return farthest


def cover_hinders(book: Rulebook) -> bool:
    """Whether better cover never makes a shot easier. Only a house rule could have it otherwise."""
    cover = book.shooting.cover
    return cover["none"] >= cover["light"] >= cover["dense"] >= cover["heavy"]


def need_to_hit(
    book: Rulebook,
    shooter: Profile,
    weapon: Weapon,
    target: Profile,
    inches: float,
    cover: str,
    volley: bool = False,
    at_line: bool = False,
) -> Need:
    """6.2. A `volley` is a whole firing line's; `at_line` is a shot at one (5.5)."""
    rules = book.shooting
    if weapon.blast:
        cover = "none"  # 6.9
    reason = _COVER_REASON[cover]
    if cover == "light" and target.can("treat_light_cover_as_dense"):
        cover, reason = "dense", "woodcraft_cover"
    steps = 0 if at_line else full_steps(inches, weapon.range_step or rules.range_step)
    return (
        Need(shooter.shoot)
        .modified(rules.cover[cover], reason, "6.2")
        .modified(steps * rules.per_range_step, "range", "10.4" if weapon.range_step else "6.2")
        .modified(weapon.to_hit, "weapon", "6.3")
        .modified(book.firing_line.to_hit if volley else 0, "volley", "5.5")
        .plus(shooter.bonuses(book, "to_hit"))
        .plus(target.bonuses(book, "to_be_hit"))
    )


def range_rule(gun: GunKind | None) -> str:
    """The rule that gives the range of a gun, or of a hand weapon."""
    return "6.3" if gun is None else "10.3"


def need_to_kill(book: Rulebook, weapon: Weapon, inches: float) -> Need:
    spent = weapon.black_powder and beyond(inches, weapon.range * book.shooting.spent_ball_share)
    return (
        Need(weapon.lethality)
        .modified(book.shooting.spent_ball if spent else 0, "spent_ball", "6.5")
        .modified(weapon.weak_by if at_least(inches, weapon.weak_from) else 0, "long_shot", "6.3")
    )


def need_to_attack(
    book: Rulebook, fighter: Profile, first_round: bool, spent: tuple[str, ...] = (), hindered: bool = False
) -> Need:
    """8.3. A fighter is `hindered` if he was slowed, or his enemy is behind an obstacle (8.4)."""
    edges: list[Modifier] = []
    for weapon in fighter.weapons:
        if not (first_round and weapon.first_round) or weapon.name in spent:
            continue
        if not weapon.mounted:
            edges.append(Modifier(weapon.first_round, "sidearm", "6.8"))
        elif fighter.cavalry and not hindered:
            edges.append(Modifier(weapon.first_round, "sabre", "8.4"))
    edges += fighter.bonuses(book, "to_attack_first") if first_round else ()
    return Need(fighter.attack, tuple(edges)).plus(fighter.bonuses(book, "to_attack"))


def need_to_save(book: Rulebook, struck: Profile, defended: bool) -> Need:
    need = Need(struck.defence).modified(book.melee.defended if defended else 0, "defended", "8.3")
    return need.plus(struck.bonuses(book, "to_save"))


def outreaches(fighter: Profile) -> bool:
    """8.5: nobody strikes at him in round one. A lance is a rider's weapon."""
    return fighter.cavalry and any(weapon.outreaches for weapon in fighter.weapons)


def fighters(book: Rulebook, own: int, enemies: int) -> int:
    """8.2"""
    return min(own, enemies * book.melee.per_enemy)


def tests_when_charged(book: Rulebook, charged: int, chargers: int) -> bool:
    """8.1"""
    return charged <= chargers * book.melee.outnumber


def bombard_modifiers(rules: BuildingRules, gun: GunKind, bonus: int) -> tuple[Modifier, ...]:
    return modifiers((gun.bombard, "heavy_gun", "7.8"), (rules.bombard, "material", "7.8"), (bonus, "damage", "7.8"))


def bombard_result(rules: BuildingRules, score: int, bonus: int) -> tuple[str, int]:
    """7.8: the result, and the bonus for the next shot."""
    kept = bonus if rules.building_damage == "cumulative" else 0
    if score >= rules.destroyed_at:
        return "destroyed", 0
    if score >= rules.badly_damaged_at:
        return "badly_damaged", kept + rules.badly_damaged_bonus
    if score >= rules.damaged_at:
        return "damaged", kept + rules.damaged_bonus
    return "none", kept


def reaction_modifiers(
    book: Rulebook,
    tested: Profile,
    figures: int,
    officer_near: bool = False,
    in_line: bool = False,
    in_cover: bool = False,
    shaken: bool = False,
    losses: int = 0,
    morale_card: bool = False,
    unseen: bool = False,
) -> tuple[Modifier, ...]:
    """11.3. `figures` are those left; `losses` are those of this shooting."""
    rules = book.reaction
    steadying = modifiers(
        (rules.officer if officer_near else 0, "officer", "11.3"),
        (rules.numbers if figures >= rules.numbers_from else 0, "numbers", "11.3"),
        (rules.firing_line if in_line else 0, "firing_line", "11.3"),
    )
    own = tested.bonuses(book, "reaction") + (tested.bonuses(book, "reaction_in_cover") if in_cover else ())
    shaking = modifiers(
        (rules.shaken if shaken else 0, "shaken", "11.3"),
        (rules.heavy_losses if losses >= rules.heavy_losses_from else 0, "heavy_losses", "11.3"),
        (rules.morale_card if morale_card else 0, "morale_card", "2.3"),
        (rules.unseen if unseen else 0, "unseen", "11.3"),
        (rules.alone if figures == 1 and not tested.officer else 0, "alone", "11.3"),
    )
    return steadying + own + shaking


def rolls_d3(book: Rulebook, tested: Profile, figures: int) -> bool:
    """11.2"""
    return figures <= book.reaction.d3_up_to and not tested.officer


def reaction_score(die: int, halved: bool, modifier: int) -> int:
    return ((die + 1) // 2 if halved else die) + modifier


def reaction_result(book: Rulebook, tested: Profile, score: int) -> str:
    """11.4"""
    column = book.troop_types["regular" if tested.officer else tested.reacts_as].reactions
    return column[max(0, min(len(column) - 1, score))]


def kill_shakes(book: Rulebook, weapon: Weapon, inches: float, from_line: bool, artillery: bool) -> bool:
    """11.3: a loss to black powder at point-blank range, to a firing line, or to artillery."""
    point_blank = weapon.black_powder and within(inches, book.reaction.point_blank)
    return (point_blank or from_line or artillery) and not weapon.blast


def causes_test(weapon: Weapon) -> bool:
    """6.7"""
    return not weapon.thrown


def enough_for_a_line(book: Rulebook, figures: int) -> bool:
    """5.5"""
    return figures >= book.firing_line.figures


def may_form_line(book: Rulebook, profile: Profile, figures: int) -> bool:
    """5.5, as far as it can be told without the ground."""
    return profile.can("form_line") and enough_for_a_line(book, figures)
