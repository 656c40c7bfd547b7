"""Sections 6 and 10: shots, grenades and round shot, and the jobs that make ready for them."""

from dataclasses import dataclass

from powderhorn.companion.tally import Remark, Step, Tally
from powderhorn.geometry.plane import within
from powderhorn.model.dice import Need, successes
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Exploded, Fired
from powderhorn.model.orders import Discard, Prime, Reload, Shoot
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import Figure, Gun, Unit
from powderhorn.rules.guns.serving import Serving, is_crew, rule_of, usable_gun
from powderhorn.rules.jobs import Hands, Task
from powderhorn.rules.needs import causes_test, kill_shakes, need_to_hit, need_to_kill, range_rule
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.shooting.grenades import check_discard, check_prime
from powderhorn.rules.shooting.small_arms import check_reload, discharge, not_ready


@dataclass(frozen=True)
class Arm:
    """Something that a unit can fire: a weapon of its own, or one kind of shot from a gun."""

    weapon: Weapon
    gun: Gun | None = None
    dice: int = 1

    @property
    def artillery(self) -> bool:
        return self.gun is not None and self.gun.spec.kind.artillery

    @property
    def round_shot(self) -> bool:
        return self.gun is not None and self.artillery and self.weapon is self.gun.spec.kind.shot


def guns_of(tally: Tally, unit: Unit) -> list[Gun]:
    """10.1, 10.2: its own pieces, and any swivel."""
    usable = [gun for gun in tally.state.guns if gun.usable]
    return [gun for gun in usable if is_crew(unit, gun) or not gun.spec.kind.artillery]


def arms_of(tally: Tally, unit: Unit) -> dict[str, Arm]:
    arms = {weapon.name: Arm(weapon) for weapon in unit.spec.profile.weapons if weapon.range}
    for gun in sorted(guns_of(tally, unit), key=lambda gun: not gun.spec.kind.artillery):
        kind = gun.spec.kind
        arms[f"{gun.spec.id}.shot"] = Arm(kind.shot, gun)
        if kind.canister_dice:
            arms[f"{gun.spec.id}.canister"] = Arm(kind.canister, gun, kind.canister_dice)
    return arms


def arm_named(tally: Tally, unit: Unit, name: str) -> Arm:
    arms = arms_of(tally, unit)
    if name not in arms:
        raise Refusal("6.3", "no_weapon", unit=unit.id)
    return arms[name]


def enough_gunners(tally: Tally, unit: Unit, gun: Gun) -> None:
    least = tally.book.artillery.gunners
    if gun.spec.kind.artillery and len(unit.figures) < least:
        raise Refusal("10.2", "few_gunners", subject=gun.spec.id, count=least)


def ready(tally: Tally, unit: Unit, arm: Arm) -> list[Figure]:
    """Those who can fire it now; for a gun, one stands for its crew."""
    if arm.gun is None:
        return Hands(unit, ()).take(Shoot(target=""), lambda figure: not_ready(figure, arm.weapon))
    if arm.gun.reload:
        raise Refusal(rule_of(arm.gun), "gun_unloaded", subject=arm.gun.spec.id)
    enough_gunners(tally, unit, arm.gun)
    return unit.figures[:1]


def first_of(able: list[Figure], count: int | None, rule: str) -> list[Figure]:
    if count is not None and count > len(able):
        raise Refusal(rule, "too_many", count=len(able))
    if count == 0:
        raise InputError("count", "0", [])
    return able[:count]


def needs_of_shot(tally: Tally, step: Step) -> tuple[Need, Need]:
    """To hit, and to kill."""
    unit = tally.on_table(step.unit)
    arm, target = arm_named(tally, unit, step.weapon), tally.enemy_of(unit, step.target, "6.1")
    weapon = arm.weapon
    if not within(step.inches, weapon.range):
        reach, rule = weapon.range, range_rule(None if arm.gun is None else arm.gun.spec.kind)
        raise Refusal(rule, "out_of_range", target=target.id, inches=step.inches, limit=reach, weapon=weapon.name)
    shooters = first_of(ready(tally, unit, arm), step.count, "6.1")
    all_fire = len(shooters) == len(unit.figures) or "volley" in step.facts
    volley = unit.in_line and arm.gun is None and all_fire  # 5.5
    shooter, shot_at = unit.spec.profile, target.spec.profile
    to_hit = need_to_hit(tally.book, shooter, weapon, shot_at, step.inches, step.cover, volley, target.in_line)
    return to_hit, need_to_kill(tally.book, weapon, step.inches)


