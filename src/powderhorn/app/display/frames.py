"""A seat's view as the browser draws it, and the events that led there."""

from collections import Counter
from collections.abc import Iterator

from powderhorn.api import Scenario, View, events, orders, tell
from powderhorn.app.display.scene import box_of
from powderhorn.formats.record.codec import Json
from powderhorn.formats.record.patches import patch_between
from powderhorn.model.state import State, Unit
from powderhorn.referee.game import Entry
from powderhorn.referee.view import awaited
from powderhorn.rules.moving.boats import hull
from powderhorn.rules.winning import exit_edges, progress
from powderhorn.wording.lines import Line
from powderhorn.wording.objectives import objective_text, progress_text, verdict_text
from powderhorn.wording.summary import summarise
from powderhorn.wording.terms import name_of, term


def frame_of(view: View, known: dict[int, Json] | None = None) -> Json:
    """`known` has, by index, those of its units that are drawn already."""
    state, awaited = view.state, view.awaited
    scenario, card, verdict = state.scenario, state.card, state.verdict
    deck = Counter((scenario.sides[card.side].id, term("card", card.kind)) for card in state.deck)
    return {
        "seat": scenario.sides[view.side].id if view.side >= 0 else None,
        "turn": state.turn,
        "awaited": {"kind": awaited.kind, "side": awaited.side, "units": awaited.units},
        "card": card
        and {"side": scenario.sides[card.side].id, "name": term("card", card.kind), "actions": card.actions},
        "deck": [{"side": side, "name": name, "count": count} for (side, name), count in deck.items()],
        "units": [(known and known.get(i)) or _unit(view, unit, False) for i, unit in enumerate(state.units)],
        "guns": _guns(state),
        "boats": [
            {"id": b.spec.id, "name": name_of(scenario, b.spec.id), "box": box_of(hull(state, b)), "damage": b.damage}
            for b in state.boats
            if not b.sunk
        ],
        "fire": state.fire,
        "damage": state.damage,
        "ruins": sorted(state.layout.ruins),
        "shut": sorted(state.layout.shut),
        "objectives": [_objective(state, side.index) for side in scenario.sides],
        "verdict": verdict and {"winner": verdict.winner, "text": verdict_text(scenario, verdict)},
    }


def from_seat(onlookers: Json, view: View, umpire: bool) -> Json:
    """A seat's frame, made from an onlooker's of the same state, which is left as it is."""
    units = [
        _unit(view, unit, umpire) if unit.spec.marker else shown
        for unit, shown in zip(view.state.units, onlookers["units"], strict=True)
    ]
    seat = view.state.scenario.sides[view.side].id if view.side >= 0 else None
    return {**onlookers, "seat": seat, "awaited": {**onlookers["awaited"]}, "units": units}


def _unit(view: View, unit: Unit, umpire: bool) -> Json:
    hidden = view.disguises.get(unit.spec.index)
    own_marker = unit.spec.marker and (umpire or unit.spec.side == view.side)
    return {
        "id": unit.id,
        "status": unit.status,
        "actions": unit.actions,
        "lost": unit.lost,
        "left": len(unit.left),
        "fleeing": unit.fleeing,
        "line": unit.facing if unit.in_line else None,
        "hides": None if not own_marker else "" if hidden is None else view.state.units[hidden].id,
        "figures": [
            {"number": f.number, "at": f.place.at, "level": f.place.level, "reload": f.reload, "fuse": f.fuse}
            | ({"spent": [term("weapon", name) for name in f.spent]} if f.spent else {})
            for f in unit.figures
        ],
    }


def _guns(state: State) -> Json:
    return [
        {
            "id": gun.spec.id,
            "name": name_of(state.scenario, gun.spec.id),
            "kind": term("weapon", gun.spec.kind.shot.name),
            "at": gun.place.at,
            "radius": gun.place.radius,
            "facing": gun.facing,
            "artillery": gun.spec.kind.artillery,
            "reload": gun.reload,
            "spiked": gun.spiked,
            "limbered": gun.limbered,
        }
        for gun in state.guns
        if not gun.wrecked
    ]


