"""The orders that a unit could give now, each with what it is worth and why."""

from typing import Final

from powderhorn.bots.decision import Motive
from powderhorn.bots.fighting import in_doomed_house, might_reach, small_arms, tasks_of
from powderhorn.bots.tactics.battlefield import Battlefield, Foe, Worth
from powderhorn.bots.tactics.blows import melee
from powderhorn.bots.tactics.spots import Spot, move_to, shelters, strides
from powderhorn.bots.whereabouts import gap_between, ready_weapons, threat_to
from powderhorn.geometry.plane import Point, distance, snap, toward
from powderhorn.model.dice import Need
from powderhorn.model.rulebook import Weapon
from powderhorn.planner.choices import with_reload
from powderhorn.planner.march import Jobs, legal
from powderhorn.referee.expected import expected_losses
from powderhorn.referee.orders import Charge, Job, Move, Reload, Shoot
from powderhorn.referee.preview import fight_of
from powderhorn.rules.melee.measured_charge import MeasuredCharge
from powderhorn.rules.needs import may_form_line

_PLANNED: Final = 3  # moves, at most, that are worked out figure by figure
_CLEARLY: Final = 0.01  # better, for each figure, than a move that is already planned
_IN_THE_RUNNING: Final = 0.5  # so much worse than the best
_NEGLIGIBLE: Final = 0.02  # a chance


class Option:
    """`deals` is what it does to the `target` at once."""

    def __init__(self, jobs: Jobs, motive: Motive, worth: Worth, deals: float = 0.0, target: str = "") -> None:
        self.jobs = jobs
        self.motive = motive
        self.worth = worth
        self.target = target
        self.value: float = deals + worth.total


def _blows(attacks: tuple[Need, ...], save: Need) -> float:
    return sum([need.chances for need in attacks]) / 36.0 * (1.0 - save.chances / 36.0)


