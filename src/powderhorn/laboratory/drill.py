"""Runs a drill through the same referee as a game."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from powderhorn.formats.drills import Drill, DrillStepForm
from powderhorn.formats.order_form import ActionForm
from powderhorn.formats.problems import FileError, Problem, Where
from powderhorn.laboratory.readings import Readings
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.model.errors import InputError, Refusal
from powderhorn.planner.deploying import deploy_anyhow
from powderhorn.referee.game import Game
from powderhorn.wording.language import _
from powderhorn.wording.refusals import explain
from powderhorn.wording.terms import text_of

_NEAR = 0.01  # inches within which positions agree


@dataclass
class Outcome:
    name: str
    failures: list[Problem] = field(default_factory=list)


def run_drill(drill: Drill) -> Outcome:
    """Stops at the first step that fails. Raises FileError for an unknown id or key."""
    runner = Runner(drill)
    for i, step in enumerate(drill.form.script):
        where: Where = ("script", i)
        try:
            runner.take(step, where)
        except InputError as error:
            raise FileError([drill.report.at(where, explain(error, drill.scenario))]) from None
        except Refusal as refusal:
            runner.fail(where, _("Refused: {cause}", cause=explain(refusal, drill.scenario)))
        if runner.outcome.failures:
            break
    return runner.outcome


class Runner:
    """Takes a drill's steps one by one."""

    def __init__(self, drill: Drill) -> None:
        self.drill = drill
        self.dice = Dice(seed_bytes("drill"))
        self._load(drill.form.dice)
        self.game = game = Game.begin(drill.scenario, self.dice, dealt=False)
        while game.awaited.kind == "choose":  # the first option
            game.apply(game.view(game.awaited.side).choices[0])
        while game.awaited.kind == "deploy":
            game.apply(deploy_anyhow(game.state, game.state.unit(game.awaited.units[0])))
        self.readings = Readings(game)
        self.readings.events += [event for entry in game.history for event in entry.events]
        game.recording = False
        self.outcome = Outcome(text_of(drill.scenario, "name") or str(drill.report.at((), _("unnamed"))))

    def _load(self, dice: dict[str, list[int]]) -> None:
        """A purpose loaded anew replaces what was loaded for it, but not what a unit has of its own."""
        self.dice.loaded |= {key: tuple(faces) for key, faces in dice.items()}

    def fail(self, where: Where, cause: str) -> None:
        self.outcome.failures.append(self.drill.report.at(where, cause))

    def take(self, step: DrillStepForm, where: Where) -> None:
        readings = self.readings
        if step.card is not None:
            side, _space, kind = step.card.rpartition(" ")
            readings.events += self.game.draw(side.strip(), kind.lower())
        elif step.turn is not None:
            readings.events += self.game.next_turn()
        elif step.unit is not None and step.do is not None:
            readings.latest_order = self.game.apply(ActionForm(unit=step.unit, do=step.do).action())
            readings.events += readings.latest_order
        elif step.refused is not None:
            self._must_refuse(step.refused, where)
        elif step.dice is not None:
            self._load(step.dice)
        for key, expected in (step.expect or {}).items():
            found = readings.read(key)
            if not _agrees(expected, found):
                cause = _(
                    "{key}: expected {expected}, found {found}", key=key, expected=_shown(expected), found=_shown(found)
                )
                self.fail((*where, "expect", key), cause)

    def _must_refuse(self, form: ActionForm, where: Where) -> None:
        with suppress(Refusal):
            self.game.apply(form.action())
            self.fail(where, _("Expected a refusal, but the order to '{unit}' was obeyed.", unit=form.unit))


def _agrees(expected: object, found: object) -> bool:
    if isinstance(found, list):
        return isinstance(expected, list) and len(expected) == len(found) and all(map(_agrees, expected, found))
    if isinstance(found, float):
        return (
            isinstance(expected, (int, float))
            and not isinstance(expected, bool)
            and abs(expected - found) <= _NEAR + 1e-9
        )
    if isinstance(found, str) and isinstance(expected, str):
        return expected.strip().lower() == found
    return expected == found and isinstance(expected, bool) == isinstance(found, bool)


def _shown(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
