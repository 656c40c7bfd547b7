"""As much of a draft battle as can be built, with all that is wrong with it."""

from copy import deepcopy
from dataclasses import dataclass

from powderhorn.files.forms import fill
from powderhorn.files.problems import FileError, Problem, Report, Where
from powderhorn.files.reading import Data, Document
from powderhorn.files.scenario_form import ScenarioForm
from powderhorn.files.scenarios import build_scenario, scenario_from
from powderhorn.model.scenario import Scenario

_TRIES = 12
_GROUNDWORK = ("format", "table", "weather", "options", "house_rules")
_WALLS = ("rules", "cover", "opening_cover")
# What holds the place of an entry that can't be read, so that those after it keep their indexes. None is built.
_STAND_INS: dict[str | int, Data] = {
    "terrain": {"kind": "?"},
    "openings": {"kind": "?", "at": [0, 0]},
    "buildings": {"id": "?", "rect": [0, 0, 1, 1], "material": "?"},
    "guns": {"id": "?", "kind": "?"},
    "boats": {"id": "?", "kind": "?", "at": [0, 0]},
    "units": {"id": "?", "profile": "?"},
    "sides": {"id": "?"},
}


@dataclass
class Sketch:
    scenario: Scenario  # fit to be drawn and measured; to be played, only if there are no problems
    problems: list[Problem]
    warnings: list[Problem]


class _Lenient(Report):
    """Stops only for a problem that the rest would be built upon."""

    def stop_if_any(self) -> None:
        if grave := [problem for problem in self.problems if _is_grave(problem.where)]:
            raise FileError(grave)


def _is_grave(where: Where) -> bool:
    if len(where) < 2 or where[0] in _GROUNDWORK or where[-1] == "edge":
        return True
    return where[0] == "buildings" and any(key in _WALLS for key in where[2:3])


def sketch_of(data: Data) -> Sketch:
    report = Report("")
    try:
        return Sketch(scenario_from(Document(deepcopy(data), report)), [], report.warnings)
    except FileError as error:
        problems = list(error.problems)
    rest, spoilt = deepcopy(data), list[Where]()

    def news(found: list[Problem]) -> list[Problem]:
        """Leaves out what only follows from a value's having been taken away."""
        return [p for p in found if not any(p.where[: len(where)] == where for where in spoilt)]

    for attempt in range(_TRIES + 1):
        rest = _with_two_sides(rest if attempt < _TRIES else {}, spoilt)
        report = _Lenient("")
        try:
            scenario = build_scenario(fill(ScenarioForm, rest, Report("")), report)
            break
        except FileError as error:
            problems += news(error.problems)
            spoilt += _take_away(rest, [problem.where for problem in error.problems])
    return Sketch(scenario, _once(problems + news(report.problems)), _once(news(report.warnings)))


def _once(problems: list[Problem]) -> list[Problem]:
    return list({(problem.where, problem.cause): problem for problem in problems}.values())


def _with_two_sides(data: Data, spoilt: list[Where]) -> Data:
    given = data.get("sides")
    sides = given[:2] if isinstance(given, list) else []
    spoilt += [("sides", i) for i in range(len(sides), 2)]
    return {**data, "sides": sides + [{"id": f"?{i}"} for i in range(len(sides), 2)]}


def _take_away(data: Data, faults: list[Where]) -> list[Where]:
    """Each faulty value goes; or, where it is missing, whatever holds it. Returns what no longer makes sense."""
    trails = [_trail(data, where) for where in faults]
    spoilt: list[Where] = []
    for where, trail in zip(faults, trails, strict=True):
        for depth in reversed(range(len(trail))):
            holder, key = trail[depth], where[depth]
            if isinstance(holder, dict):
                holder.pop(key, None)
            elif isinstance(holder, list) and isinstance(key, int) and where[depth - 1] in _STAND_INS:
                holder[key] = dict(_STAND_INS[where[depth - 1]])
            else:
                continue
            spoilt.append(where[: depth if key in ("figures", "at", "row", "line", "area", "width") else depth + 1])
            break
    return [where for where in spoilt if where]


def _trail(value: object, where: Where) -> list[object]:
    """What holds each key of the path, as far as the path exists."""
    trail: list[object] = []
    for key in where:
        inside = dict(enumerate(value)) if isinstance(value, list) else value
        if not isinstance(inside, dict) or key not in inside:
            break
        trail.append(value)
        value = inside[key]
    return trail
