"""A shot, a move and a charge, as the players describe them."""

from powderhorn.companion.sheet import Sheet
from powderhorn.companion.steps import Answers, Remark
from powderhorn.geometry.plane import within
from powderhorn.model.errors import Refusal
from powderhorn.model.events import Acted, Charged, Moved
from powderhorn.model.rulebook import COVERS, Weapon
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.rules.goals.choosing import show_choice
from powderhorn.rules.goals.places import named_way_in
from powderhorn.rules.goals.watching import may_fire
from powderhorn.rules.jobs import MOVE, Task
from powderhorn.rules.melee.charge import Charging
from powderhorn.rules.melee.fighters import Melee
from powderhorn.rules.needs import enough_for_a_line, may_form_line, range_rule
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks
from powderhorn.rules.shooting.shots import Aim, Firing

_MOST_FRONTAGE = 12


class AskedAim(Aim):
    def __init__(self, state: State, shooter: Figure, targets: list[Figure], inches: float, cover: str) -> None:
        super().__init__(state, shooter, shooter.place, targets[0], inches, cover)
        self.targets = targets  # the nearest first

    def ranges(self) -> dict[int, float]:
        return {figure.number: self.inches + i for i, figure in enumerate(self.targets)}


class AskedFiring(Firing):
    """All the figures of one job share a range and a cover."""

    def __init__(
        self, state: State, answers: Answers, weapon: Weapon, targets: list[Figure], gun: Gun | None, reach: float
    ) -> None:
        """`reach` is the longest range of the job's weapons."""
        super().__init__(weapon, gun)
        self.state = state
        self.inches = answers.inches(reach)
        self.cover = "none" if weapon.blast else answers.choice("cover", list(COVERS))
        self.targets = targets
        for key, last in (("laden", [f for f in targets if f.load]), ("spared", [f for f in targets if f.fuse])):
            if not weapon.blast and 0 < len(last) < len(targets) and answers.ticked(key):
                self.targets = [figure for figure in self.targets if figure not in last] + last

    def aim(self, shooter: Figure) -> Aim | None:
        in_range = within(self.inches, self.weapon.range)
        return AskedAim(self.state, shooter, self.targets, self.inches, self.cover) if in_range else None

    def refusal(self, shooter: Figure) -> Refusal:
        rule, weapon = range_rule(None if self.gun is None else self.gun.spec.kind), self.weapon
        target = self.targets[0].spec.id
        return Refusal(rule, "out_of_range", target=target, inches=self.inches, limit=weapon.range, weapon=weapon.name)


def is_watched(state: State, unit: Unit) -> bool:
    """A trigger that is no secret listens for its moves or its waits, so they must be entered."""
    listening = [each for each in state.scenario.triggers if each.when in ("move", "wait") and may_fire(state, each)]
    return any(not trigger.who or unit.spec.index in trigger.who for trigger in listening)


class AskedMove(Task):
    """The players say how the unit ends it."""

    def __init__(self, sheet: Sheet, answers: Answers, unit: Unit, figures: list[Figure]) -> None:
        super().__init__(MOVE, unit, figures)
        self.sheet = sheet
        places = ["", *sheet.shelters]
        now = sheet.inside.get(unit.id, "")
        self.inside = answers.choice("target", places, now if now in places else "") if len(places) > 1 else ""
        whole = len(figures) == len(unit.figures)
        may_line = whole and may_form_line(sheet.state.book, unit.spec.profile, len(figures) or unit.spec.size)
        self.in_line = may_line and answers.ticked("in_line", unit.in_line)
        self.watched = is_watched(sheet.state, unit)
        self.waits = self.watched and bool(figures) and answers.ticked("waits")
        self.idle = self.waits and whole

    def perform(self, play: Play, shocks: Shocks) -> None:
        unit, sheet = self.unit, self.sheet
        if unit.status == "arriving":
            show_choice(play, named_way_in(play.state, unit))
            sheet.bring_on(unit, unit.spec.size)
            play.tell(Moved("2.6", unit.id, "enter", ()))
        elif self.idle:
            play.tell(Acted("2.5", unit.id, True))
        else:
            sheet.remarks.append(Remark("move", unit.id))
            if self.watched and not self.waits:
                play.tell(Moved("5.1", unit.id, "move", ()))
        sheet.put_inside(unit, self.inside)
        unit.in_line = self.in_line and enough_for_a_line(play.state.book, len(unit.figures))


class AskedCharge(Charging):
    def __init__(self, answers: Answers, unit: Unit, chargers: list[Figure], target: Unit) -> None:
        super().__init__(unit, chargers, target)
        self.contacts = answers.count("count", 1, len(chargers), len(chargers))
        self.frontage = answers.count("frontage", 0, _MOST_FRONTAGE, 0)
        self.across = answers.ticked("across") or self.frontage > 0
        self.slowed = unit.spec.profile.cavalry and answers.ticked("slowed")

    def melee(self) -> Melee:
        fighting = self.survivors()[: min(self.contacts, self.frontage or self.contacts)]
        first = {figure.number: self.across or self.slowed for figure in fighting}
        return Melee(self.unit, self.target, first, self.across, self.frontage or None)

    def close_in(self, play: Play) -> Melee | None:
        """Whether they still reach an enemy who has given way is for the players to say, by skipping the round."""
        chargers = self.survivors()
        if not (chargers and self.target.figures):
            return None
        self.unit.in_line = False
        if is_watched(play.state, self.unit):
            play.tell(Moved("8.1", self.unit.id, "charge", ()))
        play.tell(Charged("8.1", self.unit.id, self.target.id, min(self.contacts, len(chargers))))
        return self.melee()
