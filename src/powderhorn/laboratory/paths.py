"""The settings of zones, places, objects, goals and triggers. Each is named by its path in the scenario's file."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from powderhorn.formats.problems import file_error, shown
from powderhorn.formats.record.codec import Json
from powderhorn.formats.text.parsing import parse
from powderhorn.wording.language import _, digits
from powderhorn.wording.terms import suggestion

PARTS = ("places", "objects", "goals", "triggers")  # of a whole scenario
OWN_PARTS = ("deploy", "goals", "objective")  # of a side; a unit has only the first
_MEASURES = ("x", "y", "width", "depth")  # of a rectangle; a point has the first two
_SHAPES = ("rect", "around", "at")
# Keys that a file may leave to their defaults.
_OPTIONAL = (
    "at_least",
    "at_most",
    "points",
    "every_turn",
    "ends_game",
    "secret",
    "repeat",
    "share",
    "figures",
    "count",
)
_WORDS = ("name", "say")  # whose keys are languages


@dataclass(frozen=True)
class Setting:
    holder: Json
    key: str

    def value(self) -> str | None:
        found = self.holder.get(self.key)
        return None if found is None else as_typed(found)

    def put(self, typed: str) -> None:
        numbers = re.fullmatch(r"[\d.]+(\s*,\s*[\d.]+){3}", typed)  # a rectangle with no brackets
        self.holder[self.key] = _read(f"[{typed}]" if numbers else typed)


@dataclass(frozen=True)
class Measure:
    """One number of a point or a rectangle. A rectangle on the table's south or east edge stays on it as it grows."""

    shape: list[float]
    index: int
    table: list[float]

    def value(self) -> str | None:
        return as_typed(self.shape[self.index])

    def put(self, typed: str) -> None:
        try:
            inches = float(typed.replace(",", "."))
        except ValueError:
            raise file_error("", _("'{value}' is not a number of inches.", value=shown(typed))) from None
        axis = self.index - 2
        if axis >= 0 and self.shape[axis] > 0 and self.shape[axis] + self.shape[self.index] >= self.table[axis]:
            self.shape[axis] = self.table[axis] - inches
        self.shape[self.index] = inches
        if len(self.shape) == len(_MEASURES) and any(
            self.shape[i] < 0 or self.shape[i] + self.shape[i + 2] > self.table[i] for i in (0, 1)
        ):
            raise file_error("", _("The rectangle {rect} would run off the table.", rect=as_typed(self.shape)))


def as_typed(value: object) -> str:
    """As a setting's value is written on the command line."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return f"[{', '.join(map(as_typed, value))}]"
    return digits(value) if isinstance(value, float) else json.dumps(value) if isinstance(value, dict) else str(value)


def _read(typed: str) -> object:
    """A list or a mapping is written as in a file. The scenario's own reader takes anything else as it is typed."""
    return parse(typed, "")[0].data if typed.startswith(("[", "{")) else typed


def _unknown(path: list[str], depth: int, known: list[str]) -> Exception:
    cause = _("'{owner}' has no setting '{name}'.", owner=shown(".".join(path[:depth])), name=shown(path[depth]))
    return file_error("", f"{cause} {suggestion(path[depth][:80], known)}" if known else cause)


def _entries(holder: object) -> Json:
    """A list's go by their ids, or else by their numbers from 1."""
    if not isinstance(holder, list):
        return holder if isinstance(holder, dict) else {}
    return {_id_of(each) or str(number): each for number, each in enumerate(holder, 1) if isinstance(each, dict)}


def _id_of(entry: Json) -> str:
    """A ready-made goal goes by its kind."""
    objective = entry.get("objective")
    return str(entry.get("id") or (objective.get("kind", "") if isinstance(objective, dict) else ""))


def settings_in(holder: object, path: str) -> Iterator[str]:
    """The path of each value that the file gives."""
    for name, inner in _entries(holder).items():
        if name not in (*_WORDS, "id"):
            yield from settings_in(inner, f"{path}.{name}") if _entries(inner) else [f"{path}.{name}"]


def _holders_of(holder: object, key: str, path: str) -> dict[str, Json]:
    """Whatever has that key, however deep, by its path."""
    found = {f"{path}.{key}": holder} if isinstance(holder, dict) and key in holder else {}
    for name, inner in _entries(holder).items() if not found else ():
        found |= _holders_of(inner, key, f"{path}.{name}") if name not in _WORDS else {}
    return found


