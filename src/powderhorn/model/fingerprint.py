"""A digest of everything that happened in a game, the same on any machine and in both builds."""

import marshal
import math
from dataclasses import fields, is_dataclass
from hashlib import sha256
from typing import Final

from powderhorn.model.dice import Roll
from powderhorn.model.events import Event, Step

_MARSHAL_VERSION: Final = 2  # the last that writes equal lists alike, however their items are shared


def fingerprint(events: list[Event]) -> bytes:
    flat = _Flat()
    for event in events:
        flat.add(event)
    return sha256(marshal.dumps(flat.items, _MARSHAL_VERSION)).digest()


class _Flat:
    """Values as one list of words and whole numbers."""

    def __init__(self) -> None:
        self.items: list[object] = []
        self._fields: dict[type, list[str]] = {}

    def number(self, value: float) -> None:
        self.items.append(math.floor(value * 1000.0 + 0.5))

    def add(self, value: object) -> None:
        if isinstance(value, str) or value is None:
            self.items.append(value)
        elif isinstance(value, tuple):
            self.items.append(len(value))
            for item in value:
                self.add(item)
        elif isinstance(value, Step):  # this and Roll are most of a game, so they skip the look-up by name
            self._step(value)
        elif isinstance(value, Roll):
            self._roll(value)
        elif isinstance(value, (int, float)):
            self.number(float(value))
        else:
            kind = type(value)
            if kind not in self._fields:
                assert is_dataclass(value)
                self._fields[kind] = [field.name for field in fields(value)]
            self.items.append(kind.__name__)
            for name in self._fields[kind]:
                self.add(getattr(value, name))

    def _step(self, step: Step) -> None:
        self.items += [step.figure, step.level, len(step.path)]
        for x, y in step.path:
            self.number(x)
            self.number(y)
        self.number(step.cost)
        self.add(step.penalties)

    def _roll(self, roll: Roll) -> None:
        self.items += [roll.unit, roll.purpose, roll.dice, roll.success, roll.need.base, len(roll.need.modifiers)]
        for modifier in roll.need.modifiers:
            self.items += [modifier.value, modifier.reason, modifier.rule]
