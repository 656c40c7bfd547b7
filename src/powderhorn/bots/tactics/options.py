"""The orders that a unit could give now, each with what it is worth and why."""

from typing import Final, Literal

from powderhorn.bots.fighting import in_doomed_house, might_reach, small_arms, tasks_of
from powderhorn.bots.tactics.battlefield import Battlefield, Foe
from powderhorn.bots.tactics.charges import melee
from powderhorn.bots.tactics.prospect import Prospect
from powderhorn.bots.tactics.spots import Spot, move_to, shelters, stride_toward, strides
from powderhorn.bots.tactics.volleys import Stance, standing
from powderhorn.bots.tactics.worth import Worth
from powderhorn.bots.whereabouts import gap_between, ready_weapons
from powderhorn.geometry.plane import Point, bearing, distance, toward
from powderhorn.model.dice import Need
from powderhorn.model.rulebook import Weapon
from powderhorn.planner.choices import with_reload
from powderhorn.planner.march import Jobs, legal
from powderhorn.referee.expected import expected_losses
from powderhorn.referee.orders import Charge, Job, Move, Reload, Shoot
from powderhorn.referee.preview import fight_of
from powderhorn.rules.melee.measured_charge import MeasuredCharge
from powderhorn.rules.needs import may_form_line

Motive = Literal["wait", "reload", "shoot", "charge", "aim", "shelter", "onward", "gather"]

_PLANNED: Final = 2  # moves, at most, that are worked out figure by figure
_FAR_POSTS: Final = 2  # that are looked at
_CLEARLY: Final = 0.01  # better, for each figure, than a move that is already planned
_IN_THE_RUNNING: Final = 0.5  # so much worse than the best
_SETTLES_IT: Final = 0.35  # what a shot or a reload must gain, in safety, for no move to be looked at
_NEAR_A_PRIZE: Final = 5.0  # inches
_NEGLIGIBLE: Final = 0.02  # a chance


class Option:
    def __init__(self, jobs: Jobs, motive: Motive, worth: Worth, target: str = "") -> None:
        self.jobs = jobs
        self.motive = motive
        self.worth = worth
        self.target = target
        self.value = worth.total


class _Shot:
    def __init__(self, weapon: Weapon, foe: Foe, kills: float, shooters: int) -> None:
        self.weapon = weapon
        self.foe = foe
        self.kills = kills
        self.shooters = shooters
        self.deals: float = foe.prize * (kills * foe.body.worth if weapon.thrown else foe.body.harm(kills))

    def add_to(self, worth: Worth) -> None:
        worth.add(worth.weights.deals, self.deals)
        worth.add(worth.weights.kills, self.kills)


def _blows(attacks: tuple[Need, ...], save: Need) -> float:
    return sum([need.chances for need in attacks]) / 36.0 * (1.0 - save.chances / 36.0)


