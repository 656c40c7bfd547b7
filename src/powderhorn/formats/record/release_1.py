"""The snapshots that release 1.0.0 stored, which have their fields by position."""

from powderhorn.formats.record.codec import Json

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
