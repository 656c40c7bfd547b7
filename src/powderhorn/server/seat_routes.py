"""The HTTP API of a game's seats and the links to them."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from powderhorn.app.errors import RequestError
from powderhorn.app.games.match import Match
from powderhorn.app.requests import Token, TokenForm
from powderhorn.app.seats import seating
from powderhorn.app.seats.seats import Seat, hashed
from powderhorn.formats.forms import Form
from powderhorn.formats.record.codec import Json
from powderhorn.server.answers import company
from powderhorn.server.dependencies import AllMatches, Player
from powderhorn.wording.language import _

router = APIRouter(prefix="/api")


class LinksForm(Form):
    tokens: Annotated[list[Token], Field(max_length=100)]


@router.post("/seats")
def take_seat(form: TokenForm, matches: AllMatches, player: Player) -> Json:
    """Gives this browser the seat that a link's token is for. A link can be used again, on another device."""
    token = hashed(form.token)
    text = _("This link is incomplete, or has been replaced, or its game was deleted. Ask the host for a new one.")
    found = matches.store.seat_by_token(token)
    if found is None:
        raise RequestError(404, text)
    with matches.seated(found[0], None) as match:
        seat = match.seats[found[1]]
        if seat.token != token:
            raise RequestError(404, text)
        seating.check_fit(match, seat, player)
        others = [held for held in match.seats_of(player) if held is not seat and held.role != "spectator"]
        if others and seat.role == "spectator":
            return {"id": match.id, "seat": others[0].number}
        if others and player not in seat.holders and not form.also:
            question = _(
                "You already play as: {held}. Take this command as well: {seat}?",
                held=match.name_of(others[0]),
                seat=match.name_of(seat),
            )
            return {"id": match.id, "seat": others[0].number, "question": question}
        seating.take(matches, match, seat, player)
        return {"id": match.id, "seat": seat.number}


@router.get("/games/{key}/seats")
def seats(key: str, matches: AllMatches, player: Player) -> Json:
    with matches.seated(key, player) as match:
        return company(matches, match, player)


def _check_host(match: Match, player: str) -> None:
    if not match.is_run_by(player):
        raise RequestError(403, _("Only the host can do that."))


def _seat(match: Match, number: int, linked: bool) -> Seat:
    if not 0 <= number < len(match.seats) or match.seats[number].bot or (linked and not match.linked):
        raise RequestError(404, _("No link leads to such a seat."))
    return match.seats[number]


@router.post("/games/{key}/seats/{number}")
def sit_down(key: str, number: int, matches: AllMatches, player: Player) -> Json:
    """For the host and the server's owner, who need no link. It is logged like any other taking of a seat."""
    with matches.seated(key, player) as match:
        _check_host(match, player)
        seating.take(matches, match, _seat(match, number, linked=False), player)
        return {"id": key, "seat": number}


@router.post("/games/{key}/seats/{number}/link")
def new_link(key: str, number: int, matches: AllMatches, player: Player) -> Json:
    """For the host. The old link stops working, and whoever holds the seat loses it."""
    with matches.seated(key, player) as match:
        _check_host(match, player)
        return {"seat": number, "token": seating.relink(matches, match, _seat(match, number, linked=True), player).link}


@router.post("/games/{key}/umpire")
def add_umpire(key: str, matches: AllMatches, player: Player) -> Json:
    """For the host. If the game has an umpire's seat already, the answer is that one."""
    with matches.seated(key, player) as match:
        _check_host(match, player)
        if not match.linked:
            raise RequestError(400, _("Only a game by links can have an umpire."))
        seat = next((seat for seat in match.seats if seat.role == "umpire"), None)
        seat = seat or seating.relink(matches, match, Seat(len(match.seats), "umpire"), player)
        return {"seat": seat.number, "token": seat.link}


@router.get("/games/{key}/links")
def links(key: str, matches: AllMatches, player: Player) -> Json:
    """For the host: each seat's token, by its number."""
    with matches.seated(key, player) as match:
        _check_host(match, player)
        return {seat.number: seat.link for seat in match.seats if seat.link}


@router.post("/games/{key}/links", status_code=204)
def keep_links(key: str, form: LinksForm, matches: AllMatches, player: Player) -> None:
    """Tokens that this browser kept under release 1.0.0. Those that are still this game's are now kept with it."""
    with matches.seated(key, player) as match:
        seating.keep_links(matches, match, form.tokens)