class Options:
    """Unless it is `thorough`, it leaves out whatever has no hope of being the best."""

    def __init__(self, field: Battlefield, thorough: bool = False) -> None:
        self.field = field
        self.thorough = thorough
        self.state, self.me, self.unit = field.state, field.me, field.me.unit
        self.left = max(self.unit.actions - 1, 0)
        self.here = Prospect(field, standing(self.me))
        self.now = self.here.worth(self.me.loaded, self.me.owed, self.left)
        self.thrown: _Shot | None = None  # the best throw that could go with a move
        self.post: Point = self.me.centre  # the best that is more than a move away
        self.post_gain = 0.0
        self.all = [Option((), "wait", self.now)]

    def best(self) -> Option:
        best = self.all[0]
        for option in self.all:
            if option.value > best.value:
                best = option
        return best

    def _after_reloading(self, fired: int, markers: int) -> Worth:
        """Those who don't fire reload."""
        count = len(self.unit.figures)
        slow = [figure.reload - 1 for figure in self.unit.figures if figure.reload > 1]
        empty = min(len(slow) + (fired if markers else 0), count)
        return self.here.worth(1.0 - empty / count, (sum(slow) + fired * markers) / count, self.left)

    def add_reload(self) -> None:
        if self.me.owed:
            self.all.append(Option((Reload(),), "reload", self._after_reloading(0, 0)))

    def add_attacks(self) -> None:
        unit, field, me = self.unit, self.field, self.me
        weapons = [weapon for weapon in ready_weapons(unit) if not weapon.blast]
        rooted = field.mission.aim == "stand" or unit.pace < me.profile.move or me.profile.civilian
        for foe in [foe for foe in field.foes if foe.prize > 0.0 and not foe.body.unit.spec.marker]:
            gap = gap_between(unit, foe.body.unit)
            throw: _Shot | None = None
            for weapon in weapons:
                shot = self._shot(weapon, foe) if gap - 0.5 <= weapon.range else None
                if shot is not None:
                    self._add_shot(shot)
                    throw = shot if weapon.thrown else throw
            if throw is not None and (self.thrown is None or throw.deals > self.thrown.deals):
                self.thrown = throw
            if gap <= me.profile.move and not (rooted or in_doomed_house(self.state, unit.spec.side, foe.body.unit)):
                charge = self._charge(foe, throw)
                if charge is not None and (self.thorough or charge.value > self.best().value):
                    self.all += [charge] if legal(self.state, unit, charge.jobs) else []

    def _shot(self, weapon: Weapon, foe: Foe) -> _Shot | None:
        aimed = small_arms(self.state, self.unit, weapon, foe.body.unit)
        if aimed is None:
            return None
        kills = expected_losses(self.state, [aimed], _NEGLIGIBLE).get(foe.body.unit.spec.index, 0.0)
        return _Shot(weapon, foe, kills, len(aimed.figures)) if kills else None

    def _add_shot(self, shot: _Shot) -> None:
        unit, weapon, target = self.unit, shot.weapon, shot.foe.body.unit.id
        worth = self._after_reloading(shot.shooters, weapon.markers)
        shot.add_to(worth)
        several = bool(unit.spec.mixed) and not weapon.thrown and legal(self.state, unit, (Shoot(target),))
        jobs: Jobs = (Shoot(target, None if several else weapon.name),)
        self.all.append(Option(with_reload(self.state, unit, jobs), "shoot", worth, target))

    def _charge(self, foe: Foe, throw: _Shot | None) -> Option | None:
        state, unit, field, me, enemy = self.state, self.unit, self.field, self.me, foe.body.unit
        van = tuple(might_reach(state, unit, enemy))
        for task in tasks_of(state, unit, Charge(enemy.id, figures=van)) if van else []:
            assert isinstance(task, MeasuredCharge)
            fight = fight_of(state, task)
            first = _blows(fight.attacks, fight.their_save), _blows(fight.their_attacks, fight.save)
            gain = melee(state, me, foe.body, first, fight.stands / 6.0)
            there = field.stance_at(toward(foe.body.centre, me.centre, 2.0))
            worth = Prospect(field, there, foe).worth(me.loaded, me.owed, self.left)
            worth.add(field.weights.charge if gain > 0.0 else field.weights.charge_lost, gain * max(foe.prize, 1.0))
            worth.add(field.weights.charging, float(me.figures))
            if throw is not None:
                throw.add_to(worth)
            return Option((Charge(enemy.id, throw is not None),), "charge", worth, enemy.id)
        return None

    def _spots(self) -> list[Spot]:
        state, unit, field, me = self.state, self.unit, self.field, self.me
        onward = field.threat if field.pull.arrived else field.pull.stage
        spots = strides(state, unit, onward, self.here.smoking.lasting > 0.0 or self.now.safety < -_NEGLIGIBLE)
        reach = unit.pace + 1.0
        plans = bool(field.foes) and not (me.profile.officer or field.mission.hurries) and field.situation.future == 1.0
        covers = shelters(state, unit, me.centre, 2.0 * reach + 1.0 if plans else reach, field.threat)
        spots += [spot for spot in covers if distance(spot.at, me.centre) < reach]
        if plans:
            self._choose_post([spot for spot in covers if reach <= distance(spot.at, me.centre) < 2.0 * reach + 1.0])
            spots += stride_toward(state, unit, self.post) if self.post_gain else []
        if self.here.lasting and may_form_line(state.book, unit.spec.profile, len(unit.figures)):
            spots += [Spot(me.centre, line=True), Spot(toward(me.centre, onward, unit.pace * 0.8), line=True)]
        if field.mission.prize is not None:
            spots = [spot for spot in spots if distance(spot.at, field.mission.at) < me.spread + _NEAR_A_PRIZE]
        return spots

    def _choose_post(self, spots: list[Spot]) -> None:
        """Good cover may be worth a move across bad ground."""
        me, end = self.me, self.field.pull.end
        now = self.here.worth(me.loaded, me.owed, 0).total
        spots = [spot for spot in spots if spot.house is None]
        for spot in sorted(spots, key=lambda each: distance(each.at, end))[:_FAR_POSTS]:
            gain = Prospect(self.field, self.field.stance_at(spot.at)).worth(me.loaded, me.owed, 0).total - now
            if gain > self.post_gain:
                self.post, self.post_gain = spot.at, gain

    def _moved(self, stance: Stance) -> Worth:
        me, weights, prospect = self.me, self.field.weights, Prospect(self.field, stance)
        worth = prospect.worth(me.loaded, me.owed, self.left)
        worth.add(weights.inertia, -1.0)
        if self.post_gain:
            nearer = 1.0 - distance(prospect.at, self.post) / distance(me.centre, self.post)
            worth.add(weights.better_post, self.post_gain * max(nearer, 0.0))
        return worth

    def _has_no_cause_to_move(self) -> bool:
        """Looking at spots is most of a decision's time."""
        best, now = self.best(), self.now
        if self.me.profile.officer:
            return now.safety > -_NEGLIGIBLE and now.ground > -0.1
        return best.value - now.total > _SETTLES_IT - 0.5 * best.worth.safety + self.field.pull.next_move(
            self.me.centre
        )

    def add_moves(self) -> None:
        """Each spot is judged by its middle, and only the most promising figure by figure."""
        field, me = self.field, self.me
        if not self.thorough and self._has_no_cause_to_move():
            return
        spots = self._spots()
        values: list[float] = []
        for spot in spots:
            worth = self._moved(field.stance_at(spot.at, bearing(spot.at, field.threat) if spot.line else None))
            few_can_fire = 0.6 * worth.shot if spot.house is not None else 0.0
            values.append(few_can_fire - worth.total - (0.0 if self.thrown is None else self.thrown.deals))
        for i in sorted(range(len(spots)), key=values.__getitem__)[: _PLANNED * (4 if self.thorough else 1)]:
            best = self.best()
            to_beat = best.value + (_CLEARLY * me.figures if best.jobs and isinstance(best.jobs[0], Move) else 0.0)
            if -values[i] <= to_beat - (_IN_THE_RUNNING if self.thorough else 0.0):
                return
            self.add_move(move_to(self.state, self.unit, spots[i], field.threat))

    def add_move(self, jobs: Jobs | None) -> None:
        state, unit = self.state, self.unit
        if not jobs:
            return
        ends = {figure.number: figure.place for figure in unit.figures}
        facing: float | None = None
        for job in jobs:
            if isinstance(job, Move):
                facing = job.line
                for number, at in zip(job.figures or list(ends), job.to, strict=True):
                    ends[number] = state.table.place(at, job.level or 0, unit.spec.profile.radius)
        if not self.field.mission.is_kept_from(state, list(ends.values())):
            return
        worth = self._moved(Stance(self.me, list(ends.values()), facing))
        motive, target = self._motive(worth), ""
        if self.thrown is not None and isinstance(first := jobs[0], Move):
            enemy = self.thrown.foe.body.unit.id
            throwing: Jobs = (Move(first.to, first.level, enemy, first.line, figures=first.figures), *jobs[1:])
            if legal(state, unit, throwing):
                jobs, target = throwing, enemy
                self.thrown.add_to(worth)
        self.all.append(Option(with_reload(state, unit, jobs), motive, worth, target))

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
            charge = self._charge(foe, self.thrown if job.throw else None)
            self.all += [] if charge is None else [charge]
        elif isinstance(job, Shoot) and job.target == foe.body.unit.id and job.gun is None:
            for weapon in [each for each in ready_weapons(self.unit) if job.weapon in (None, each.name)][:1]:
                shot = None if weapon.blast else self._shot(weapon, foe)
                if shot is not None:
                    self._add_shot(shot)

    def _motive(self, worth: Worth) -> Motive:
        """The part that the move gains most by."""
        now = self.now
        aim, shelter, onward = worth.shot - now.shot, worth.safety - now.safety, worth.ground - now.ground
        most = max(max(aim, shelter), max(onward, worth.total - now.total - aim - shelter - onward))
        return "aim" if most == aim else "shelter" if most == shelter else "onward" if most == onward else "gather"
