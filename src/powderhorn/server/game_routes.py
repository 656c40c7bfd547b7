"""The HTTP API for setting up, starting, opening and deleting a game."""

from fastapi import APIRouter, Response

from powderhorn.api import start_game
from powderhorn.app.agreements import agreement_terms
from powderhorn.app.battles import bundled, opening_table, scenario_of
from powderhorn.app.display.scene import scene_of
from powderhorn.app.errors import RequestError
from powderhorn.app.games.listing import games_of, others_games
from powderhorn.app.requests import NewGameForm, SetupForm
from powderhorn.app.seats.seating import leave_or_delete
from powderhorn.app.seats.seats import Seat, held_by, seats_for
from powderhorn.formats.record.codec import Json
from powderhorn.formats.scenario.loading import normal_form, tables_of
from powderhorn.server.answers import after
from powderhorn.server.dependencies import AllMatches, OwnQuota, Player
from powderhorn.wording.language import _, catalogue, language

router = APIRouter(prefix="/api")


@router.get("/messages")
def messages() -> Json:
    return catalogue(language())


@router.get("/scenarios/{name}")
def table_of_scenario(name: str) -> Json:
    return opening_table(bundled(name))


@router.post("/setups")
def setup(form: SetupForm) -> Json:
    """Checks a scenario with whatever the players have agreed, and shows it."""
    scenario = scenario_of(form.scenario)
    tables = tables_of(scenario)
    return {
        **opening_table(scenario),
        "scenario": normal_form(scenario),
        "tables": tables,
        "terms": agreement_terms(scenario, tables),
    }


@router.post("/games", status_code=201)
def new_game(form: NewGameForm, matches: AllMatches, player: Player, quota: OwnQuota) -> Json:
    """With `links`, the answer has each seat's token."""
    scenario = scenario_of(form.scenario)
    quota.check(scenario)
    seats = seats_for(scenario, form.players)
    if not form.links:
        if form.umpire:
            raise RequestError(400, _("Only a game by links can have an umpire."))
        return {"id": matches.create(start_game(scenario), held_by(seats, player), player)}
    seats.append(Seat(len(seats), "spectator"))
    if form.umpire:
        seats.append(Seat(len(seats), "umpire"))
    seats = [seat if seat.bot else seat.with_new_link() for seat in seats]
    links = [{"seat": s.number, "role": s.role, "side": s.side, "token": s.link} for s in seats if s.link]
    return {"id": matches.create(start_game(scenario), seats, player), "links": links}


@router.get("/games")
def my_games(matches: AllMatches, player: Player) -> Json:
    return games_of(matches, player) + others_games(matches, player)


@router.get("/games/{key}")
def game(key: str, matches: AllMatches, player: Player) -> Response:
    with matches.seated(key, player) as match:
        matches.note_seen(match, player)
        return after(matches, match, player, None, scene=scene_of(match.game.scenario, match.briefed(player)))


@router.delete("/games/{key}", status_code=204)
def delete_game(key: str, matches: AllMatches, player: Player) -> None:
    """Its host deletes it. Anyone else only gives up their seats."""
    leave_or_delete(matches, key, player)
