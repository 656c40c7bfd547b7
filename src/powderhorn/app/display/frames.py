"""A seat's view as the browser draws it, and the events that led there."""

from collections import Counter
from collections.abc import Iterator

from powderhorn.api import Scenario, View, events, orders, tell
from powderhorn.app.display.goals import objectives_of
from powderhorn.app.display.models import (
    Effect,
    Frame,
    FrameAwaited,
    FrameCard,
    FrameFigure,
    FrameGun,
    FrameUnit,
    PatchedStep,
    Recap,
    ShownStep,
)
from powderhorn.app.display.places import items_of, places_of, zones_of
from powderhorn.app.display.scene import box_of
from powderhorn.formats.record.patches import patch_between
from powderhorn.model.state import Card, Figure, State, Unit
from powderhorn.referee.game import Entry
from powderhorn.referee.view import awaited
from powderhorn.rules.goals.choosing import choice_due
from powderhorn.rules.goals.secrecy import conceal, is_setting_up
from powderhorn.rules.moving.boats import hull
from powderhorn.rules.winning import enemies_are_out
from powderhorn.wording.goals.briefing import choice_text
from powderhorn.wording.goals.conditions import place_text
from powderhorn.wording.goals.scoring import verdict_text
from powderhorn.wording.lines import Line
from powderhorn.wording.outcomes import outcome_of
from powderhorn.wording.summary import summarise
from powderhorn.wording.terms import name_of, term


def frame_of(view: View, known: dict[int, FrameUnit] | None = None, umpire: bool = False) -> Frame:
    """`known` has, by index, those of its units that are drawn already."""
    state = view.state
    scenario, card, verdict = state.scenario, state.card, state.verdict
    deck = Counter((_side_of(scenario, card), term("card", card.kind)) for card in state.deck)
    return {
        "seat": scenario.sides[view.side].id if view.side >= 0 else None,
        "turn": state.turn,
        "awaited": _awaited(view),
        "card": _card(scenario, card) if card else None,
        "deck": [{"side": side, "name": name, "count": count} for (side, name), count in deck.items()],
        "units": [(known or {}).get(i) or _unit(view, unit, umpire) for i, unit in enumerate(state.units)],
        "guns": _guns(state),
        "boats": [
            {"id": b.spec.id, "name": name_of(scenario, b.spec.id), "box": box_of(hull(state, b)), "damage": b.damage}
            for b in state.boats
            if not b.sunk
        ],
        "items": items_of(state),
        "places": places_of(state),
        "zones": zones_of(state),
        "weather": "" if state.weather == "clear" else term("weather", state.weather),
        "sky": state.weather,
        "fire": state.fire,
        "damage": state.damage,
        "ruins": sorted(state.layout.ruins),
        "shut": sorted(state.layout.shut),
        "objectives": objectives_of(view),
        "verdict": {"winner": verdict.winner, "text": verdict_text(scenario, verdict)} if verdict else None,
    }


def _awaited(view: View) -> FrameAwaited:
    state, awaited = view.state, view.awaited
    shown: FrameAwaited = {"kind": awaited.kind, "side": awaited.side, "units": list(awaited.units)}
    if due := choice_due(state):
        options = [(option.id, place_text(state.scenario, option)) for option in due.options]
        text = choice_text(state.scenario, due)
        shown["choice"] = {"id": due.id, "text": text, "secret": due.secret, "options": options}
    if awaited.kind == "action" and state.card is not None and enemies_are_out(state, state.card.side):
        shown["mayEnd"] = True
    return shown


def _side_of(scenario: Scenario, card: Card) -> str:
    """An event card is nobody's."""
    return scenario.sides[card.side].id if card.side >= 0 else ""


def _card(scenario: Scenario, card: Card) -> FrameCard:
    return {"side": _side_of(scenario, card), "name": term("card", card.kind), "actions": card.actions}


def from_seat(onlookers: Frame, view: View, umpire: bool) -> Frame:
    """Where only markers are secret, a seat's frame is made from an onlooker's, which is left as it is."""
    units = [
        _unit(view, unit, umpire) if unit.spec.marker else shown
        for unit, shown in zip(view.state.units, onlookers["units"], strict=True)
    ]
    seat = view.state.scenario.sides[view.side].id if view.side >= 0 else None
    return {**onlookers, "seat": seat, "awaited": onlookers["awaited"].copy(), "units": units}


