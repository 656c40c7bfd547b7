"""The snapshots that release 1.0.0 stored, which have their fields by position."""

from powderhorn.formats.record.codec import Json
from powderhorn.model.goals.notes import Notes
from powderhorn.model.scenario import Scenario
from powderhorn.rules.goals.counting import visit_key

_CARD = ("side", "kind", "actions")
_UNIT = ("status", "lost", "left", "active", "actions", "fleeing", "in_line", "facing", "figures")
_FIGURE = ("number", "at", "level", "grenades", "reload", "spent", "fuse", "boat")
_GUN = ("at", "facing", "limbered", "reload", "spiked", "wrecked")
_BOAT = ("at", "facing", "damage", "sunk")
_STANDING = ("morale", "scouted", "reported", "exits")


def is_by_position(snapshot: Json) -> bool:
    return "layout" not in snapshot


def _named(names: tuple[str, ...], rows: Json) -> list[Json]:
    return [dict(zip(names, row, strict=True)) for row in rows]


def _placed(thing: Json) -> Json:
    place = {key: thing.pop(key) for key in ("at", "level") if key in thing}
    return thing | {"place": place}


def _unit(row: Json) -> Json:
    (unit,) = _named(_UNIT, [row])
    return unit | {"figures": [_placed(figure) for figure in _named(_FIGURE, unit["figures"])]}


def with_names(old: Json, earlier: Json = None) -> Json:
    """A unit that is null is as in the `earlier` snapshot, which has names."""
    named = {key: value for key, value in old.items() if key not in ("ruins", "shut")}
    return named | {
        "layout": {"ruins": old["ruins"], "shut": old["shut"]},
        "deck": [{"type": "Card", **card} for card in _named(_CARD, old["deck"])],
        "units": [earlier["units"][i] if row is None else _unit(row) for i, row in enumerate(old["units"])],
        "guns": [_placed(gun) for gun in _named(_GUN, old["guns"])],
        "boats": _named(_BOAT, old["boats"]),
        "standings": _named(_STANDING, old["standings"]),
    }


def notes_from(standings: Json, scenario: Scenario) -> Notes:
    """It kept each side's squares scouted, the reports brought home, and the edge that each leaver took."""
    notes: Notes = {}
    for side, standing in zip(scenario.sides, standings, strict=True):
        for condition in [part for goal in side.goals for part in goal.condition.walk()]:
            if condition.kind == "visited":
                notes |= {visit_key(condition, square): 1 for square in standing["scouted"]}
                notes[condition.key] = len(standing["scouted"])
            elif condition.kind == "left":
                leavers = standing["exits"].count(condition.places[0].edge)
                notes[condition.key] = standing["reported"] if condition.parts else leavers
    return notes