def _objective(state: State, side: int) -> Json:
    objective = state.scenario.sides[side].objective
    leaves = objective.leaves()
    scouting = any(leaf.kind == "scouting" for leaf in leaves)
    return {
        "text": objective_text(state, side, objective),
        "parts": [{"text": progress_text(state, side, leaf), "done": progress(state, side, leaf)} for leaf in leaves],
        "morale": state.standings[side].morale,
        "exits": exit_edges(state.scenario.sides[side]),
        "squares": state.book.winning.scouting_square if scouting else None,
        "scouted": sorted(state.standings[side].scouted),
    }


def _line(line: Line) -> Json:
    """As `asdict` gives it, without copying every value."""
    throws = [{**vars(throw), "notes": list(map(vars, throw.notes))} for throw in line.throws]
    return {**vars(line), "throws": throws, "notes": list(map(vars, line.notes))}


def log_of(entries: list[Entry], scenario: Scenario) -> Json:
    return [_line(line) for entry in entries for line in _passed(entry) + tell(entry.events, scenario)]


def _passed(entry: Entry) -> list[Line]:
    """A card that is ended early leaves no event, but its units did wait."""
    if not isinstance(entry.order, orders.EndCard) or entry.before is None:
        return []
    state = entry.before.state
    return tell([events.Acted("2.5", unit, True) for unit in awaited(state).units], state.scenario)


def step_of(entry: Entry, frame_before: Json = None) -> Json:
    """One order, to be watched. Its frame is an onlooker's, since two friends may share the screen."""
    scenario, known = entry.state.scenario, None
    if frame_before is not None and entry.before is not None:
        units = zip(entry.state.units, entry.before.state.units, frame_before["units"], strict=True)
        known = {unit.spec.index: shown for unit, earlier, shown in units if unit is earlier}
    return {
        "frame": frame_of(View(entry.state, -1, {}), known),
        "effects": effects_of(entry.events),
        "log": log_of([entry], scenario),
    }


def replay_steps(entries: list[Entry]) -> Iterator[Json]:
    """Of entries that follow each other. The first has its `frame`, and each of the rest only the `changes` to it."""
    before = None
    for entry in entries:
        step = step_of(entry, before)
        frame = step["frame"]
        if before is not None:
            step["changes"] = patch_between(before, step.pop("frame"))
        before = frame
        yield step


def news_of(happened: list[events.Event], scenario: Scenario) -> Json:
    """A summary, and the tracks that figures left."""
    moves = [event for event in happened if isinstance(event, events.Moved) and event.steps]
    return {
        "lines": [_line(line) for line in summarise(happened, scenario)],
        "tracks": [{"unit": move.unit, "path": move.steps[len(move.steps) // 2].path} for move in moves],
    }


def effects_of(happened: list[events.Event]) -> list[Json]:
    return [effect for event in happened if (effect := _effect(event))]


def _effect(event: events.Event) -> Json:
    match event:
        case events.Moved(unit=unit, steps=steps) if steps:
            return {"kind": "move", "unit": unit, "paths": {step.figure: step.path for step in steps}}
        case events.Fired(lines=lines):
            return {"kind": "shots", "lines": lines}
        case events.Bombarded(line=line):
            return {"kind": "shots", "lines": [line]}
        case events.Exploded(at=at, radius=radius):
            return {"kind": "blast", "at": at, "radius": radius}
        case events.Lost(unit=unit, figures=figures, at=at):
            return {"kind": "losses", "unit": unit, "figures": figures, "at": at}
        case events.Tested(unit=unit, result=result):
            return {"kind": "word", "unit": unit, "text": term("reaction", result)} if result != "none" else None
        case events.Fought(blows=blows):
            return {"kind": "melee", "units": [side.unit for side in blows]}
    return None
