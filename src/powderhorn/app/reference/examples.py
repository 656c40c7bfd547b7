"""The bundled drills as rules examples: each step of a script becomes a step of a replay."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from operator import itemgetter
from typing import cast

from powderhorn.api import Refusal, Scenario, View, tell
from powderhorn.app.display.frames import effects_of, frame_of
from powderhorn.app.display.models import Effect, PatchedStep, Replay, ShownStep
from powderhorn.app.display.scene import scene_of
from powderhorn.app.errors import RequestError
from powderhorn.formats.drills import BUNDLED_DRILLS, Drill, DrillStepForm, load_drills
from powderhorn.geometry.plane import Point
from powderhorn.laboratory.drill import Runner
from powderhorn.model.rulebook import RULE_IDS
from powderhorn.wording.jobs import job_label
from powderhorn.wording.language import N_, _, inches, language
from powderhorn.wording.lines import Line
from powderhorn.wording.outcomes import outcome_of
from powderhorn.wording.refusals import cause_of
from powderhorn.wording.terms import name_of, term, text_of


def topics() -> list[str]:
    return sorted(path.stem for path in BUNDLED_DRILLS.glob("*.yaml"))


@cache
def drills_of(topic: str) -> list[Drill]:
    return load_drills(BUNDLED_DRILLS / f"{topic}.yaml")


def find_example(topic: str, number: int) -> Drill:
    if topic not in topics() or not 1 <= number <= len(drills_of(topic)):
        raise RequestError("missing", _("There is no such page."))
    return drills_of(topic)[number - 1]


def title_of(drill: Drill) -> str:
    """The catalogues hold the drills' names too."""
    return _(text_of(drill.scenario, "name").replace("{", "{{").replace("}", "}}"))


def examples_by_rule() -> dict[str, list[tuple[str, str]]]:
    """The address and title of each, under every rule that it shows, in the manual's order."""
    found: dict[str, list[tuple[int, str, str]]] = {rule: [] for rule in RULE_IDS}
    for topic in topics():
        for number, drill in enumerate(drills_of(topic), 1):
            for rank, rule in enumerate(drill.form.rules or ["6.3"]):  # those with none are about the table of weapons
                found[rule].append((rank, f"/examples/{topic}/{number}", title_of(drill)))
    return {rule: [entry[1:] for entry in sorted(entries, key=itemgetter(0))] for rule, entries in found.items()}


def _named(drill: Drill) -> Scenario:
    """A drill's ids are a tester's shorthand, so everything is called by what it is."""
    scenario = drill.scenario
    kinds = {spec.id: term("profile", spec.profile.name) for spec in scenario.units if not spec.marker}
    kinds |= {building.id: _("Building") for building in scenario.table.buildings}
    kinds |= {gun.id: term("weapon", gun.kind.shot.name).capitalize() for gun in scenario.guns}
    kinds |= {boat.id: term("boat", boat.name) for boat in scenario.boats}
    kinds |= dict(zip([side.id for side in scenario.sides], [_("Red"), _("Blue")], strict=True))
    alike, seen = Counter(kinds.values()), Counter[str]()
    names = {"name": title_of(drill)}
    letters = _("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    for key, kind in kinds.items():
        seen[kind] += 1
        names[f"{key}.name"] = kind if alike[kind] == 1 else f"{kind} {letters[(seen[kind] - 1) % len(letters)]}"
    return replace(scenario, texts={key: {language(): name} for key, name in names.items()})


def watch(topic: str, number: int) -> Replay:
    drill = find_example(topic, number)
    scenario = _named(drill)
    runner = Runner(Drill(drill.form, scenario, drill.report))
    steps: list[ShownStep | PatchedStep] = [
        {"frame": frame_of(View(runner.game.state)), "effects": [], "outcome": [], "log": []}
    ]
    for i, step in enumerate(drill.form.script):
        effects, lines = _before(runner, step)
        known = len(runner.readings.events)
        runner.take(step, ("script", i))
        events = runner.readings.events[known:]
        lines += tell(events, scenario)
        if lines:
            frame = frame_of(View(runner.game.state))
            effects += effects_of(events)
            steps.append({"frame": frame, "effects": effects, "outcome": outcome_of(events, scenario), "log": lines})
    return {"scene": scene_of(scenario), "steps": steps}


def _before(runner: Runner, step: DrillStepForm) -> tuple[list[Effect], list[Line]]:
    """What a step shows that is no event: a refusal, or who spots whom."""
    game, scenario = runner.game, runner.game.scenario
    if step.refused is not None:
        action = step.refused.action()
        try:
            game.preview(action)
        except Refusal as refusal:
            job = job_label(action.jobs[0], scenario)
            text = _("Not allowed ({job}). {cause}", job=job, cause=cause_of(refusal, scenario))
            return [], [Line(text, refusal.rule, "loss")]
    effects: list[Effect] = []
    lines: list[Line] = []
    for key in step.expect or {}:
        asked = re.fullmatch(r"(\S+) (spots|cover from|range to) (\S+)", key)
        if asked is None:
            lines += _building_fact(runner, key)
            continue
        one, other, found = name_of(scenario, asked[1]), name_of(scenario, asked[3]), runner.readings.read(key)
        if asked[2] == "spots":
            text = N_("{one} spots {other}.") if found else N_("{one} does not spot {other}.")
            lines.append(Line(_(text, one=one, other=other), "4.2"))
        elif asked[2] == "range to":
            text = _("From {one} to {other}: {inches}.", one=one, other=other, inches=inches(float(str(found))))
            lines.append(Line(text, "1.1"))
        else:
            cover = term("cover", str(found))
            lines.append(Line(_("{one}, as seen by {other}: {cover}.", one=one, other=other, cover=cover), "3.3"))
        ends = [cast(Point, runner.readings.read(f"{asked[i]}.at")) for i in (1, 3)]
        if all(ends):
            effects.append({"kind": "sight", "line": ends, "clear": bool(found)})
    return effects, lines


_FACTS = {
    "lights_at": (N_("{subject}: fire markers to light it: {count}."), "9.3"),
    "sections": (N_("{subject}: sections: {count}."), "7.9"),
    "bonus": (N_("{subject}: bonus to the next shot: {count}."), "7.8"),
}


def _building_fact(runner: Runner, key: str) -> list[Line]:
    subject, _dot, fact = key.partition(".")
    if fact not in _FACTS:
        return []
    text, rule = _FACTS[fact]
    return [Line(_(text, subject=name_of(runner.game.scenario, subject), count=runner.readings.read(key)), rule)]
