"""The job of shooting, with whatever weapon and at whatever target."""

from dataclasses import dataclass

from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.state import State, Unit
from powderhorn.model.tidying import loosely_typed
from powderhorn.rules.facts import Facts
from powderhorn.rules.guns.bombarding import check_bombard, check_bombard_boat
from powderhorn.rules.guns.gunfire import SHOTS, check_gunfire
from powderhorn.rules.guns.serving import guns_worked
from powderhorn.rules.jobs import ActionCheck, Job, Task
from powderhorn.rules.shooting.grenades import check_lob
from powderhorn.rules.shooting.own_weapons import fires_several, own_weapons, weapons_left
from powderhorn.rules.shooting.shots import enemy_target
from powderhorn.rules.shooting.small_arms import check_own_volleys, check_volley, weapon_named


@loosely_typed
@dataclass(frozen=True)
class Shoot(Job):
    """At a unit, a figure (grenades), or a building or boat (artillery). A gun's `weapon` may be `canister`.

    With no `weapon`, each figure fires the first that he has.
    """

    target: str
    weapon: str | None = None
    gun: str | None = None
    section: int | None = None

    @staticmethod
    def offers_against(unit: Unit, enemy: Unit, facts: Facts) -> list[Job]:
        jobs: list[Job] = []
        for gun in guns_worked(facts, unit):
            jobs.append(Shoot(enemy.id, gun=gun.spec.id))
            if gun.spec.kind.canister_dice:
                jobs.append(Shoot(enemy.id, "canister", gun.spec.id))
        if fires_several(unit):
            jobs.append(Shoot(enemy.id))
        return jobs + [Shoot(enemy.id, weapon.name) for weapon in weapons_left(unit) if weapon.range]

    def check_targets(self, state: State) -> None:
        target, weapon = self.target, self.weapon
        if weapon is not None and weapon not in state.book.weapons and weapon not in SHOTS:
            raise InputError("weapon", weapon, list(state.book.weapons))
        if any(unit.spec.id == target for unit in state.units):
            return
        known = [u.id for u in state.units] + [b.id for b in state.table.buildings] + [b.spec.id for b in state.boats]
        name, _, number = target.rpartition(".")
        if target not in known:
            if not number.isdecimal():
                raise InputError("target", target, known)
            state.unit(name).figure(int(number))

    def check(self, action: ActionCheck) -> list[Task]:
        state, unit, aimed_at, gun, shot = action.state, action.unit, self.target, self.gun, self.weapon
        if gun is None and (shot in SHOTS or not unit.spec.weapons):
            gun = next((piece.spec.id for piece in state.guns if piece.spec.crew == unit.spec.index), None)
        for building in state.table.buildings:
            if building.id == aimed_at:
                return [check_bombard(action, gun, shot, building, self.section)]
        for boat in state.boats:
            if boat.spec.id == aimed_at:
                return [check_bombard_boat(action, gun, shot, boat)]
        name, _, number = aimed_at.partition(".")
        target = enemy_target(state, unit, name, "6.1")
        figure = target.figure(int(number)) if number else None
        if number and figure is None:
            raise Refusal("6.1", "figure_lost", figure=aimed_at)
        if gun is None and shot is None and figure is None and unit.spec.mixed and own_weapons(unit.spec):
            return check_own_volleys(action, target)
        weapon = None if gun is not None else weapon_named(state, unit, shot)
        if weapon is not None and weapon.blast:
            return [check_lob(action, weapon, target, figure)]
        if figure is not None:
            raise Refusal("6.1", "needs_unit", target=name)
        if weapon is not None:
            return [check_volley(action, weapon, target)]
        assert gun is not None
        return [check_gunfire(action, gun, shot, target)]


def bombardments(facts: Facts, unit: Unit) -> list[Job]:
    """Its shots at whatever is no unit."""
    state = facts.state
    jobs: list[Job] = []
    for gun in [gun.spec.id for gun in guns_worked(facts, unit) if gun.spec.kind.artillery]:
        jobs += [Shoot(boat.spec.id, gun=gun) for boat in state.boats if not boat.sunk]
        for building in state.table.buildings:
            standing = [section for section in building.sections if section.index not in state.layout.ruins]
            jobs += [Shoot(building.id, gun=gun, section=section.number) for section in standing]
    return jobs
