"""Adds to a scenario its places, objects, goals and triggers, from their normal form; and then what a game deals."""

from dataclasses import replace
from typing import Final

from powderhorn.model.goals.conditions import OBJECTIVE_POINTS, PLOT_POINTS, Goal, SidePlot, Trigger
from powderhorn.model.goals.names import NameIndex, Written, point_of
from powderhorn.model.goals.plots import PLOTS
from powderhorn.model.goals.reading import GoalReader, filled_in, fraction, goal_id, words_in
from powderhorn.model.goals.things import NamedPlace, ObjectSpec
from powderhorn.model.scenario import Scenario, UnitSpec

RANDOM: Final = "random"
ROLL_FOR_THE_END: Final = "random_end"


def prisoner_of(officer: UnitSpec) -> str:
    """Every officer with a plot has this object waiting, so that it tells nothing of which plot he has."""
    return f"{officer.id}-prisoner"


def with_ground(scenario: Scenario, written: Written) -> Scenario:
    """The groups, objects and places. An object may lie in a place, and another place be round that object."""
    objects = [_object(i, each) for i, each in enumerate(written.get("objects", []))]
    for plot in scenario.plots:
        objects.append(ObjectSpec(len(objects), prisoner_of(scenario.units[plot.officer]), carried=((1, 1.0),)))
    groups = {str(key): tuple(names) for key, names in written.get("groups", {}).items()}
    scenario = replace(scenario, groups=groups, objects=tuple(objects))
    for _pass in range(2):
        names = NameIndex(replace(scenario, objects=tuple(objects)))
        places = _places(names, written.get("places", {}))
        for i, each in enumerate(written.get("objects", [])):
            if isinstance(each.get("at"), str):
                objects[i] = replace(objects[i], place=names.first_place(each["at"]))
    return replace(scenario, objects=tuple(objects), places=places)


def _object(index: int, written: Written) -> ObjectSpec:
    at = written.get("at")
    carried = sorted([(int(bearers), float(fraction(share))) for bearers, share in written.get("carried", {}).items()])
    point = None if at is None or isinstance(at, str) else point_of(at)
    count, hauled = int(written.get("count", 1)), float(written.get("hauled", 0.0))
    return ObjectSpec(index, written["id"], count, point, None, tuple(carried), hauled)


def _places(names: NameIndex, written: dict[str, Written]) -> tuple[NamedPlace, ...]:
    places: dict[str, NamedPlace] = {}
    for key in sorted(written, key=lambda key: "choose" in written[key]):
        places[key] = names.place(key, written[key])
        names.add(places[key])
    return tuple([places[key] for key in written])


def written_goals(side: Written) -> list[Written]:
    """Its objective is one of them."""
    objective = [{"objective": side["objective"], "points": OBJECTIVE_POINTS}] if "objective" in side else []
    return objective + list(side.get("goals", []))


def with_goals(scenario: Scenario, written: Written) -> Scenario:
    listed = [written_goals(side) for side in written["sides"]]
    ids = [{goal_id(goal): bool(goal.get("secret")) for goal in goals} for goals in listed]
    reader = GoalReader(NameIndex(scenario), ids)
    sides = [
        replace(side, goals=tuple([reader.goal(side.index, goal) for goal in listed[side.index]]))
        for side in scenario.sides
    ]
    triggers = [reader.trigger(f"trigger:{i}", each) for i, each in enumerate(written.get("triggers", []))]
    scores = any(effect.kind == "score" for trigger in triggers for effect in trigger.effects)
    return replace(
        scenario,
        sides=tuple(sides),
        triggers=tuple(triggers + _roll_for_the_end(scenario, reader)),
        results=tuple(sorted([int(margin) for margin in written.get("results", {})])),
        by_points=scores or any("goals" in side for side in written["sides"]),
        secret_names=_secret_names(scenario, written),
    )


def _roll_for_the_end(scenario: Scenario, reader: GoalReader) -> list[Trigger]:
    """13.5"""
    last = scenario.turns
    needs = {turn: need for turn, need in [(last - 2, 5), (last - 1, 4)] if turn > 0}
    if not (scenario.book.options.random_end and needs):
        return []
    written = {"when": "turn_end", "if": [{"not": {"turn": last}}, {"roll": needs}], "then": {"end": True}}
    return [reader.trigger(ROLL_FOR_THE_END, written)]


def _secret_names(scenario: Scenario, written: Written) -> dict[str, int]:
    """The places and groups that only one side's secret goals speak of, each with that side."""
    own = {key: words_in(each) for part in ("places", "groups") for key, each in written.get(part, {}).items()}

    def reached(words: list[str]) -> set[str]:
        found, waiting = set(words), words.copy()
        while waiting:
            more = [word for word in own.get(waiting.pop(), []) if word not in found]
            found.update(more)
            waiting += more
        return found

    secrets = [[goal for goal in side.get("goals", []) if goal.get("secret")] for side in written["sides"]]
    if not any(secrets):
        return {}
    kept = [reached(words_in(goals)) for goals in secrets]
    sides = [side | {"goals": [g for g in side.get("goals", []) if not g.get("secret")]} for side in written["sides"]]
    words = words_in([sides, written.get("triggers"), written.get("objects")])
    words += [place.id for place in scenario.places if place.options]
    public = reached(words + [key for key in own if sum([key in each for each in kept]) != 1])
    return {key: side for key in own for side, each in enumerate(kept) if key in each and key not in public}


def with_plots(scenario: Scenario, plots: tuple[SidePlot, ...]) -> Scenario:
    """Each that has been dealt becomes a goal of its officer's side."""
    if not plots:
        return scenario
    goals = [[goal for goal in side.goals if not goal.plot] for side in scenario.sides]
    names = NameIndex(scenario)
    for plot in [plot for plot in plots if plot.name != RANDOM]:
        own = goals[scenario.units[plot.officer].side]
        own.append(_plot_goal(names, plot, [goal.id for goal in own]))
    sides = tuple([replace(side, goals=tuple(goals[side.index])) for side in scenario.sides])
    return replace(scenario, sides=sides, plots=plots)


def _plot_goal(names: NameIndex, plot: SidePlot, taken: list[str]) -> Goal:
    scenario, kind = names.scenario, PLOTS[plot.name]
    officer = scenario.units[plot.officer]
    name = plot.name if plot.name not in taken else f"{plot.name}-{officer.id}"
    numbers = list(plot.numbers)
    blanks: Written = {
        "officer": officer.id,
        "own": scenario.sides[officer.side].id,
        "enemy": scenario.sides[1 - officer.side].id,
        "prisoner": prisoner_of(officer),
        "plot": name,
        "chosen": plot.about or (int(numbers[0]) if len(numbers) == 1 else numbers),
    }
    written = filled_in({"if": kind.condition, "triggers": kind.triggers}, blanks)
    written |= {"id": name, "plot": plot.name, "secret": True, "points": PLOT_POINTS}
    ids = [{name: True} if side.index == officer.side else {} for side in scenario.sides]
    return replace(GoalReader(names, ids).goal(officer.side, written), officer=plot.officer)


def with_talents(scenario: Scenario, talents: tuple[tuple[int, str], ...]) -> Scenario:
    """Those that were rolled, each with its officer."""
    units = list(scenario.units)
    for index, talent in talents:
        spec = units[index]
        mixed = tuple([replace(each, profile=each.profile.with_talent(talent)) for each in spec.mixed])
        units[index] = replace(spec, profile=spec.profile.with_talent(talent), mixed=mixed)
    return replace(scenario, units=tuple(units), talents=talents) if talents else scenario
