"""What a log or a preview is made of: lines, with their dice and the notes that explain them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby

from powderhorn.model import events as ev
from powderhorn.model.dice import Modifier, Need, Roll
from powderhorn.wording.language import _, inches, listed, signed
from powderhorn.wording.terms import modifier_text, need_text, term


@dataclass
class Note:
    """A modifier or a penalty."""

    text: str
    rule: str


@dataclass
class Throw:
    """Dice rolled for one purpose. Each try is its dice, and whether it succeeded, if that means anything."""

    label: str
    tries: list[tuple[tuple[int, ...], bool | None]]
    notes: list[Note] = field(default_factory=list)


@dataclass
class Line:
    """`tone` is turn, card, quiet, plain, loss, event, ruling, seat or verdict."""

    text: str
    rule: str
    tone: str = "plain"
    side: str | None = None
    throws: list[Throw] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def __str__(self) -> str:
        parts = [self.text] + [f"({note.text})" for note in self.notes]
        for throw in self.throws:
            dice = " ".join("→".join(map(str, faces)) + ("*" if good else "") for faces, good in throw.tries)
            notes = f" ({listed([note.text for note in throw.notes])})" if throw.notes else ""
            parts.append(f"[{throw.label}: {dice}{notes}]")
        return " ".join(parts)


def notes_of(modifiers: Iterable[Modifier], **names: str) -> list[Note]:
    """`names` has, by reason, the very weapon or material that is meant."""
    return [
        Note(f"{signed(m.value)} {names[m.reason]}" if m.reason in names else modifier_text(m), m.rule)
        for m in modifiers
    ]


def penalty_notes(steps: Iterable[ev.Step]) -> list[Note]:
    penalties = dict.fromkeys(penalty for step in steps for penalty in step.penalties)
    return [Note(f"−{inches(p.inches)} {term('going', p.cause)}", p.rule) for p in penalties]


def throws_of(label: str, rolls: tuple[Roll, ...], **names: str) -> list[Throw]:
    """One for each different need. The label holds `{need}`."""
    needs: list[Need] = list(dict.fromkeys(roll.need for roll in rolls))
    ordered = sorted(rolls, key=lambda roll: needs.index(roll.need))
    return [
        Throw(_(label, need=need_text(need)), [(r.dice, r.success) for r in same], notes_of(need.modifiers, **names))
        for need, same in groupby(ordered, key=lambda roll: roll.need)
    ]
