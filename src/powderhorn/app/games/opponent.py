"""The computer's orders, and its advice."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

from powderhorn.api import Game, Refusal, View, events, orders
from powderhorn.app.application import Caller
from powderhorn.app.games.answers import ShownGame, game_shown
from powderhorn.app.games.match import LONGEST_PAUSE, Match
from powderhorn.app.games.matches import Matches
from powderhorn.app.games.offers import Offer, choice
from powderhorn.app.games.viewpoint import Viewpoint
from powderhorn.app.requests import AtRevision
from powderhorn.app.seats.seats import commanding
from powderhorn.bots.roster import make_bot
from powderhorn.bots.scripted import ScriptedBot
from powderhorn.wording.advice import order_in_brief, reason_for
from powderhorn.wording.language import _


def bot_seed(key: str, revision: int) -> str:
    """Asked twice at one point of a game, a bot answers the same."""
    return f"{key}/{revision}"


def advice(caller: Caller, key: str, form: AtRevision) -> Offer:
    """What the computer would do in this seat, and why."""
    with caller.at(key) as me:
        view = me.view_at(form.revision)
        if view.awaited.side is None:
            raise Refusal("12.3", "game_over")
        if not any(seat.number in me.match.ready() for seat in me.seats):
            raise Refusal("2.2", "other_side", side=view.awaited.side)
        if view.awaited.kind == "end_card":
            return choice(view, _("The computer's choice"), orders.EndCard())
        decision = ScriptedBot(bot_seed(key, form.revision)).decide(commanding(view, me.units_to_order()))
        scenario = view.state.scenario
        offer = choice(view, _("The computer's choice"), decision.order, reason_for(decision, scenario))
        if "order" in offer:
            offer["brief"] = order_in_brief(decision.order, scenario)
        return offer


def reply(caller: Caller, key: str, form: AtRevision) -> ShownGame:
    """The computer's next order, for as long as the game is `thinking`."""
    matches, player = caller.app.matches, caller.player
    with _replied(matches, key, player, form.revision) as match:
        return game_shown(Viewpoint(matches, match, player), form.revision)


def reply_unasked(matches: Matches, key: str) -> None:
    """One order, if the game awaits the computer; or the next card, if a pause has run out."""
    with matches.seated(key, None) as match:
        if match.game.state.paused >= 0 and time.monotonic() >= match.revised_at + LONGEST_PAUSE:
            game = match.game.copy()
            game.apply(orders.EndCard())
            return matches.revise(match, game, None)
        seat, revision = match.bot_awaited(), match.revision
    if seat is not None:
        with _replied(matches, key, None, revision):
            pass


@contextmanager
def _replied(matches: Matches, key: str, player: str | None, revision: int) -> Iterator[Match]:
    """The match, locked, just after the computer's order at that revision. It is open to others meanwhile.

    Nothing of a search is kept, so after a restart it is simply asked for again. Whoever asks twice, as a
    reloaded page does, waits for the first search and gets the same order.
    """
    with matches.seated(key, player) as match:
        searching, seed = match.searching, bot_seed(key, revision)
    with searching:
        with matches.seated(key, player) as match:
            if match.replied == (revision, match.revision):
                yield match
                return
            bot, view = match.bot_at(revision)
        searches = bot == "search" and view.awaited.kind != "end_card"
        searched = matches.background.search(view, seed) if searches else None
        # Other bots think under the lock: a game's copies share what they have measured.
        with matches.seated(key, player) as match:
            bot, view = match.bot_at(revision)
            game = match.game.copy()
            _give_order(game, bot, view, seed, searched)
            matches.revise(match, game, player)
            match.replied = revision, match.revision
            yield match


def _give_order(game: Game, bot: str, view: View, seed: str, searched: orders.Order | None) -> None:
    """If the bot failed, the game's history says so, just before what came of the order."""
    order, failure = _next_order(bot, view, seed, searched)
    game.apply(order)
    if failure is not None:
        assert game.latest is not None
        game.latest.events.insert(0, events.Ruled("", failure, game.scenario.sides[view.side].id, (), ""))


def _next_order(bot: str, view: View, seed: str, searched: orders.Order | None) -> tuple[orders.Order, str | None]:
    """A bot's slip must not cost a player their game: the scripted bot stands in, or else the unit waits."""
    if view.awaited.kind == "end_card":  # the seat was a person's, in the game that this one was taken over from
        return orders.EndCard(), None
    for name in dict.fromkeys([bot, "scripted"]):
        try:
            order = searched if name == "search" else make_bot(name, seed).choose(view)
            if order is not None:
                view.check(order)
                return order, None if name == bot else "bot_replaced"
        except Exception:
            logging.getLogger(__name__).exception("The bot '%s' gave no legal order", name)
    return view.choices[0] if view.choices else orders.Action(view.awaited.units[0]), "bot_failed"
