"""Playing a season's fixture."""

from typing import Literal

from typing_extensions import TypedDict

from powderhorn.api import start_game
from powderhorn.app.application import Caller
from powderhorn.app.companion.playing import new_dice
from powderhorn.app.companion.stored import create
from powderhorn.app.edition import is_site
from powderhorn.app.errors import RequestError, needs_server
from powderhorn.app.limits import check_new_game
from powderhorn.app.printing.printout import printout
from powderhorn.app.results import PageData
from powderhorn.app.seasons.stored import ONLOOKER, OpenSeason, S, any_opened
from powderhorn.app.seats import seating
from powderhorn.app.seats.seats import OWNER, Seat, held_by, is_linked
from powderhorn.companion.tally import begin
from powderhorn.formats.forms import Form
from powderhorn.season.season import Fixture
from powderhorn.wording.language import _

Way = Literal["links", "screen", "companion"]


class PlayForm(Form):
    how: Way


class Destination(TypedDict):
    address: str


def games_in(caller: Caller, key: str) -> dict[str, bool]:
    """The fixtures that have a game, each with whether it is in the companion."""
    return dict(caller.app.store.sql("SELECT fixture, tally IS NOT NULL FROM season_games WHERE season = ?", (key,)))


def fixture_in(season: OpenSeason[S], name: str) -> Fixture:
    if (fixture := season.data.fixture(name)) is None:
        raise RequestError("missing", _("This season has no such game."))
    return fixture


def plays_in(season: OpenSeason[S], fixture: Fixture) -> bool:
    return season.is_organiser or not season.members.isdisjoint(fixture.members.values())


def check_open(season: OpenSeason[S], fixture: Fixture) -> None:
    if not plays_in(season, fixture):
        raise RequestError("forbidden", _("Only its players and the organiser can do that."))
    if not fixture.is_open:
        text = _("This game has its result already.") if fixture.sheet else _("This game is not waiting for a result.")
        raise RequestError("conflict", text)


def _start(caller: Caller, season: OpenSeason[S], name: str, how: Way) -> tuple[str | None, str | None]:
    """The new game, or else the new tally. The organiser hosts a game by links, so that no player has both links."""
    app, fixture, scenario = caller.app, fixture_in(season, name), season.data.battle(name)
    check_new_game(caller, scenario)
    if how == "companion":
        return None, create(app.store, caller.player, begin(scenario, new_dice(), True))
    seats = [Seat(side.index, "player", side.id, bot=fixture.bots.get(side.id)) for side in scenario.sides]
    if how == "screen":
        return app.matches.create(start_game(scenario), held_by(seats, caller.player), caller.player), None
    if is_site.get():
        raise needs_server()
    seats = [seat if seat.bot else seat.with_new_link() for seat in [*seats, Seat(len(seats), "spectator")]]
    return app.matches.create(start_game(scenario), seats, season.organiser), None


def _keeps_tally(caller: Caller, season: OpenSeason[S], tally: str) -> bool:
    """He takes it over from a browser that is no longer any member's, such as a lost phone."""
    [(keeper,)] = caller.app.store.sql("SELECT player FROM tallies WHERE id = ?", (tally,))
    query = "SELECT 1 FROM season_members WHERE season = ? AND player = ? AND member != ?"
    if (
        keeper != season.organiser
        and keeper != OWNER
        and not caller.app.store.sql(query, (season.key, keeper, ONLOOKER))
    ):
        season.writes.append(("UPDATE tallies SET player = ? WHERE id = ?", (caller.player, tally)))
        return True
    return caller.player in (keeper, OWNER)


def _way_to(caller: Caller, season: OpenSeason[S], fixture: Fixture, game: str | None, tally: str | None) -> str:
    if tally:
        if _keeps_tally(caller, season, tally):
            return f"/companion/{tally}"
    elif company := caller.app.store.company(game or ""):
        own = [seat for seat in company.seats if fixture.members.get(seat.side or "") in season.members]
        if any(caller.player in seat.holders for seat in company.seats if seat.is_person):
            return f"/games/{game}"
        if is_linked(company.seats) and own:
            return f"/join#{own[0].link}"
        if company.admits(caller.player):
            return f"/games/{game}/seats" if is_linked(company.seats) else f"/games/{game}"
    raise RequestError("conflict", _("This game is being played on another device. Its result will come by itself."))


def play(caller: Caller, key: str, name: str, form: PlayForm) -> Destination:
    """A fixture has one game. Whoever asks second is led to the first one's."""
    with any_opened(caller, key) as season:
        check_open(season, fixture := fixture_in(season, name))
        rows = caller.app.store.sql(
            "SELECT game, tally FROM season_games WHERE season = ? AND fixture = ?", (key, name)
        )
        game, tally = rows[0] if rows else _start(caller, season, name, form.how)
        if not rows:
            season.writes.append(("INSERT INTO season_games VALUES (?, ?, ?, ?, -1)", (key, name, game, tally)))
        return {"address": _way_to(caller, season, fixture, game, tally)}


def set_aside(caller: Caller, key: str, name: str) -> None:
    """So that the fixture can be begun anew."""
    with any_opened(caller, key) as season:
        season.check_organiser()
        check_open(season, fixture_in(season, name))
        if name in games_in(caller, key):
            season.set_aside(name)


def take_seats_from(caller: Caller, season: OpenSeason[S], member: str) -> None:
    """Those who held him lose his seats in games by links. Whoever holds him next gets them by **Go to the game**."""
    query = "SELECT fixture, game FROM season_games WHERE season = ? AND game IS NOT NULL"
    for name, game in caller.app.store.sql(query, (season.key,)):
        fixture, company = season.data.fixture(name), caller.app.store.company(game)
        if fixture and fixture.is_open and company and is_linked(company.seats):
            for seat in [seat for seat in company.seats if fixture.members.get(seat.side or "") == member]:
                seating.new_link(caller, game, seat.number)


def fixture_printout(caller: Caller, key: str, name: str) -> PageData:
    with any_opened(caller, key) as season:
        check_open(season, fixture_in(season, name))
        return printout(season.data.battle(name))
