"""The features of the game as it stands: a row for each side, unit, building, gun and boat."""

from statistics import fmean
from typing import get_args

from powderhorn.api import Scenario, View
from powderhorn.envs.scales import FIGURES, FOOTING, MOVE, Row, across, facing, footing, position
from powderhorn.model.scenery import Building
from powderhorn.model.state import Boat, Gun, State, Status, Unit
from powderhorn.rules.winning import soldiers
from powderhorn.wording.goals.scoring import progress_of

_MOST_ACTIONS = 4
_MOST_CARDS = 4  # of one kind


def columns(scenario: Scenario) -> dict[str, tuple[str, ...]]:
    types = list(scenario.book.troop_types)
    cards = [*types, "forward", "morale"]
    return {
        "game": ("seat", "awaited", "deploying", "over", "turn", "card_actions", *[f"card_{kind}" for kind in cards]),
        "sides": ("objective", "losses", "morale", *[f"deck_{kind}" for kind in cards]),
        "units": (
            *("own", *get_args(Status), "marker", "dummy", "size", "figures", "lost", "left", *FOOTING),
            *("ready", "acting", "actions", "fleeing", "in_line", "facing_x", "facing_y"),
            *("unloaded", "grenades", "primed", "afloat", "move", "shoot", "attack", "defence", "range"),
            *("officer", "cavalry", "torches", *[f"type_{name}" for name in types]),
        ),
        "buildings": ("x", "y", "fire", "burning", "damage", "ruined", "shut", "own_objective", "enemy_objective"),
        "guns": ("x", "y", "facing_x", "facing_y", "artillery", "unloaded", "limbered", "spiked", "wrecked"),
        "boats": ("x", "y", "facing_x", "facing_y", "aboard", "damage", "sunk"),
    }


def describe(view: View) -> dict[str, list[Row]]:
    """The seat's own side and units come first, so that one policy can play both seats."""
    state = view.state
    ready = view.awaited.units
    units = sorted(state.units, key=lambda unit: unit.spec.side != view.side)
    return {
        "game": [_game(view)],
        "sides": [_side(state, view.side), _side(state, 1 - view.side)],
        "units": [{**_unit(view, unit), "ready": unit.id in ready} for unit in units],
        "buildings": [_building(view, building) for building in state.table.buildings],
        "guns": [_gun(state, gun) for gun in state.guns],
        "boats": [_boat(state, boat) for boat in state.boats],
    }


def _game(view: View) -> Row:
    state = view.state
    row: Row = {
        "seat": view.side,
        "awaited": view.awaited.side == state.scenario.sides[view.side].id,
        "deploying": state.phase == "deploy",
        "over": state.phase == "over",
        "turn": state.turn / state.scenario.turns,
    }
    if state.card is not None and state.card.side >= 0:
        row |= {f"card_{state.card.kind}": 1.0, "card_actions": state.card.actions / _MOST_ACTIONS}
    return row


def _side(state: State, side: int) -> Row:
    units = soldiers(state, side)
    parts = [part for goal in state.scenario.sides[side].goals for part in progress_of(state, goal)]
    kinds = [card.kind for card in state.deck if card.side == side]
    return {
        "objective": fmean([min(p.done / p.needed, 1.0) if p.needed else p.met for p in parts] or [0.0]),
        "losses": sum(unit.lost for unit in units) / max(sum(unit.spec.size for unit in units), 1),
        "morale": state.standings[side].morale,
        **{f"deck_{kind}": kinds.count(kind) / _MOST_CARDS for kind in kinds},
    }


def _unit(view: View, unit: Unit) -> Row:
    """One's own marker has the numbers of what it hides. An enemy's has only those that it can't help showing."""
    state, spec, figures = view.state, unit.spec, unit.figures
    hides = view.disguises.get(spec.index)
    known = spec if hides is None else state.units[hides].spec
    profile = known.profile
    row: Row = {
        "own": spec.side == view.side,
        unit.status: 1.0,
        "marker": spec.marker,
        "dummy": spec.marker and spec.side == view.side and hides is None,
        "figures": len(figures) / FIGURES,
        "lost": unit.lost / spec.size,
        "left": len(unit.left) / spec.size,
        **footing(state, [figure.place for figure in figures]),
        "acting": state.acting == spec.index,
        "actions": unit.actions / _MOST_ACTIONS,
        "fleeing": unit.fleeing,
        "in_line": unit.in_line,
        **(facing(unit.facing) if unit.in_line or unit.fleeing else {}),
        "move": profile.move / (2 * MOVE),
        f"type_{profile.troop_type}": 1.0,
        "officer": profile.officer,
        "cavalry": profile.cavalry,
    }
    if figures:
        row["unloaded"] = fmean([figure.reload > 0 for figure in figures])
        row["grenades"] = fmean([figure.grenades > 0 for figure in figures])
        row["primed"] = fmean([figure.fuse > 0 for figure in figures])
        row["afloat"] = fmean([figure.boat >= 0 for figure in figures])
    if not known.marker:
        row |= {"shoot": profile.shoot / 10, "attack": profile.attack / 10, "defence": profile.defence / 10}
        row["range"] = across(state, max([0.0] + [weapon.range for weapon in known.weapons]))
        row["size"] = known.size / FIGURES
        row["torches"] = profile.torches
    return row


def _building(view: View, building: Building) -> Row:
    state = view.state
    doors = [opening.index in state.layout.shut for opening in building.openings if opening.hinged]
    counts = [[part for goal in side.goals for part in goal.condition.walk()] for side in state.scenario.sides]
    wanted = [any(building.index in count.of.buildings for count in own) for own in counts]
    return {
        **position(state, building.box.centre),
        "fire": state.fire[building.index] / building.falls_at,
        "burning": state.burning(building),
        "damage": fmean([state.damage[section.index] for section in building.sections]) / 6,
        "ruined": fmean([section.index in state.layout.ruins for section in building.sections]),
        "shut": fmean(doors or [0.0]),
        "own_objective": wanted[view.side],
        "enemy_objective": wanted[1 - view.side],
    }


def _gun(state: State, gun: Gun) -> Row:
    return {
        **position(state, gun.place.at),
        **facing(gun.facing),
        "artillery": gun.spec.kind.artillery,
        "unloaded": gun.reload / _MOST_ACTIONS,
        "limbered": gun.limbered,
        "spiked": gun.spiked,
        "wrecked": gun.wrecked,
    }


def _boat(state: State, boat: Boat) -> Row:
    return {
        **position(state, boat.at),
        **facing(boat.facing),
        "aboard": len(state.aboard(boat)) / boat.spec.kind.holds,
        "damage": boat.damage / 6,
        "sunk": boat.sunk,
    }
