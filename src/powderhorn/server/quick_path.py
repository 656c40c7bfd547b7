"""Orders and changes are most of a busy server's requests, and a thread would cost a fifth of each.

So what is sure to be quick is done on the event loop. Anything else goes to the application's function, in a thread.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from fastapi import Request
from fastapi.concurrency import run_in_threadpool

from powderhorn.api import orders
from powderhorn.app.application import Caller
from powderhorn.app.games import playing
from powderhorn.app.games.answers import ShownGame, game_shown
from powderhorn.app.games.match import Match
from powderhorn.app.games.viewpoint import Viewpoint, refereed
from powderhorn.app.requests import GiveForm
from powderhorn.referee.checks import addressed

_SMALL = 250  # figures, pieces and buildings, with which an answer is made in milliseconds
_FEW_CORNERS = 100
_FEW_BENDS = 40  # within a figure's move
_STANDING = (orders.Shoot, orders.Reload, orders.Wait)


@contextmanager
def at_hand(caller: Caller, key: str) -> Iterator[Viewpoint | None]:
    """As `Caller.at`, but None if the game is large, would have to be loaded or waited for, or would refuse."""
    matches, player = caller.app.matches, caller.player
    match = matches.in_memory(key)
    if match is None or match.size > _SMALL or not match.lock.acquire(blocking=False):
        yield None
        return
    try:
        with refereed(match):
            yield Viewpoint(matches, match, player) if match.company.admits(player) else None
    finally:
        match.lock.release()


def _is_quick(match: Match, order: orders.Order) -> bool:
    """A search for paths is long only in a charge, or among many corners."""
    jobs = order.jobs if isinstance(order, orders.Action) else ()
    if match.barrier_corners > _FEW_CORNERS or any(isinstance(job, orders.Charge) for job in jobs):
        return False
    if not isinstance(order, orders.Action) or all(isinstance(job, _STANDING) for job in jobs):
        return True
    unit = addressed(match.game.state, match.game.secrets, order.unit)
    bends, move = match.game.state.table.slow_bends, unit.spec.profile.move
    return bool(unit.figures) and all(len(bends.near(f.place.at, f.place.at, move)) <= _FEW_BENDS for f in unit.figures)


async def give_order(caller: Caller, request: Request, key: str, form: GiveForm) -> ShownGame:
    with at_hand(caller, key) as me:
        if me is not None and me.match.revision == form.revision:
            order = form.order.order()
            play = partial(playing.played, me, form.revision, order, form.pause)
            game = play() if _is_quick(me.match, order) else await run_in_threadpool(play)
            revision = me.matches.next_revision(me.match, game, me.player)
            stored = await asyncio.wrap_future(request.app.state.background.begin_writing(revision))
            me.matches.adopt(me.match, game, revision, stored)
            return game_shown(me, form.revision)
    return await run_in_threadpool(playing.give_order, caller, key, form)


async def changes(caller: Caller, key: str, since: int) -> ShownGame:
    """The orders after revision `since`; or the whole `log`, if that is long ago or the game has gone back."""
    with at_hand(caller, key) as me:
        if me is not None and me.entries_since(since) is not None:
            return game_shown(me, since)
    return await run_in_threadpool(playing.changes, caller, key, since)
