"""7.6: sharing the openings among the shooters of one action, so that as many fire as can."""

from powderhorn.model.errors import Refusal
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import Figure, Gun, State
from powderhorn.model.table import Place
from powderhorn.rules.seeing.sight import NONE_FULL
from powderhorn.rules.seeing.spotting import Mark
from powderhorn.rules.shooting.aiming import SightedAim, Sights
from powderhorn.rules.shooting.shots import Aim, Firing


class _Plan:
    """A shot for one shooter. If its opening is full, the `holder` gives up his place and follows the plan `then`."""

    def __init__(self, aim: SightedAim, holder: SightedAim | None = None, then: "_Plan | None" = None) -> None:
        self.aim = aim
        self.holder = holder
        self.then = then
        self.gain: int = aim.chances()
        if holder is not None and then is not None:
            self.gain += then.gain - holder.chances()


def _has_a_choice(place: Place) -> bool:
    """He may have a shot that is not through the opening that he holds."""
    return place.building is None or len(place.openings) > 1


class FiringRoom:
    """Who fires through each opening."""

    def __init__(self) -> None:
        self.full = NONE_FULL
        self._holders: list[SightedAim] = []

    def admit(self, sights: Sights) -> SightedAim | None:
        """His shot. Those admitted before him keep one, though perhaps through another opening."""
        if not self.full or not any(opening.index in self.full for opening in sights.eye.openings):
            aim = sights.aim()
        else:
            plan = self._plan(sights, set())
            aim = None if plan is None else plan.aim
            while plan is not None and plan.holder is not None and plan.then is not None:
                plan.holder.change_to(plan.then.aim)
                plan = plan.then
        if aim is not None and sights.eye.openings:
            self._holders.append(aim)
            used = [holder.line.through for holder in self._holders if holder.line.through is not None]
            self.full = frozenset([each.index for each in used if len(self._through(each.index)) >= each.room])
        return aim

    def _through(self, index: int) -> list[SightedAim]:
        return [aim for aim in self._holders if aim.line.through is not None and aim.line.through.index == index]

    def _plan(self, sights: Sights, tried: set[int]) -> _Plan | None:
        """Through an opening with room, unless it is better, or the only way, to have a comrade move along."""
        aim = sights.avoiding(self.full).aim()
        best = None if aim is None else _Plan(aim)
        for opening in sights.eye.openings:
            index = opening.index
            if index not in self.full or index in tried:
                continue
            holders = [holder for holder in self._through(index) if _has_a_choice(holder.eye)]
            aim = sights.avoiding(self.full - {index}).aim() if holders else None
            if aim is None or aim.line.through is None or aim.line.through.index != index:
                continue
            tried.add(index)
            for holder in holders:
                then = self._plan(holder.sights, tried)
                if then is not None:
                    plan = _Plan(aim, holder, then)
                    if best is None or plan.gain > best.gain:
                        best = plan
        return best


class SightedFiring(Firing):
    def __init__(self, state: State, room: FiringRoom, weapon: Weapon, targets: list[Figure], gun: Gun | None) -> None:
        super().__init__(weapon, gun)
        self.state = state
        self.room = room
        self.marks = [Mark(state, figure) for figure in targets]

    def aim(self, shooter: Figure) -> Aim | None:
        return self.room.admit(self._sights(shooter))

    def refusal(self, shooter: Figure) -> Refusal:
        return self._sights(shooter).refusal()

    def _sights(self, shooter: Figure) -> Sights:
        return Sights(self.state, shooter, self.weapon, self.marks, self.room.full, self.gun)
