"""6.1 and 6.3: whom one shooter can fire at, and whom he picks."""

from typing import Final

from powderhorn.geometry.plane import beyond, distance, in_arc, within
from powderhorn.model.errors import Refusal
from powderhorn.model.rulebook import Weapon, better_cover
from powderhorn.model.state import Figure, Gun, State
from powderhorn.model.table import Sightline
from powderhorn.rules.needs import range_rule
from powderhorn.rules.seeing.cover import cover_of
from powderhorn.rules.seeing.sight import NONE_FULL, sightline, trace
from powderhorn.rules.seeing.spotting import Mark, marks_of
from powderhorn.rules.shooting.shots import Aim

# Why a target can't be fired at, from the farthest miss to the nearest; a refusal tells of the nearest.
_OUT_OF_RANGE: Final = 0
_NO_SIGHT: Final = 1
_OUTSIDE_ARC: Final = 2
_NOT_SPOTTED: Final = 3
_OPENING_FULL: Final = 4


class SightedAim(Aim):
    def __init__(self, sights: "Sights", target: Figure, inches: float, line: Sightline) -> None:
        state = sights.state
        super().__init__(state, sights.shooter, sights.eye, target, inches, cover_of(state, target, line))
        self.sights = sights
        self.thousandths = int(inches * 1000.0 + 0.5)  # ranges that are equal to a ruler are equal
        self.line = line

    def change_to(self, other: "SightedAim") -> None:
        """7.6: he takes another shot, to leave his opening to a comrade."""
        self.sights, self.target, self.line, self.cover = other.sights, other.target, other.line, other.cover
        self.inches, self.thousandths = other.inches, other.thousandths

    def ranges(self) -> dict[int, float]:
        return {aim.target.number: aim.inches for aim in self.sights.possible()}

    def could_fire_at(self, figure: Figure) -> bool:
        return self.sights.could_fire_at(figure)

    def chances(self, volley: bool = False) -> int:
        """Of a kill, out of 1296."""
        state, weapon = self.sights.state, self.sights.weapon
        return self.to_hit(state, weapon, volley).chances * self.to_kill(state, weapon).chances

    def is_nearer(self, other: "SightedAim") -> bool:
        """Of equals, the lower number counts as nearer."""
        if self.thousandths != other.thousandths:
            return self.thousandths < other.thousandths
        return self.target.number < other.target.number


