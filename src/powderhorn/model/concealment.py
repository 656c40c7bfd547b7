"""A scenario as some sides may know it: without the others' briefings, secret goals, plots and secret set-up."""

import json
from dataclasses import replace
from functools import lru_cache

from powderhorn.model.goals.conditions import SidePlot
from powderhorn.model.goals.story import RANDOM
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.model.secrets import may_know


def scenario_seen_by(scenario: Scenario, sides: tuple[str, ...], setting_up: bool = False) -> Scenario:
    """While `setting_up`, a secret set-up's own places are left out too."""
    key = (*sides, "") if setting_up else sides
    seen = scenario.views.get(key)
    if seen is None:
        seen = scenario.views[key] = _concealed(scenario, sides, setting_up)
    return seen


def _concealed(scenario: Scenario, sides: tuple[str, ...], setting_up: bool) -> Scenario:
    others = tuple([side.index for side in scenario.sides if side.id not in sides])
    veiled = tuple([index for index in others if setting_up and scenario.sides[index].secret_setup])
    texts = tuple([key for key, seen_by in scenario.text_audiences.items() if not may_know(sides, seen_by)])
    names = tuple([name for name, side in scenario.secret_names.items() if side in others])
    plotting = [plot for plot in scenario.plots if scenario.units[plot.officer].side in others]
    if not (texts or veiled or plotting or any(goal.secret and goal.side in others for goal in scenario.goals)):
        return scenario
    return replace(
        scenario,
        sides=tuple(
            [
                replace(side, goals=tuple([g for g in side.goals if not (g.secret and side.index in others)]))
                for side in scenario.sides
            ]
        ),
        units=tuple([_unplaced(scenario, spec) if spec.side in veiled else spec for spec in scenario.units]),
        texts={
            key: text
            for key, text in scenario.texts.items()
            if key not in texts and key.removesuffix(".name") not in names
        },
        text_audiences={key: seen_by for key, seen_by in scenario.text_audiences.items() if key not in texts},
        groups={key: members for key, members in scenario.groups.items() if key not in names},
        places=tuple([place for place in scenario.places if place.id not in names]),
        secret_names={name: side for name, side in scenario.secret_names.items() if name not in names},
        plots=tuple([SidePlot(plot.officer, RANDOM) if plot in plotting else plot for plot in scenario.plots]),
        source=_without(scenario.source, others, veiled, names),
    )


def _unplaced(scenario: Scenario, spec: UnitSpec) -> UnitSpec:
    """A zone that lies round another unit would tell where that one stands."""
    places = () if spec.deploy is None else spec.deploy.options or (spec.deploy,)
    if any(place.around.units for place in places):
        return replace(spec, at=(), level=0, deploy=None, zone=(0.0, 0.0, scenario.table.width, scenario.table.depth))
    return replace(spec, at=(), level=0)


@lru_cache(maxsize=32)
def _without(source: str, others: tuple[int, ...], veiled: tuple[int, ...], names: tuple[str, ...]) -> str:
    data = json.loads(source)
    written = data["scenario"]
    for name in names:
        written.get("places", {}).pop(name, None)
        written.get("groups", {}).pop(name, None)
    for index in others:
        side = written["sides"][index]
        side.pop("briefing", None)
        if "goals" in side:
            side["goals"] = [goal for goal in side["goals"] if not goal.get("secret")]
        for unit in side["units"]:
            if "side_plot" in unit:
                unit["side_plot"] = {"plot": RANDOM}
            for key in ("at", "row", "level") if index in veiled else ():
                unit.pop(key, None)
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
