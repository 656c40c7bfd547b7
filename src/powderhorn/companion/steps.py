"""Taking one step, of whatever kind."""

from collections.abc import Callable
from dataclasses import replace

from powderhorn.companion import buildings, counters, fighting, firing, turns
from powderhorn.companion.tally import Remark, Step, Tally
from powderhorn.model.errors import InputError
from powderhorn.model.events import Moved
from powderhorn.model.state import Unit

JOBS: dict[str, Callable[[Tally, Unit, Step], None]] = {
    "shoot": firing.shoot,
    "bombard": buildings.bombard,
    "charge": fighting.charge,
    "reload": firing.work,
    "prime": firing.work,
    "discard": firing.work,
    "torch": buildings.torch,
    "move": counters.move,
}
_AT_ANY_TIME: dict[str, Callable[[Tally, Step], None]] = {
    "next": turns.go_on,
    "correct": counters.correct,
    "shelter": counters.shelter,
    "test": fighting.react,
}
_WHEN_DUE: dict[str, Callable[[Tally, Step], None]] = {
    "test": fighting.react,
    "round": fighting.fight_round,
    "blast": firing.strike,
    "ball": firing.strike,
    "wreck": buildings.bury,
    "spread": buildings.spread,
    "reserve": turns.roll_for_reserve,
}


class OutOfOrder(Exception):
    """Something else is due first."""


def in_full(tally: Tally, step: Step) -> Step:
    """A step that settles something due takes from the players only what they alone can see."""
    due = tally.notes.due
    if step.due is None:
        if step.kind not in JOBS and step.kind not in _AT_ANY_TIME:
            raise InputError("due", step.kind, [])
        if step.kind == "test" and step.cause not in fighting.OCCASIONS:
            raise InputError("cause", step.cause, list(fighting.OCCASIONS))
        return step
    if step.due >= len(due) or step.kind not in ("skip", due[step.due].kind):
        raise InputError("due", step.kind, [])
    known = due[step.due]
    seen = step.facts if known.kind == "test" else ()
    return replace(known, facts=(*known.facts, *seen), caught=step.caught, due=step.due)


def must_wait(tally: Tally, index: int) -> bool:
    """A round of melee waits for the tests and blasts before it, and a test for losses for the action's end (2.5)."""
    notes = tally.notes
    due = notes.due[index]
    if (due.kind, due.cause) == ("test", "losses"):
        return due.number == notes.action and any(u.id == notes.unfinished and u.figures for u in tally.units)
    return index > 0 and due.kind == "round"


def take(tally: Tally, asked: Step) -> None:
    """Raises InputError, Refusal, OutOfOrder or DieWanted, and the tally is then of no more use."""
    step, notes = in_full(tally, asked), tally.notes
    if step.due is not None:
        if asked.kind != "skip" and must_wait(tally, step.due):
            raise OutOfOrder
        del notes.due[step.due]
        if asked.kind == "skip":
            tally.remarks.append(Remark("skip", step.unit or step.target))
        else:
            _WHEN_DUE[step.kind](tally, replace(step, due=None))
    elif step.kind in JOBS:
        unit = turns.begin_job(tally, step)
        JOBS[step.kind](tally, unit, step)
        turns.end_job(tally, unit, step)
    elif step.kind == "next" and notes.due:
        raise OutOfOrder
    else:
        _AT_ANY_TIME[step.kind](tally, step)
    if tally.cup.typed:
        raise InputError("die", str(tally.cup.typed[0]), [])
    _tidy(tally)


def _still_due(tally: Tally, due: Step) -> bool:
    state = tally.state
    if due.kind == "spread":
        return state.burning(state.scenario.building(due.target))
    if due.kind == "reserve":
        return state.unit(due.unit).status == "reserve"
    named = {"test": [due.unit], "round": [due.unit, due.target]}.get(due.kind, [])
    return all(state.unit(name).figures for name in named)


def _tidy(tally: Tally) -> None:
    due = tally.notes.due = [each for each in tally.notes.due if _still_due(tally, each)]
    if due and due[0].kind == "round" and due[0].number > tally.book.melee.rounds:  # 8.6
        tally.play.tell(Moved("8.6", due.pop(0).unit, "fall_back", ()))