def _last_step(holder: object, path: list[str], table: list[float]) -> Setting | Measure:
    """The way to the last name may be left out, if only one thing further in has it."""
    name = path[-1].lower().replace("radius", "within")
    shapes = [holder] if isinstance(holder, list) else [_entries(holder).get(key) for key in _SHAPES]
    for shape in shapes if name in _MEASURES else []:
        if isinstance(shape, list) and _MEASURES.index(name) < len(shape) and isinstance(shape[0], (int, float)):
            return Measure(shape, _MEASURES.index(name), table)
    found = _holders_of(holder, name, ".".join(path[:-1]))
    if len(found) > 1:
        cause = _(
            "'{name}' could mean several settings: {settings}.", name=shown(".".join(path)), settings=", ".join(found)
        )
        raise file_error("", cause)
    if not found and not (isinstance(holder, dict) and name in _OPTIONAL):
        owner = ".".join(path[:-1])
        known = list(settings_in(holder, owner)) or [
            f"{owner}.{each}" for each in _MEASURES if isinstance(holder, list)
        ]
        cause = _("'{owner}' has no setting '{name}'.", owner=shown(owner), name=shown(name))
        raise file_error(
            "", " ".join([cause, *[_("It has: {settings}.", settings=", ".join(known[:12]))] * bool(known)])
        )
    if not found and name in ("at_least", "at_most"):  # a bound that its condition does not have yet
        found = {key: _entries(holder)[key] for key in ("if", "each") if key in _entries(holder)}
    return Setting(next(iter(found.values()), _entries(holder)), name)


def _check_zone_is_used(owner: Json) -> None:
    units = [unit for unit in owner.get("units", []) if not unit.get("reserve")]
    if units and all(any(key in unit for key in ("deploy", "at", "row", "aboard")) for unit in units):
        example = f"{next((unit for unit in units if 'deploy' in unit), units[0])['id']}.deploy"
        cause = _(
            "No unit of '{owner}' deploys in the side's zone. Change a unit's own, like {example}.",
            owner=owner["id"],
            example=example,
        )
        raise file_error("", cause)


def setting_at(data: Json, key: str) -> Setting | Measure | None:
    """In a scenario's normal form. None if the key is not of this kind."""
    path = [part.strip() for part in key.split(".")]
    owners = {each["id"]: each for side in data["sides"] for each in [side, *side["units"]]}
    goals = [goal for side in data["sides"] for goal in side.get("goals", [])]
    for part in ("places", "objects"):
        if len(path) > 1 and path[0] not in owners and path[0] in _entries(data.get(part)):
            path = [part, *path]
    if len(path) > 1 and path[0] in owners:
        if path[1].lower() not in (OWN_PARTS if "units" in owners[path[0]] else OWN_PARTS[:1]):
            return None
        if path[1].lower() == "deploy":
            _check_zone_is_used(owners[path[0]])
        if len(path) == 2:
            return Setting(owners[path[0]], path[1].lower())
        holder: object = owners[path[0]]
    elif len(path) > 2 and path[0].lower() in PARTS:
        holder = goals if path[0].lower() == "goals" else data.get(path[0].lower())
        if holder is goals and len([goal for goal in goals if _id_of(goal) == path[1]]) > 1:
            both = ", ".join(f"{side['id']}.{key}" for side in data["sides"])
            raise file_error("", _("'{name}' could mean several settings: {settings}.", name=shown(key), settings=both))
    else:
        return None
    for depth in range(1, len(path) - 1):
        entries = _entries(holder)
        holder = entries.get(path[depth], entries.get(path[depth].lower()))
        if holder is None:
            if path[depth].lower() == "deploy":  # a unit that has no zone of its own
                raise file_error(
                    "", _("'{owner}' has no zone of its own. Give it a whole one, like [0,0,12,8].", owner=path[0])
                )
            raise _unknown(path, depth, list(entries))
        if isinstance(holder, str) and path[depth].lower() == "deploy":  # the zone is a place
            holder = data.get("places", {}).get(holder)
    return _last_step(holder, path, data["table"])
