"""The scenario that a request names, and its table before play."""

from functools import cache

from powderhorn.api import InputError, Scenario, View, bundled_scenarios, load_scenario
from powderhorn.app.display.frames import frame_of
from powderhorn.app.display.models import OpeningTable
from powderhorn.app.display.scene import scene_of
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import Source
from powderhorn.formats.scenario.loading import BUNDLED
from powderhorn.rules.goals.secrecy import conceal
from powderhorn.rules.turn.deployment import set_out
from powderhorn.wording.refusals import unknown_text


@cache
def bundled(name: str) -> Scenario:
    """By id alone: a request never names a file."""
    if name not in bundled_scenarios():
        raise RequestError("missing", unknown_text(InputError("scenario", name[:80], bundled_scenarios())))
    return load_scenario(BUNDLED / f"{name}.yaml")


def all_bundled() -> dict[str, Scenario]:
    return {name: bundled(name) for name in bundled_scenarios()}


def scenario_of(source: Source) -> Scenario:
    return bundled(source) if isinstance(source, str) else load_scenario(source)


def opening_table(scenario: Scenario) -> OpeningTable:
    """As an onlooker sees it, with only those figures that the scenario itself places."""
    return {
        "scene": scene_of(scenario),
        "frame": frame_of(View(conceal(set_out(scenario), ()))),
    }
