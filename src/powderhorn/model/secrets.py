"""A secret has an audience. Secret state, events and texts each say theirs, and `Game.view` is what applies it."""

from dataclasses import dataclass
from typing import Final, Literal

Audience = tuple[str, ...] | None  # the ids of the sides who may know; None for everyone
EVERYONE: Final = None


def may_know(sides: tuple[str, ...], seen_by: Audience) -> bool:
    return seen_by is None or any(side in seen_by for side in sides)


@dataclass(frozen=True)
class Secret:
    """A `disguise` is about a marker, and its value is the unit that it hides (4.6)."""

    kind: Literal["disguise"]
    about: int
    value: int
    seen_by: Audience


class Secrets:
    """The state that not everyone may know. It is replaced, never altered."""

    def __init__(self, held: tuple[Secret, ...]) -> None:
        self.held = held
        self.disguises = {each.about: each.value for each in held if each.kind == "disguise"}  # any other is a dummy
        self._known: dict[tuple[str, ...], Secrets] = {}

    def known_to(self, sides: tuple[str, ...]) -> "Secrets":
        if sides not in self._known:
            self._known[sides] = Secrets(tuple([each for each in self.held if may_know(sides, each.seen_by)]))
        return self._known[sides]


NO_SECRETS: Final = Secrets(())
