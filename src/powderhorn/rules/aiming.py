"""6.1 and 6.3: whom one shooter can fire at, and whom he picks."""

from typing import Final

from powderhorn.geometry.plane import beyond, in_arc, within
from powderhorn.model.dice import Need
from powderhorn.model.errors import Refusal
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.model.table import Place, Sightline
from powderhorn.rules.cover import cover_of
from powderhorn.rules.needs import need_to_hit, need_to_kill
from powderhorn.rules.sight import sightline, trace
from powderhorn.rules.spotting import Mark, marks_of

# Why a target can't be fired at, from the farthest miss to the nearest; a refusal tells of the nearest.
_OUT_OF_RANGE: Final = 0
_NO_SIGHT: Final = 1
_OUTSIDE_ARC: Final = 2
_NOT_SPOTTED: Final = 3
_OPENING_FULL: Final = 4
_NO_OPENINGS: Final[frozenset[int]] = frozenset()


class Aim:
    """The facts of one shot."""

    def __init__(self, shooter: Figure, eye: Place, target: Figure, inches: float, cover: str, line: Sightline) -> None:
        self.shooter = shooter
        self.eye = eye
        self.target = target
        self.inches = inches
        self.cover = cover
        self.line = line
        self.at_line = False  # the target stood in a firing line as the action began (5.5)
        self.others: list[Aim] = []  # every shot that he could have taken, this one too

    def to_hit(self, state: State, weapon: Weapon, volley: bool = False) -> Need:
        shooter, target = self.shooter.spec.profile, self.target.spec.profile
        return need_to_hit(state.book, shooter, weapon, target, self.inches, self.cover, volley, self.at_line)

    def to_kill(self, state: State, weapon: Weapon) -> Need:
        return need_to_kill(state.book, weapon, self.inches)


class Sights:
    """One shooter with a weapon, or at a gun, whose range and sight are then the gun's (10.1)."""

    def __init__(self, state: State, shooter: Figure, weapon: Weapon, gun: Gun | None = None) -> None:
        self.state = state
        self.shooter = shooter
        self.weapon = weapon
        self.eye = shooter.place if gun is None else gun.place
        unit = state.unit_of(shooter)
        self.facing = unit.facing if gun is None else gun.facing
        self.range_rule = "6.3" if gun is None else "10.3" if gun.spec.kind.artillery else "10.1"
        self.arc_rule = ""
        self.half_arc = 180.0
        if gun is not None and gun.spec.kind.artillery:
            self.arc_rule, self.half_arc = "10.2", state.book.artillery.half_arc
        elif gun is None and unit.in_line:
            self.arc_rule, self.half_arc = "5.5", state.book.firing_line.half_arc
        self._miss = -1
        self._missed = ("4.1", 0.0, 0.0)

    def aim(self, marks: list[Mark], full: frozenset[int] = _NO_OPENINGS) -> Aim | Refusal:
        """The shot with the best chance, the nearest of equals, or why there is none."""
        aims = self._possible(marks, full)
        if not aims:
            return self._refusal(marks[0].figure.spec.id)
        if marks[0].figure.spec.profile.officer and self._screened(aims[0]):
            return Refusal("6.3", "officer_screened", target=aims[0].target.spec.id)
        best = aims[0]
        chance = 0
        covers: list[str] = []
        for aim in aims:
            if aim.cover not in covers:  # within one cover the nearest is the best
                covers.append(aim.cover)
                odds = aim.to_hit(self.state, self.weapon).chances * aim.to_kill(self.state, self.weapon).chances
                if odds > chance:
                    best, chance = aim, odds
        best.others = aims
        return best

    def _possible(self, marks: list[Mark], full: frozenset[int]) -> list[Aim]:
        """Nearest first, and of equals the lowest number."""
        state, eye, weapon = self.state, self.eye, self.weapon
        lobbed = weapon.blast > 0.0
        aims: list[Aim] = []
        for mark in marks:
            inches = eye.gap(mark.place)
            if not within(inches, weapon.range):
                self._note(_OUT_OF_RANGE, self.range_rule, inches, weapon.range)
                continue
            line = trace(state, eye, mark.place, _NO_OPENINGS, True) if lobbed else sightline(state, eye, mark.place)
            if not line.clear:
                self._note(_NO_SIGHT, line.rule, inches, 0.0)
                continue
            if self.arc_rule and not in_arc(eye.at, self.facing, self.half_arc, mark.place.at):
                self._note(_OUTSIDE_ARC, self.arc_rule, inches, 0.0)
                continue
            if line.through is not None and (line.through.index in full or not line.through.room):
                line = trace(state, eye, mark.place, full | {line.through.index}, lobbed)
                if not line.clear:
                    self._note(_OPENING_FULL, "7.6", inches, 0.0)
                    continue
            if not lobbed and not within(inches, mark.spotted_within(state, line)):
                self._note(_NOT_SPOTTED, "4.2", inches, mark.spotted_within(state, line))
                continue
            aims.append(Aim(self.shooter, eye, mark.figure, inches, cover_of(state, mark.figure, line), line))
            aims[-1].at_line = state.unit_of(mark.figure).in_line
        if len(aims) > 1:
            aims.sort(key=lambda aim: int(aim.inches * 1000.0 + 0.5))
        return aims

    def _note(self, miss: int, rule: str, inches: float, limit: float) -> None:
        if miss > self._miss or (miss == self._miss and inches < self._missed[1]):
            self._miss = miss
            self._missed = (rule, inches, limit)

    def _refusal(self, target: str) -> Refusal:
        rule, inches, limit = self._missed
        if self._miss == _OUT_OF_RANGE:
            return Refusal(rule, "out_of_range", target=target, inches=inches, limit=limit, weapon=self.weapon.name)
        if self._miss == _NO_SIGHT:
            return Refusal(rule, "no_sight", target=target)
        if self._miss == _OUTSIDE_ARC:
            return Refusal(rule, "outside_arc", target=target, degrees=self.half_arc)
        if self._miss == _NOT_SPOTTED:
            return Refusal(rule, "not_spotted", target=target, inches=inches, limit=limit)
        return Refusal(rule, "opening_full", figure=self.shooter.id)

    def _screened(self, aim: Aim) -> bool:
        """6.3: an officer beside a unit that could be fired at is a target only if he is the nearer."""
        state = self.state
        for unit in state.troops(aim.target.spec.side):
            near = any(within(f.place.gap(aim.target.place), state.book.shooting.officer_screen) for f in unit.figures)
            if not near or unit.spec is aim.target.spec:
                continue
            for other in self._possible(marks_of(state, unit), _NO_OPENINGS)[:1]:
                wins_ties = not unit.spec.profile.officer  # or two officers would hide each other
                if beyond(aim.inches, other.inches) or (wins_ties and within(other.inches, aim.inches)):
                    return True
        return False


def enemy_target(state: State, unit: Unit, name: str, rule: str) -> Unit:
    """The enemy unit of that name, if it is there to be attacked."""
    target = state.unit(name)
    if target.spec.side == unit.spec.side:
        raise Refusal(rule, "friendly", target=name)
    if not target.figures or target.spec.marker:
        raise Refusal("4.6" if target.spec.marker or target.status == "hidden" else rule, "not_on_table", unit=name)
    return target