def shoot(tally: Tally, unit: Unit, step: Step) -> None:
    to_hit, to_kill = needs_of_shot(tally, step)
    arm, target = arm_named(tally, unit, step.weapon), tally.state.unit(step.target)
    shooters = first_of(ready(tally, unit, arm), step.count, "6.1")
    hits = tally.cup.roll("hit", unit, [to_hit] * len(shooters) * arm.dice)
    struck = successes(hits)
    bounce: tuple[int, ...] = ()
    if arm.weapon.blast:
        for figure in shooters:
            figure.fuse = 0
        tally.notes.due[:0] = [Step("blast", unit.id, target.id, cause="thrown")] * struck
        struck = 0
    elif arm.gun is not None and arm.round_shot and struck:
        bounce = tuple(tally.cup.d6("bounce", unit.id) for _ in range(arm.gun.spec.kind.bounce_dice))
        ball = Step("ball", unit.id, target.id, arm.gun.spec.id, inches=step.inches, number=sum(bounce))
        tally.notes.due.insert(0, ball)
        struck = 0
    kills = tally.cup.roll("kill", unit, [to_kill] * struck)
    rule = discharge(tally.state, unit, shooters, arm.weapon, arm.gun)
    tally.play.tell(Fired(rule, unit.id, target.id, arm.weapon.name, (), hits, kills, bounce))
    losses = tally.kill(target, successes(kills), "shot", "6.3", bearers_last="spared" in step.facts)
    shaken = kill_shakes(tally.book, arm.weapon, step.inches, unit.in_line and arm.gun is None, arm.artillery)
    tally.shock(target, losses, shaken, tests=causes_test(arm.weapon))


def need_of_caught(tally: Tally, step: Step) -> Need:
    """To kill each figure in a blast (6.9), or in the way of a ball (10.4)."""
    if step.kind == "ball":
        return need_to_kill(tally.book, tally.state.gun(step.weapon).spec.kind.shot, step.inches)
    return Need(grenade_of(tally.state.unit(step.unit)).lethality)


def grenade_of(unit: Unit) -> Weapon:
    if unit.spec.profile.grenade is None:
        raise Refusal("6.3", "no_weapon", unit=unit.id)
    return unit.spec.profile.grenade


def caught_in(tally: Tally, step: Step) -> list[tuple[Unit, int]]:
    """In the order that they roll: a ball's target first, and then by unit."""
    caught = [(tally.state.unit(name), count) for name, count in step.caught.items() if count]
    for unit, count in caught:
        first_of(unit.figures, count, "6.3")
    return sorted(caught, key=lambda pair: (step.kind == "ball" and pair[0].id != step.target, pair[0].spec.index))


def strike(tally: Tally, step: Step) -> None:
    """A blast or a ball: friend or foe, every figure caught rolls to be killed."""
    owner, need, ball = tally.state.unit(step.unit), need_of_caught(tally, step), step.kind == "ball"
    rolled = [(unit, tally.cup.roll("kill", unit, [need] * count)) for unit, count in caught_in(tally, step)]
    rolls = tuple(roll for _unit, own in rolled for roll in own)
    if ball:
        tally.remarks.append(Remark("ball", owner.id, rolls=rolls))
    else:
        tally.play.tell(Exploded("6.9", owner.id, step.cause, (0.0, 0.0), grenade_of(owner).blast, rolls))
    for unit, own in rolled:
        losses = tally.kill(unit, successes(own), "shot" if ball else "blast", "10.4" if ball else "6.9")
        if ball or unit.id not in tally.notes.giving_way:
            tally.shock(unit, losses, shaken=ball)


def chore_of(tally: Tally, unit: Unit, step: Step) -> Task:
    """Reloading, priming or discarding, by all who can. A reload's `weapon` may name a gun."""
    hands = Hands(unit, ())
    if step.kind == "prime":
        return check_prime(hands, Prime())
    if step.kind == "discard":
        return check_discard(hands, Discard())
    if not step.weapon:
        return check_reload(hands, Reload())
    gun = usable_gun(tally.state, step.weapon)
    if gun not in guns_of(tally, unit):
        raise Refusal("10.2", "not_crew", unit=unit.id, subject=gun.spec.id)
    if not gun.reload:
        raise Refusal(rule_of(gun), "gun_loaded", subject=gun.spec.id)
    enough_gunners(tally, unit, gun)
    return Serving(unit, unit.figures[: 1 if gun.spec.kind.artillery else gun.reload], gun, "reload_gun")


def work(tally: Tally, unit: Unit, step: Step) -> None:
    task = chore_of(tally, unit, step)
    task.figures = first_of(task.figures, step.count, "2.5")
    task.perform(tally.play, Shocks())
