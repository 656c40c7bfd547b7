"""The HTTP API for setting up, starting, opening and deleting a game."""

from fastapi import APIRouter, Response

from powderhorn.api import start_game
from powderhorn.files.codec import Json
from powderhorn.files.scenarios import normal_form, tables_of
from powderhorn.server.agreements import agreement_terms
from powderhorn.server.answers import after
from powderhorn.server.battles import bundled, opening_table, scenario_of
from powderhorn.server.depends import AllMatches, OwnQuota, Player
from powderhorn.server.requests import NewGameForm, SetupForm
from powderhorn.server.scene import scene_of
from powderhorn.server.seats import Seat, hashed, held_by, new_token, seats_for
from powderhorn.wording.language import catalogue, language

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
    """With `links`, the answer has each seat's token. They are stored hashed, so it is the only one that has."""
    scenario = scenario_of(form.scenario)
    quota.check(scenario)
    seats = seats_for(scenario, form.players)
    if not form.links:
        return {"id": matches.create(start_game(scenario), held_by(seats, player), player)}
    seats += [Seat(len(seats), "spectator"), Seat(len(seats) + 1, "umpire")]
    tokens = {seat.number: new_token() for seat in seats if seat.bot is None}
    for number, token in tokens.items():
        seats[number].token = hashed(token)
    links = [{"seat": n, "role": seats[n].role, "side": seats[n].side, "token": token} for n, token in tokens.items()]
    return {"id": matches.create(start_game(scenario), seats, player), "links": links}


@router.get("/games/{key}")
def game(key: str, matches: AllMatches, player: Player) -> Response:
    with matches.seated(key, player) as match:
        matches.note_seen(match, player)
        return after(matches, match, player, None, scene=scene_of(match.game.scenario))


@router.delete("/games/{key}", status_code=204)
def delete_game(key: str, matches: AllMatches, player: Player) -> None:
    """Its host deletes it. Anyone else only gives up their seats."""
    matches.remove(key, player)
