"""The questions that a player can ask away from any table, and their answers."""

from dataclasses import dataclass
from fractions import Fraction

from powderhorn.geometry.plane import within
from powderhorn.model.dice import Modifier, Need, total
from powderhorn.model.errors import Refusal
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import BuildingRules, GunKind, Rulebook, Weapon
from powderhorn.model.scenery import falls_at, lights_at
from powderhorn.odds.buildings import destroyed_by, falls_on
from powderhorn.odds.chances import SURE, chance, chance_to_hit, reaction_faces, spread
from powderhorn.odds.melee import Band, melee_odds
from powderhorn.odds.shooting import Target, blast_kills, toll, volley_kills
from powderhorn.rules import needs


@dataclass(frozen=True)
class Troops:
    """A unit, and what bears on its reaction tests (11.3)."""

    profile: Profile
    figures: int
    officer_near: bool = False
    in_line: bool = False
    in_cover: bool = False
    unseen: bool = False  # it has no sight of its enemy

    def test(
        self, book: Rulebook, left: int, losses: int = 0, shaken: bool = False, line: bool = True
    ) -> tuple[Modifier, ...]:
        in_line = line and self.in_line and needs.enough_for_a_line(book, left)
        return needs.reaction_modifiers(
            book, self.profile, left, self.officer_near, in_line, self.in_cover, shaken, losses, unseen=self.unseen
        )


@dataclass(frozen=True)
class Shooting:
    """With a `gun`, the weapon is its round shot or its canister. `caught` are those that it may hit at once."""

    shooters: Troops
    target: Troops
    weapon: Weapon
    inches: float
    cover: str = "none"
    gun: GunKind | None = None
    caught: int = 1

    def needs(self, book: Rulebook) -> tuple[Need, Need, bool]:
        """To hit and to kill, and whether a kill shakes."""
        volley, weapon = self.shooters.in_line and self.gun is None, self.weapon
        hit = needs.need_to_hit(
            book,
            self.shooters.profile,
            weapon,
            self.target.profile,
            self.inches,
            self.cover,
            volley,
            self.target.in_line,
        )
        shakes = needs.kill_shakes(book, weapon, self.inches, volley, self.gun is not None and self.gun.artillery)
        return hit, needs.need_to_kill(book, weapon, self.inches), shakes


@dataclass(frozen=True)
class ShootingAnswer:
    to_hit: Need
    to_kill: Need
    hit: Fraction
    kill: Fraction
    hits: dict[int, Fraction]
    losses: dict[int, Fraction]
    outcome: dict[str, Fraction]


def shoot(book: Rulebook, asked: Shooting) -> ShootingAnswer:
    weapon, gun, target = asked.weapon, asked.gun, asked.target
    if not within(asked.inches, weapon.range):
        name, rule = target.profile.name, needs.range_rule(gun)
        raise Refusal(rule, "out_of_range", target=name, inches=asked.inches, limit=weapon.range, weapon=weapon.name)
    to_hit, to_kill, shakes = asked.needs(book)
    hit, kill = chance_to_hit(asked.shooters.profile, to_hit), chance(to_kill)
    canister = gun is not None and weapon is gun.canister
    rolls = asked.shooters.figures if gun is None else gun.canister_dice if canister else 1
    if weapon.blast or (gun is not None and gun.artillery and not canister):
        kills = blast_kills([hit] * rolls, kill, min(asked.caught, target.figures), shakes)
    else:
        kills = volley_kills([(hit * kill, shakes)] * rolls)
    tested = Target(
        target.profile,
        target.figures,
        target.figures,
        lambda lost, shaken: target.test(book, target.figures - lost, lost, shaken),
    )
    result = toll(book, kills, tested, needs.causes_test(weapon))
    hits = {count: p for count, p in enumerate(spread([hit] * rolls)) if p}
    return ShootingAnswer(to_hit, to_kill, hit, kill, hits, result.losses, result.outcome)


@dataclass(frozen=True)
class MeleeQuestion:
    """`frontage` is the most that fight on a side, through an opening; `contact` is how many chargers reach."""

    attacker: Troops
    defender: Troops
    obstacle: bool = False
    slowed: bool = False
    frontage: int | None = None
    contact: int | None = None


@dataclass(frozen=True)
class MeleeAnswer:
    test: tuple[Modifier, ...] | None
    attacks: tuple[Need, ...]
    their_save: Need
    their_attacks: tuple[Need, ...]
    save: Need
    rounds: dict[int, Fraction]
    outcome: dict[str, Fraction]


def melee(book: Rulebook, asked: MeleeQuestion) -> MeleeAnswer:
    attacker, defender = asked.attacker, asked.defender
    if attacker.profile.civilian:
        raise Refusal("8.1", "civilians", unit=attacker.profile.name)
    defended = asked.obstacle or asked.frontage is not None
    room = asked.frontage or attacker.figures + defender.figures
    chargers = min(attacker.figures, asked.contact or attacker.figures, room)
    answering = min(needs.fighters(book, defender.figures, chargers), room)

    def band(own: Troops, enemy: Troops, count: int, hindered: bool, sheltered: bool) -> Band:
        attack = needs.need_to_attack(book, own.profile, True, hindered=hindered)
        attacks = () if needs.outreaches(enemy.profile) else (attack,) * count
        save = needs.need_to_save(book, own.profile, sheltered)
        return Band(own.profile, own.figures, attacks, save, lambda left: own.test(book, left, line=False))

    ours = band(attacker, defender, chargers, defended or asked.slowed, False)
    theirs = band(defender, attacker, answering, defended, defended)
    test, stands = None, SURE
    if needs.tests_when_charged(book, defender.figures, attacker.figures):
        test = defender.test(book, defender.figures)
        stands = Fraction(reaction_faces(book, defender.profile, defender.figures, test)["none"], 6)
    odds = melee_odds(book, ours, theirs, stands, asked.frontage)
    return MeleeAnswer(
        test, ours.first_attacks, theirs.save, theirs.first_attacks, ours.save, odds.rounds, odds.outcome
    )


@dataclass(frozen=True)
class BombardAnswer:
    modifiers: tuple[Modifier, ...]
    shots: int
    destroyed_by: dict[int, Fraction]


def bombard(rules: BuildingRules, gun: GunKind, shots: int, bonus: int = 0) -> BombardAnswer:
    if not gun.artillery:
        raise Refusal("7.8", "small_arms", subject="building")
    return BombardAnswer(needs.bombard_modifiers(rules, gun, bonus), shots, destroyed_by(rules, gun, shots, bonus))


@dataclass(frozen=True)
class BurnAnswer:
    lights_at: int
    falls_at: int
    turns: dict[int, Fraction]


def burn(rules: BuildingRules, size: int) -> BurnAnswer:
    lit, down = lights_at(rules, size), falls_at(rules, size)
    return BurnAnswer(lit, down, falls_on(down - lit))


@dataclass(frozen=True)
class SpotAnswer:
    modifiers: tuple[Modifier, ...]
    distance: float
    by_cover: dict[str, float]


def spot(book: Rulebook, shifts: tuple[Modifier, ...], cover: str, thicket: bool) -> SpotAnswer:
    depth = book.spotting.thicket_depth if thicket else -1.0
    by_cover = {each: needs.spotting_distance(book, each, total(shifts), depth) for each in book.spotting.distances}
    deep = (Modifier(book.spotting.thicket, "thicket", "4.3"),) if thicket else ()
    return SpotAnswer(shifts + deep, by_cover[cover], by_cover)


Answer = ShootingAnswer | MeleeAnswer | BombardAnswer | BurnAnswer | SpotAnswer