def _unit(view: View, unit: Unit, umpire: bool) -> FrameUnit:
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
        "figures": [_figure(figure) for figure in unit.figures],
    }


def _figure(f: Figure) -> FrameFigure:
    shown = FrameFigure(number=f.number, at=f.place.at, level=f.place.level, reload=f.reload, fuse=f.fuse)
    if f.spent:
        shown["spent"] = [term("weapon", name) for name in f.spent]
    return shown


def _guns(state: State) -> list[FrameGun]:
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


def log_of(entries: list[Entry], scenario: Scenario) -> list[Line]:
    return [line for entry in entries for line in _passed(entry) + tell(entry.events, scenario)]


def _passed(entry: Entry) -> list[Line]:
    """A card that is ended early leaves no event, but its units did wait."""
    if not isinstance(entry.order, orders.EndCard) or entry.before is None:
        return []
    state = entry.before.state
    return tell([events.Acted("2.5", unit, True) for unit in awaited(state).units], state.scenario)


def step_of(entry: Entry, frame_before: Frame | None = None, knows: tuple[str, ...] = ()) -> ShownStep:
    """One order, to be watched. Its frame has the secrets of the sides that it `knows`, but for their markers'."""
    scenario, known = entry.state.scenario, None
    if frame_before is not None and entry.before is not None and not is_setting_up(entry.before.state):
        units = zip(entry.state.units, entry.before.state.units, frame_before["units"], strict=True)
        known = {unit.spec.index: shown for unit, earlier, shown in units if unit is earlier}
    return {
        "frame": frame_of(View(conceal(entry.state.copy(entry.state.units), knows), knows=knows), known),
        "effects": effects_of(entry.events),
        "outcome": outcome_of(entry.events, scenario),
        "log": log_of([entry], scenario),
    }


def replay_steps(entries: list[Entry], knows: tuple[str, ...] = ()) -> Iterator[ShownStep | PatchedStep]:
    """Of entries that follow each other. The first has its `frame`, and each of the rest only the `changes` to it."""
    before = None
    for entry in entries:
        step = step_of(entry, before, knows)
        if before is None:
            yield step
        else:
            changes = patch_between(before, step["frame"])
            yield {"changes": changes, "effects": step["effects"], "outcome": step["outcome"], "log": step["log"]}
        before = step["frame"]


def recap_of(own: list[events.Event], happened: list[events.Event], scenario: Scenario) -> Recap:
    moves = [event for event in happened if isinstance(event, events.Moved) and event.steps]
    return {
        "outcome": outcome_of(own, scenario),
        "lines": summarise(happened, scenario),
        "tracks": [{"unit": move.unit, "path": move.steps[len(move.steps) // 2].path} for move in moves],
    }


def effects_of(happened: list[events.Event]) -> list[Effect]:
    return [effect for event in happened if (effect := _effect(event))]


def _effect(event: events.Event) -> Effect | None:
    match event:
        case events.Moved(unit=unit, steps=steps) if steps:
            return {"kind": "move", "unit": unit, "paths": {step.figure: step.path for step in steps}}
        case events.Shifted(rule="12.9", subject=subject, path=path) if path:
            return {"kind": "haul", "subject": subject, "path": path}
        case events.Fired(lines=lines):
            return {"kind": "shots", "lines": lines}
        case events.Bombarded(line=line):
            return {"kind": "shots", "lines": (line,)}
        case events.Exploded(at=at, radius=radius):
            return {"kind": "blast", "at": at, "radius": radius}
        case events.Lost(unit=unit, figures=figures, at=at):
            return {"kind": "losses", "unit": unit, "figures": figures, "at": at}
        case events.Tested(unit=unit, result=result):
            return {"kind": "word", "unit": unit, "text": term("reaction", result)} if result != "none" else None
        case events.Fought(blows=blows):
            return {"kind": "melee", "units": [side.unit for side in blows]}
    return None
