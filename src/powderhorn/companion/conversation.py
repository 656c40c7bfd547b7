"""The players' steps, handed to the rules one by one as the rules stop for them."""

from collections.abc import Callable

from powderhorn.companion.counters import correct
from powderhorn.companion.dice import TypedDice
from powderhorn.companion.goal_counters import GOALS, recount
from powderhorn.companion.sheet import Sheet
from powderhorn.companion.steps import Answers, Due, OutOfOrder, PlayerStep, Remark
from powderhorn.model.events import Event


class Waiting(Exception):
    """The rules need an answer that the players have not yet given."""

    def __init__(self, due: Due) -> None:
        super().__init__()
        self.due = due


class Conversation:
    def __init__(self, sheet: Sheet, dice: TypedDice, steps: tuple[PlayerStep, ...], answers: Answers) -> None:
        self.sheet = sheet
        self.dice = dice
        self.steps = list(steps)  # not yet read
        self.answers = answers
        self.corrected: dict[str, int] = {}  # losses added by hand, or taken back, that no test has yet counted
        self.on_step: Callable[[], None] = lambda: None
        self.tell: Callable[[Event], None] = lambda _event: None

    def next_step(self) -> PlayerStep | None:
        """None for a correction, which is made at once."""
        step = self.answers.step = self.steps.pop(0)
        self.dice.typed = None if step.dice is None else list(step.dice)
        self.on_step()
        sheet = self.sheet
        if step.kind == "shelter":
            sheet.put_inside(sheet.state.unit(step.unit), step.target or "")
            sheet.remarks.append(Remark("shelter", step.unit, step.target or ""))
        elif step.kind == "correct" and step.target == GOALS:
            recount(sheet, step.cause or "", step.change)
        elif step.kind == "correct":
            subject = step.target or ""
            for event in correct(sheet, subject, step.cause or "", step.change):
                self.tell(event)
            if step.cause == "figures":
                self.corrected[subject] = self.corrected.get(subject, 0) - step.change
        else:
            return step
        return None

    def wait_for(self, due: Due, still_due: Callable[[], bool]) -> PlayerStep | None:
        """None if they skip it, or a correction does away with it."""
        while still_due():
            if not self.steps:
                raise Waiting(due)
            step = self.next_step()
            if step is not None and step.kind == "skip":
                self.sheet.remarks.append(Remark("skip", due.subject))
                return None
            if step is not None:
                return step
        return None

    def settles(self, due: Due, still_due: Callable[[], bool] = lambda: True) -> bool:
        step = self.wait_for(due, still_due)
        if step is not None and (step.kind != due.kind or (step.due is None and step.unit != due.subject)):
            raise OutOfOrder
        return step is not None
