"""What a report wants to know of one game, read from its events."""

from collections import Counter
from dataclasses import dataclass, field

from powderhorn.bots.whereabouts import is_fighter
from powderhorn.geometry.plane import Point
from powderhorn.model import events as ev
from powderhorn.referee.game import Game


@dataclass
class GameNotes:
    """Counts are by unit id. What a hidden marker does is put down to the unit behind it."""

    losses: Counter[str] = field(default_factory=Counter)
    ran: Counter[str] = field(default_factory=Counter)  # the losses that routed or fled
    kills: Counter[str] = field(default_factory=Counter)
    given: Counter[str] = field(default_factory=Counter)  # actions that the cards gave while there was an enemy
    used: Counter[str] = field(default_factory=Counter)  # those not spent in waiting
    fought: set[str] = field(default_factory=set)  # the units that shot, fought a melee or used a torch
    falls: list[tuple[int, Point]] = field(default_factory=list)  # each fallen figure's side and place


class _Kills:
    """A loss names its cause but not who dealt it. That is whoever last dealt that kind of harm."""

    def __init__(self) -> None:
        self.dealer: dict[str, str] = {}  # by cause
        self.opponent: dict[str, str] = {}  # by unit, in its latest melee
        self.wrecker: dict[str, str] = {}  # by building or boat

    def see(self, event: ev.Event) -> None:
        match event:
            case ev.Fired():
                self.dealer["shot"] = event.unit
            case ev.Exploded():
                self.dealer["blast"] = event.unit
            case ev.Bombarded(target=subject) | ev.Torched(building=subject):
                self.wrecker[subject] = event.unit
            case ev.Destroyed():
                self.dealer["wreck"] = self.wrecker.get(event.subject, "")
            case ev.Fought(blows=(first, second)):
                self.opponent |= {first.unit: second.unit, second.unit: first.unit}

    def of(self, loss: ev.Lost) -> str | None:
        """Nobody's, for those who rout or flee."""
        return self.opponent.get(loss.unit) if loss.cause in ("melee", "parting") else self.dealer.get(loss.cause)


def notes_on(game: Game, events: list[ev.Event]) -> GameNotes:
    units = game.scenario.units
    sides = {spec.id: spec.side for spec in units}
    behind = {units[marker].id: units[hidden].id for marker, hidden in game.disguises.items()}
    notes, killers = GameNotes(), _Kills()
    troops = [spec for spec in units if is_fighter(spec.profile) and not spec.marker]
    to_come = {spec.id for spec in troops if spec.reserve}
    unspent: Counter[str] = Counter()  # of the latest card's actions
    unopposed: set[int] = set()  # a side that has cleared the table has nothing to do but wait
    for event in events:
        killers.see(event)
        match event:
            case ev.CardDrawn():
                actors = [behind.get(unit, unit) for unit in event.units if sides[unit] not in unopposed]
                unspent = Counter(actors * event.actions)
                notes.given.update(unspent)
            case ev.Acted():
                actor = behind.get(event.unit, event.unit)
                if actor in unspent:
                    unspent[actor] -= 1
                    notes.used.update([] if event.idle else [actor])
                if actor in to_come and not event.idle:
                    to_come.remove(actor)
                    unopposed.discard(1 - sides[actor])
            case ev.Fired() | ev.Bombarded() | ev.Torched():
                notes.fought.add(event.unit)
            case ev.Fought():
                notes.fought.update(blows.unit for blows in event.blows)
            case ev.Lost():
                notes.losses[event.unit] += len(event.figures)
                if event.cause in ("rout", "fled"):
                    notes.ran[event.unit] += len(event.figures)
                own = [spec for spec in troops if spec.side == sides[event.unit] and spec.id not in to_come]
                if own and all(notes.losses[spec.id] >= spec.size for spec in own):
                    unopposed.add(1 - sides[event.unit])
                    notes.given -= +unspent
                    unspent.clear()
                killer = killers.of(event)
                if killer and sides[killer] != sides[event.unit]:
                    notes.kills[killer] += len(event.figures)
                if event.cause != "fled":
                    notes.falls += [(sides[event.unit], at) for at in event.at]
    return notes
