"""What a route may ask to be handed."""

import json
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from powderhorn.api import Scenario
from powderhorn.app.drafts.drafts import Draft, find
from powderhorn.app.errors import RequestError, not_yours
from powderhorn.app.games.matches import Matches
from powderhorn.app.limits import check_room, check_size
from powderhorn.app.players import Players
from powderhorn.wording.language import _

# These are coroutines because FastAPI would send a plain function to a thread, and back.


async def _player(request: HTTPConnection) -> str:
    player: str = request.state.player
    return player


async def _matches(request: HTTPConnection) -> Matches:
    matches: Matches = request.app.state.matches
    return matches


async def _players(request: HTTPConnection) -> Players:
    players: Players = request.app.state.players
    return players


async def _body(request: Request) -> bytes:
    return await request.body()


class Quota:
    """What a visitor may start. Others may start anything."""

    def __init__(self, request: HTTPConnection) -> None:
        self.request = request

    def check(self, scenario: Scenario) -> None:
        state, store = self.request.state, self.request.app.state.matches.store
        if state.visitor:
            check_size(scenario)
            check_room(store.count(state.player), store.count())


async def whole_characters(request: HTTPConnection) -> None:
    """JSON can spell half of a surrogate pair, which could be neither stored nor quoted in an answer."""
    if isinstance(request, Request) and getattr(request.scope["route"], "body_field", None) is not None:
        with suppress(ValueError, RecursionError):  # the form refuses what is not JSON at all
            try:
                json.dumps(await request.json(), ensure_ascii=False).encode()
            except UnicodeEncodeError:
                raise RequestError(400, _("The request holds text that is not valid Unicode.")) from None


async def owner_only(request: HTTPConnection) -> None:
    if not request.state.owner:
        raise RequestError(
            403,
            _(
                "This is only for the server's owner. If that is you, open the first link that Powderhorn printed "
                "when it started."
            ),
        )


Player = Annotated[str, Depends(_player)]
AllMatches = Annotated[Matches, Depends(_matches)]
AllPlayers = Annotated[Players, Depends(_players)]
OwnQuota = Annotated[Quota, Depends(Quota)]
RawBody = Annotated[bytes, Depends(_body)]


def _own_draft(key: str, matches: AllMatches, player: Player) -> Draft:
    if (draft := find(matches.store, player, key)) is None:
        raise not_yours(_("This browser has no such battle or force."))
    return draft


OwnDraft = Annotated[Draft, Depends(_own_draft)]
