"""The one way that orders and events become JSON, and come back."""

import json
from dataclasses import fields, is_dataclass

from powderhorn.formats.record.patches import Json as Json
from powderhorn.model import dice, events
from powderhorn.model.goals.conditions import SidePlot
from powderhorn.model.state import Card, GoalScore, Item
from powderhorn.referee import orders

_CLASSES: dict[str, type] = {
    name: kind
    for module in (dice, events, orders)
    for name, kind in vars(module).items()
    if isinstance(kind, type) and is_dataclass(kind)
}
_CLASSES |= {kind.__name__: kind for kind in (Card, GoalScore, Item, SidePlot)}
_FIELDS = {kind: [field.name for field in fields(kind)] for kind in _CLASSES.values()}
_PLAIN = {int, str, bool, type(None)}


def _number(value: float) -> float:
    value = round(value, 3)
    return int(value) if value % 1 == 0 else value


def encode(value: object) -> Json:
    """Of an order or an event. 3.0 is written as 3, so that both builds of the core write the same."""
    if isinstance(value, float):
        return _number(value)
    if isinstance(value, (tuple, list)):
        return [item if type(item) in _PLAIN else encode(item) for item in value]
    names = _FIELDS.get(type(value))
    if names is None:
        return value
    return {"type": type(value).__name__, **{name: encode(getattr(value, name)) for name in names}}


def decode(data: Json) -> Json:
    if isinstance(data, list):
        return tuple(decode(item) for item in data)
    if isinstance(data, dict):
        return _CLASSES[data["type"]](**{key: decode(value) for key, value in data.items() if key != "type"})
    return data


def dumps(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