class Sights:
    """One shooter with a weapon, or at a gun, whose range and sight are then the gun's (10.1)."""

    def __init__(
        self,
        state: State,
        shooter: Figure,
        weapon: Weapon,
        marks: list[Mark],
        full: frozenset[int],
        gun: Gun | None = None,
    ) -> None:
        self.state = state
        self.marks = marks
        self.full = full  # the openings that others are firing through (7.6)
        self.shooter = shooter
        self.weapon = weapon
        self.gun = gun
        self.eye = shooter.place if gun is None else gun.place
        unit = state.unit_of(shooter)
        self.facing = unit.facing if gun is None else gun.facing
        self.range_rule = range_rule(None if gun is None else gun.spec.kind)
        self.arc_rule = ""
        self.half_arc = 180.0
        if gun is not None and gun.spec.kind.artillery:
            self.arc_rule, self.half_arc = "10.2", state.book.artillery.half_arc
        elif gun is None and unit.in_line:
            self.arc_rule, self.half_arc = "5.5", state.book.firing_line.half_arc
        self._miss = -1
        self._missed = ("4.1", 0.0, 0.0)

    def avoiding(self, full: frozenset[int]) -> "Sights":
        return Sights(self.state, self.shooter, self.weapon, self.marks, full, self.gun)

    def aim(self) -> SightedAim | None:
        """The shot with the best chance, the nearest of equals. If there is none, `refusal` says why."""
        aim = self._best()
        return None if aim is None or (aim.target.spec.profile.officer and self._screened()) else aim

    def _best(self) -> SightedAim | None:
        eye, first = self.eye, self.marks[0]
        least = 1e9
        for mark in self.marks:
            inches = distance(eye.at, mark.place.at)
            if inches < least:
                first, least = mark, inches
        best = self._at(first)  # the nearest comes first, as most of the rest then need no look
        for mark in self.marks:
            if mark is first or (best is not None and self._is_no_better(mark, best)):
                continue
            aim = self._at(mark)
            if aim is not None and (best is None or _is_better(aim, best)):
                best = aim
        return best

    def _is_no_better(self, mark: Mark, aim: SightedAim) -> bool:
        farther = self.eye.gap(mark.place) > aim.inches + 0.002
        return farther and not better_cover(aim.cover, mark.least_cover) and mark.visibility.cover_hinders

    def possible(self) -> list[SightedAim]:
        """Every shot that he could take."""
        return [aim for mark in self.marks if (aim := self._at(mark)) is not None]

    def could_fire_at(self, figure: Figure) -> bool:
        return any(mark.figure is figure and self._at(mark) is not None for mark in self.marks)

    def _at(self, mark: Mark, explaining: bool = False) -> SightedAim | None:
        state, eye, weapon = self.state, self.eye, self.weapon
        lobbed = weapon.blast > 0.0
        inches = eye.gap(mark.place)
        if not within(inches, weapon.range):
            self._note(_OUT_OF_RANGE, self.range_rule, inches, weapon.range)
            return None
        if not (lobbed or explaining or within(inches, mark.visibility.farthest)):
            return None
        line = trace(state, eye, mark.place, NONE_FULL, True) if lobbed else sightline(state, eye, mark.place)
        if not line.clear:
            self._note(_NO_SIGHT, line.rule, inches, 0.0)
            return None
        if self.arc_rule and not in_arc(eye.at, self.facing, self.half_arc, mark.place.at):
            self._note(_OUTSIDE_ARC, self.arc_rule, inches, 0.0)
            return None
        if line.through is not None and (line.through.index in self.full or not line.through.room):
            line = trace(state, eye, mark.place, self.full | {line.through.index}, lobbed)
            if not line.clear:
                self._note(_OPENING_FULL, "7.6", inches, 0.0)
                return None
        limit = inches if lobbed else mark.spotted_within(state, line)
        if not within(inches, limit):
            self._note(_NOT_SPOTTED, "4.2", inches, limit)
            return None
        return SightedAim(self, mark.figure, inches, line)

    def _note(self, miss: int, rule: str, inches: float, limit: float) -> None:
        if miss > self._miss or (miss == self._miss and inches < self._missed[1]):
            self._miss = miss
            self._missed = (rule, inches, limit)

    def refusal(self) -> Refusal:
        target = self.marks[0].figure.spec.id
        self._miss = -1
        for mark in self.marks:
            if self._at(mark, True) is not None:
                return Refusal("6.3", "officer_screened", target=target)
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

    def _screened(self) -> bool:
        """6.3: an officer beside a unit that could be fired at is a target only if he is the nearer."""
        state = self.state
        aim = _nearest(self.possible())
        assert aim is not None
        for unit in state.troops(aim.target.spec.side):
            near = any(within(f.place.gap(aim.target.place), state.book.shooting.officer_screen) for f in unit.figures)
            if not near or unit.spec is aim.target.spec:
                continue
            other = _nearest(
                Sights(state, self.shooter, self.weapon, marks_of(state, unit), NONE_FULL, self.gun).possible()
            )
            wins_ties = not unit.spec.profile.officer  # or two officers would hide each other
            if other is not None and (
                beyond(aim.inches, other.inches) or (wins_ties and within(other.inches, aim.inches))
            ):
                return True
        return False


def _nearest(aims: list[SightedAim]) -> SightedAim | None:
    best: SightedAim | None = None
    for aim in aims:
        if best is None or aim.is_nearer(best):
            best = aim
    return best


def _is_better(aim: SightedAim, other: SightedAim) -> bool:
    """Within one cover the nearest is the best."""
    edge = 0 if aim.cover == other.cover else aim.chances() - other.chances()
    return edge > 0 if edge else aim.is_nearer(other)
