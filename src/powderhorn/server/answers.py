"""What one browser is told of a game as it stands. Every answer about a game in play is built here or from a view."""

from fastapi import Response
from pydantic_core import to_json

from powderhorn.app.display.frames import from_seat, log_of, news_of, step_of
from powderhorn.app.games import proposals
from powderhorn.app.games.match import Match
from powderhorn.app.games.matches import Matches
from powderhorn.app.seats.seats import hiding_sides, seen_together
from powderhorn.formats.record.codec import Json
from powderhorn.model.dice import commitment
from powderhorn.referee.game import Entry
from powderhorn.wording.company import opponent_name, seat_line
from powderhorn.wording.language import language


def company(matches: Matches, match: Match, player: str) -> Json:
    """Who sits where, and whose move it is."""
    game, known, hiding = match.game, match.known_to(player), hiding_sides(match.game.state)
    listening = {listener.player for listener in matches.listeners.of(match.id)}
    awaited = seen_together(match.seats, match.ready(), hiding, player)
    present = seen_together(match.seats, [s.number for s in match.seats if s.holders & listening], hiding, player)
    # Whose a marker is would tell what it may hide, and so would which hidden units go together. The host chose that.
    commanded = [
        spec
        for spec in (game.scenario.units if any(seat.units for seat in match.seats) else ())
        if game.scenario.sides[spec.side].id in known
        or not (spec.marker or (game.state.units[spec.index].status == "hidden" and player != match.company.host))
    ]
    seats = [
        {
            "number": seat.number,
            "role": seat.role,
            "side": seat.side,
            "name": match.name_of(seat),
            "bot": seat.bot and opponent_name(seat.bot),
            "holders": len(seat.holders),
            "present": int(seat.number in present and bool(seat.holders)),
            "yours": player in seat.holders,
            "awaited": seat.number in awaited,
        }
        for seat in match.seats
    ]
    return {
        "linked": match.linked,
        "host": match.is_run_by(player),
        "umpire": match.is_umpire(player),
        "seats": seats,
        "commanders": {spec.id: match.commander_of(spec).number for spec in commanded},
        "logged": len(match.company.log),
        "proposal": proposals.shown(match, player),
    }


def _step(match: Match, entry: Entry) -> Json:
    """Everyone at the table is about to ask for the same one."""
    if match.told is None or match.told[:2] != (entry, language()):
        follows = match.told is not None and match.told[0] is entry.before
        match.told = entry, language(), step_of(entry, match.told[2]["frame"] if match.told and follows else None)
    return match.told[2]


def now(matches: Matches, match: Match, player: str) -> Json:
    game, view = match.game, match.view_of(player)
    assert game.latest is not None
    frame = from_seat(_step(match, game.latest)["frame"], view, match.is_umpire(player))
    if frame["seat"] is not None and frame["seat"] == frame["awaited"]["side"]:
        frame["awaited"]["units"] = match.units_of(player)
    return {
        "revision": match.revision,
        "frame": frame,
        "seats": match.sides_of(player),
        "company": company(matches, match, player),
        "dice": {"commitment": commitment(game.dice.seed), "seed": game.verdict and game.dice.seed.hex()},
        "thinking": not match.linked and match.bot_awaited() is not None,
        "canUndo": match.can_undo(player),
        "since": news_of(match.since_last_order(player), game.scenario),
    }


def _whole_log(match: Match) -> Json:
    """The game's own, with the seats' log in its places."""
    history, scenario, done = match.game.history, match.game.scenario, 0
    lines: list[Json] = []
    for change in match.company.log:
        lines += log_of(history[done : change.step], scenario)
        lines.append(vars(seat_line(change.what, match.name_of(match.seats[change.seat]), change.who)))
        done = change.step
    return lines + log_of(history[done:], scenario)


def changes_for(matches: Matches, match: Match, player: str, entries: list[Entry] | None) -> Json:
    """The game now, with the orders that led here; or, with None, its whole log."""
    if entries is None:
        told = {"steps": [], "log": _whole_log(match)}
    else:
        told = {"steps": [_step(match, entry) for entry in entries]}
    return {**told, **now(matches, match, player)}


def as_json(answer: Json) -> bytes:
    """FastAPI's own encoder would take longer over it than all the rest of an order. Even `json` is slow."""
    return to_json(answer, inf_nan_mode="null")


def after(matches: Matches, match: Match, player: str, entries: list[Entry] | None, **more: Json) -> Response:
    return Response(as_json({**changes_for(matches, match, player, entries), **more}), media_type="application/json")
