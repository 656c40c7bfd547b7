"""Who sits at a game: commands, spectators and an umpire, the links to them, and whose move it is."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from powderhorn.api import InputError, Scenario, View
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import CommandForm
from powderhorn.bots.roster import BOTS
from powderhorn.model.scenario import UnitSpec
from powderhorn.model.state import State
from powderhorn.referee.view import side_awaited, units_awaited
from powderhorn.rules.goals.choosing import choice_due
from powderhorn.wording.language import _, listed

Role = Literal["player", "spectator", "umpire"]
OWNER = "owner"  # the player whose data folder it is; every other is known by a hash


@dataclass
class Seat:
    """A player's seat commands `units`, or else its whole side. One with a `token` is reached by a link."""

    number: int
    role: Role
    side: str | None = None
    name: str = ""
    units: list[str] | None = None
    bot: str | None = None
    token: str | None = None  # its hash
    link: str | None = None  # the token itself, for the host; unknown if release 1.0.0 made it
    holders: set[str] = field(default_factory=set)

    @property
    def is_person(self) -> bool:
        return self.role == "player" and self.bot is None

    def with_new_link(self) -> "Seat":
        """Held by nobody."""
        link = new_token()
        return replace(self, token=hashed(link), link=link, holders=set())


@dataclass(frozen=True)
class SeatChange:
    """A line of the seats' log, which every seat sees and nothing takes back."""

    step: int  # how many of the game's entries come before it
    what: str
    seat: int
    who: str  # owner, host or guest


@dataclass(frozen=True)
class Company:
    """Who started a game, who sits at it, and how they came to."""

    host: str
    seats: list[Seat]
    log: list[SeatChange]

    def admits(self, player: str) -> bool:
        return player in (self.host, OWNER) or any(player in seat.holders for seat in self.seats)


def clash(seats: list[Seat], seat: Seat, player: str) -> Seat | None:
    """By links, one player holds only seats that know the same secrets. Returns one of theirs that does not."""
    if seat.role == "spectator" or not is_linked(seats):
        return None
    return next((s for s in seats if player in s.holders and s.role != "spectator" and s.side != seat.side), None)


def is_linked(seats: list[Seat]) -> bool:
    """They are reached by links, and not all from one screen."""
    return any(seat.token for seat in seats)


def seat_name(seats: list[Seat], seat: Seat, sides: Mapping[str, str]) -> str:
    """Its own, or else its side's among these names."""
    if seat.side is None:
        return _("Umpire") if seat.role == "umpire" else _("Spectators")
    side, fellows = sides.get(seat.side, seat.side), [other.number for other in seats if other.side == seat.side]
    return seat.name or (side if len(fellows) == 1 else f"{side} {fellows.index(seat.number) + 1}")


def hashed(secret: str) -> str:
    """The secrets are 128 random bits, so a plain hash can't be searched."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(16)


def seats_for(scenario: Scenario, players: Mapping[str, str | Sequence[CommandForm]]) -> list[Seat]:
    """The players' seats, held by nobody yet."""
    sides = [side.id for side in scenario.sides]
    seats: list[Seat] = []
    for side in sides if sorted(players) == sorted(sides) else []:
        given = players[side]
        commands = [CommandForm(player=given)] if isinstance(given, str) else given
        _check_commands(scenario, side, commands)
        for command in commands:
            if command.player not in ("human", *BOTS):  # bundled ones only: a request never names code to run
                raise InputError("bot", command.player[:80], list(BOTS))
            bot = None if command.player == "human" else command.player
            units = command.units if len(commands) > 1 else None
            seats.append(Seat(len(seats), "player", side, command.name.strip(), units, bot))
    if not any(seat.is_person for seat in seats):
        message = _("Name a player for each side ({sides}), at least one of them human.", sides=", ".join(sides))
        raise RequestError("invalid", message)
    names = Counter(name.casefold() for name in [_("Umpire"), _("Spectators"), *(seat.name for seat in seats)])
    for seat in seats:
        if seat.name and names[seat.name.casefold()] > 1:
            raise RequestError(
                "invalid", _("Two seats would be called '{name}'. Give each its own name.", name=seat.name)
            )
    return seats