class Options:
    """Unless it is `thorough`, it leaves out whatever has no hope of being the best."""

    def __init__(self, field: Battlefield, thorough: bool = False) -> None:
        self.field = field
        self.thorough = thorough
        self.state, self.me, self.unit = field.state, field.me, field.me.unit
        self.left = max(self.unit.actions - 1, 0)
        self.now = field.worth(field.stance(self.me.places, self.me.loaded, self.unit.in_line), self.left)
        self.thrown: tuple[float, str] = 0.0, ""  # the best throw that could go with a move
        self.all = [Option((), "wait", self.now)]

    def best(self) -> Option:
        best = self.all[0]
        for option in self.all:
            if option.value > best.value:
                best = option
        return best

    def _standing(self, loaded: float) -> Worth:
        if loaded == self.me.loaded:
            return self.now
        return self.field.worth(self.field.stance(self.me.places, loaded, self.unit.in_line), self.left)

    def add_reload(self) -> None:
        if self.me.smoke:
            slow = len([figure for figure in self.unit.figures if figure.reload > 1]) / len(self.unit.figures)
            self.all.append(Option((Reload(),), "reload", self._standing(1.0 - 0.5 * slow)))

    def add_attacks(self) -> None:
        unit, mission = self.unit, self.field.mission
        weapons = [weapon for weapon in ready_weapons(unit) if not weapon.blast]
        rooted = mission.aim == "stand" or unit.pace < self.me.profile.move or self.me.profile.civilian
        shots: dict[str, tuple[float, Weapon, Foe, int]] = {}  # the best with each weapon
        for foe in [foe for foe in self.field.foes if foe.prize > 0.0 and not foe.body.unit.spec.marker]:
            gap, throw = gap_between(unit, foe.body.unit), 0.0
            for weapon in [weapon for weapon in weapons if gap - 0.5 <= weapon.range]:
                deals, shooters = self._volley(weapon, foe)
                if deals and (weapon.name not in shots or deals > shots[weapon.name][0]):
                    shots[weapon.name] = deals, weapon, foe, shooters
                throw = deals if weapon.thrown else throw
            if throw > self.thrown[0]:
                self.thrown = throw, foe.body.unit.id
            doomed = in_doomed_house(self.state, unit.spec.side, foe.body.unit)
            charge = self._charge(foe, throw) if gap <= self.me.profile.move and not (rooted or doomed) else None
            if charge is not None and (self.thorough or charge.value > self.best().value):
                self.all += [charge] if legal(self.state, unit, charge.jobs) else []
        for deals, weapon, foe, shooters in shots.values():
            self._add_shot(deals, weapon, foe, shooters)

    def _volley(self, weapon: Weapon, foe: Foe) -> tuple[float, int]:
        volley = small_arms(self.state, self.unit, weapon, foe.body.unit)
        if volley is None:
            return 0.0, 0
        kills = expected_losses(self.state, [volley], _NEGLIGIBLE).get(foe.body.unit.spec.index, 0.0)
        return foe.prize * (kills * foe.body.worth if weapon.thrown else foe.body.harm(kills)), len(volley.figures)

    def _add_shot(self, deals: float, weapon: Weapon, foe: Foe, shooters: int) -> None:
        """Those who don't fire reload."""
        count, target = len(self.unit.figures), foe.body.unit.id
        loaded = 1.0 - shooters / count if weapon.markers else min(self.me.loaded + 1.0 - shooters / count, 1.0)
        several = bool(self.unit.spec.mixed) and not weapon.thrown and legal(self.state, self.unit, (Shoot(target),))
        jobs = with_reload(self.state, self.unit, (Shoot(target, None if several else weapon.name),))
        self.all.append(Option(jobs, "shoot", self._standing(loaded), deals, target))

    def _charge(self, foe: Foe, throw: float) -> Option | None:
        state, unit, field, enemy = self.state, self.unit, self.field, foe.body.unit
        van = tuple(might_reach(state, unit, enemy))
        for task in tasks_of(state, unit, Charge(enemy.id, figures=van)) if van else []:
            assert isinstance(task, MeasuredCharge)
            fight = fight_of(state, task)
            first = _blows(fight.attacks, fight.their_save), _blows(fight.their_attacks, fight.save)
            gain = melee(state, self.me, foe.body, field.weights, first, fight.stands / 6.0)
            there = state.table.place(snap(toward(foe.body.centre, self.me.centre, 2.0)), 0, self.me.profile.radius)
            stance = field.stance([there], self.me.loaded, False)
            worth = field.worth(stance, self.left, foe)
            deals = throw + gain * (field.weights.charge * foe.prize if gain > 0.0 else 1.0)
            deals -= field.weights.after_charge * field.danger_from(foe, stance, there.at)
            return Option((Charge(enemy.id, throw > 0.0),), "charge", worth, deals, enemy.id)
        return None

    def _spots(self, threat: Point) -> list[Spot]:
        state, unit, field, me = self.state, self.unit, self.field, self.me
        onward = field.pull.stage if field.pull.toward(me.centre) < 0.0 else threat
        spots = strides(state, unit, onward, bool(field.foes))
        reach = unit.pace + 1.0
        spots += [s for s in shelters(state, unit, me.centre, reach, threat) if distance(s.at, me.centre) < reach]
        if field.foes and may_form_line(state.book, unit.spec.profile, len(unit.figures)):
            spots += [Spot(me.centre, line=True), Spot(toward(me.centre, onward, unit.pace * 0.8), line=True)]
        return spots

    def add_moves(self) -> None:
        """Each spot is judged by its middle, and only the most promising figure by figure."""
        state, unit, field, me = self.state, self.unit, self.field, self.me
        threat = field.foes[0].body.centre if field.foes else threat_to(state, unit.spec.side, me.centre)
        spots, values = self._spots(threat), []
        for spot in spots:
            place = state.table.place(snap(spot.at), 0, me.profile.radius)
            stance = field.stance([place], me.loaded, spot.line)
            worth = field.worth(stance, self.left)
            values.append(worth.total - (0.6 * worth.shot if spot.house is not None else 0.0))
        toll = field.weights.inertia - self.thrown[0]
        for i in sorted(range(len(spots)), key=lambda i: -values[i])[: _PLANNED * (3 if self.thorough else 1)]:
            best = self.best()
            to_beat = best.value + (_CLEARLY * me.figures if best.jobs and isinstance(best.jobs[0], Move) else 0.0)
            if values[i] - toll <= to_beat - (_IN_THE_RUNNING if self.thorough else 0.0):
                return
            self.add_move(move_to(state, unit, spots[i], threat))

    def add_move(self, jobs: Jobs | None) -> None:
        state, unit, field, me = self.state, self.unit, self.field, self.me
        if not jobs:
            return
        ends = {figure.number: figure.place for figure in unit.figures}
        in_line = False
        for job in jobs:
            if isinstance(job, Move):
                in_line = job.line is not None
                for number, at in zip(job.figures or list(ends), job.to, strict=True):
                    ends[number] = state.table.place(at, job.level or 0, unit.spec.profile.radius)
        worth = field.worth(field.stance(list(ends.values()), me.loaded, in_line), self.left)
        deals, target = -field.weights.inertia, ""
        if self.thrown[0] and isinstance(first := jobs[0], Move):
            throwing: tuple[Job, ...] = (
                Move(first.to, first.level, self.thrown[1], first.line, figures=first.figures),
                *jobs[1:],
            )
            if legal(state, unit, throwing):
                jobs, deals, target = throwing, deals + self.thrown[0], self.thrown[1]
        self.all.append(Option(with_reload(state, unit, jobs), self._motive(worth), worth, deals, target))

    def given(self, jobs: Jobs) -> Option | None:
        """Somebody else's order, weighed in the same way. None if it is of a kind that is not weighed."""
        known, main = len(self.all), [job for job in jobs if not isinstance(job, Reload)]
        if not jobs:
            return self.all[0]
        if not main:
            self.add_reload()
        elif all(isinstance(job, Move) for job in main):
            self.add_move(jobs)
        elif len(main) == 1 and main[0].figures is None:
            for foe in self.field.foes:
                self._add_given_attack(main[0], foe)
        return self.all[-1] if len(self.all) > known else None

    def _add_given_attack(self, job: Job, foe: Foe) -> None:
        if isinstance(job, Charge) and job.target == foe.body.unit.id:
            charge = self._charge(foe, self.thrown[0] if job.throw else 0.0)
            self.all += [] if charge is None else [charge]
        elif isinstance(job, Shoot) and job.target == foe.body.unit.id and job.gun is None:
            for weapon in [each for each in ready_weapons(self.unit) if job.weapon in (None, each.name)][:1]:
                if not weapon.blast:
                    deals, shooters = self._volley(weapon, foe)
                    self._add_shot(deals, weapon, foe, shooters)

    def _motive(self, worth: Worth) -> Motive:
        """The part that the move gains most by."""
        now = self.now
        aim, shelter, onward = worth.shot - now.shot, now.danger - worth.danger, worth.ground - now.ground
        most = max(max(aim, shelter), max(onward, worth.total - now.total - aim - shelter - onward))
        return "aim" if most == aim else "shelter" if most == shelter else "onward" if most == onward else "gather"