def _check_commands(scenario: Scenario, side: str, commands: Sequence[CommandForm]) -> None:
    if len(commands) == 1 and commands[0].units is None:
        return
    own = [spec.id for spec in scenario.units if scenario.sides[spec.side].id == side and not spec.marker]
    given = Counter(unit for command in commands for unit in command.units or [])
    for unit in given:
        if unit not in own:
            raise InputError("unit", unit, own)
    if astray := [unit for unit in own if given[unit] != 1]:
        raise RequestError("invalid", _("Each unit must be in just one command: {units}.", units=listed(astray)))
    if not all(command.units for command in commands):
        raise RequestError("invalid", _("Each command needs at least one unit."))


def held_by(seats: list[Seat], player: str) -> list[Seat]:
    """For a game at one screen: the same seats, with every person's given to one browser."""
    for seat in seats:
        if seat.is_person:
            seat.holders.add(player)
    return seats


def commander(seats: list[Seat], scenario: Scenario, spec: UnitSpec, disguises: Mapping[int, int]) -> Seat:
    """A marker is in its unit's command, and the dummies are shared among those of units that look like them.

    So whose a marker is must be kept from the other side (4.6). The computer moves at once, which would show its
    markers to be its own, so a person of its side moves those.
    """
    own = [seat for seat in seats if seat.side == scenario.sides[spec.side].id]
    unit = spec
    if spec.index in disguises:
        unit = scenario.units[disguises[spec.index]]
    elif spec.may_be:
        dummies = [s.index for s in scenario.units if s.may_be == spec.may_be and s.index not in disguises]
        # The markers' numbers were shuffled, so their sum starts the sharing at random.
        turn = sum(dummies) + dummies.index(spec.index) * len(spec.may_be) // len(dummies)
        unit = scenario.units[spec.may_be[turn % len(spec.may_be)]]
    seat = next((seat for seat in own if seat.units and unit.id in seat.units), own[0])
    people = [each for each in own if each.is_person]
    return people[spec.index % len(people)] if spec.marker and seat.bot and people else seat


def ready(seats: list[Seat], state: State, disguises: Mapping[int, int]) -> dict[int, list[str]]:
    """By seat, the units that it may give an order to now.

    A unit that has begun its activation would lose the rest of it to another's order (2.2), so the other commands
    wait for it. The computer's commands go before people's.
    """
    side = side_awaited(state)
    if side < 0:
        return {}
    if state.paused >= 0 or choice_due(state):
        own = [seat for seat in seats if seat.side == state.scenario.sides[side].id]
        return {min(own, key=lambda seat: not seat.is_person).number: []}
    units = units_awaited(state)
    found: dict[int, list[str]] = {}
    for unit in units:
        found.setdefault(commander(seats, state.scenario, unit.spec, disguises).number, []).append(unit.id)
    begun = list(found) if units and units[0].spec.index == state.acting else []
    first = (begun or [number for number in found if seats[number].bot])[:1]
    return {number: found[number] for number in first or found}


def hiding_sides(state: State) -> list[str]:
    """Those with a marker that is not yet revealed."""
    sides = {unit.spec.side for unit in state.units if unit.spec.marker and (unit.figures or unit.status == "unplaced")}
    return [state.scenario.sides[side].id for side in sorted(sides)]


def seen_together(seats: list[Seat], numbers: Iterable[int], hiding: Collection[str], player: str) -> list[int]:
    """To all but themselves, the commands of a side with markers are awaited, or present, all together."""
    own = [seat for seat in seats if player in seat.holders]
    veiled = set() if any(seat.role == "umpire" for seat in own) else set(hiding) - {seat.side for seat in own}
    given = set(numbers)
    sides = veiled & {seats[number].side for number in given}
    return [seat.number for seat in seats if seat.number in given or seat.side in sides]


def commanding(view: View, units: list[str]) -> View:
    """The view in which only these units are awaited, for a bot that has just some of its side's."""
    state = view.state.copy()
    for unit in units_awaited(state):
        if unit.id not in units:
            unit.active = False
            unit.status = "reserve" if unit.status == "unplaced" else unit.status
    return View(state, view.side, view.secrets, view.knows)
