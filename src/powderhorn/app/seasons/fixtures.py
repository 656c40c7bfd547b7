"""Playing a season's fixture, and typing or correcting its result."""

from typing import Literal

from typing_extensions import TypedDict

from powderhorn.api import Scenario, start_game
from powderhorn.app.application import Caller
from powderhorn.app.companion.playing import new_dice
from powderhorn.app.companion.stored import create
from powderhorn.app.edition import is_site
from powderhorn.app.errors import RequestError, needs_server
from powderhorn.app.limits import check_new_game
from powderhorn.app.requests import Remark
from powderhorn.app.results import PageData
from powderhorn.app.seasons.stored import OpenSeason, S, any_opened, record_result
from powderhorn.app.seats.seats import OWNER, Seat, held_by, is_linked
from powderhorn.companion.tally import begin
from powderhorn.formats.forms import Flag, Form
from powderhorn.model.goals.conditions import Goal
from powderhorn.rules.winning import open_goals
from powderhorn.season.season import Fixture
from powderhorn.season.sheets import units_of
from powderhorn.season.typed import TypedResult, TypedSide, as_typed, scores_often, typed_sheet
from powderhorn.wording.goals.scoring import goal_name, worth_text
from powderhorn.wording.language import _, in_language, listed
from powderhorn.wording.terms import name_of

Way = Literal["links", "screen", "companion"]


class PlayForm(Form):
    how: Way


class ResultForm(Form):
    """Only a `correction` replaces a result, so that two who type one at once don't undo each other."""

    result: TypedResult
    correction: Flag = False
    remark: Remark = ""


class Destination(TypedDict):
    address: str


def games_in(caller: Caller, key: str) -> dict[str, bool]:
    """The fixtures that have a game, each with whether it is in the companion."""
    return dict(caller.app.store.sql("SELECT fixture, tally IS NOT NULL FROM season_games WHERE season = ?", (key,)))


def _fixture(season: OpenSeason[S], name: str) -> Fixture:
    if (fixture := season.data.fixture(name)) is None:
        raise RequestError("missing", _("This season has no such game."))
    return fixture


def _plays_in(season: OpenSeason[S], fixture: Fixture) -> bool:
    return season.is_organiser or not season.members.isdisjoint(fixture.members.values())


def _check_open(season: OpenSeason[S], fixture: Fixture) -> None:
    if not _plays_in(season, fixture):
        raise RequestError("forbidden", _("Only its players and the organiser can do that."))
    if not fixture.is_open:
        text = _("This game has its result already.") if fixture.sheet else _("This game is not waiting for a result.")
        raise RequestError("conflict", text)


def _seats(season: OpenSeason[S], fixture: Fixture, scenario: Scenario) -> list[Seat]:
    names = season.data.members()
    return [
        Seat(side.index, "player", side.id, names.get(fixture.members.get(side.id, ""), ""), bot=bot)
        for side in scenario.sides
        for bot in [fixture.bots.get(side.id)]
    ]


def _start(caller: Caller, season: OpenSeason[S], name: str, how: Way) -> tuple[str | None, str | None]:
    """The new game, or else the new tally. The organiser hosts a game by links, so that no player can delete it."""
    app, fixture, scenario = caller.app, _fixture(season, name), season.data.battle(name)
    check_new_game(caller, scenario)
    if how == "companion":
        return None, create(app.store, caller.player, begin(scenario, new_dice(), True))
    seats = _seats(season, fixture, scenario)
    if how == "screen":
        return app.matches.create(start_game(scenario), held_by(seats, caller.player), caller.player), None
    if is_site.get():
        raise needs_server()
    seats = [seat if seat.bot else seat.with_new_link() for seat in [*seats, Seat(len(seats), "spectator")]]
    return app.matches.create(start_game(scenario), seats, season.organiser), None


def _way_to(caller: Caller, season: OpenSeason[S], fixture: Fixture, game: str | None, tally: str | None) -> str:
    if tally:
        [(player,)] = caller.app.store.sql("SELECT player FROM tallies WHERE id = ?", (tally,))
        if caller.player in (player, OWNER):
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
        _check_open(season, fixture := _fixture(season, name))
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
        _check_open(season, _fixture(season, name))
        if name in games_in(caller, key):
            season.forget_game(name)
            season.log(lambda: _("{game}. The organiser set its game aside.", game=_fixture(season, name).title))


def type_result(caller: Caller, key: str, name: str, form: ResultForm) -> Destination:
    """It takes the place of any game that was begun."""
    with any_opened(caller, key) as season:
        fixture = _fixture(season, name)
        if not form.correction:
            _check_open(season, fixture)
        if form.correction or name in games_in(caller, key):
            season.check_organiser()
        if form.correction and not fixture.may_correct:
            raise RequestError("conflict", _("This result can't be corrected."))

        def source() -> str:
            names = [name for each, name in season.data.members().items() if each in season.members]
            who = _("the organiser") if season.is_organiser else listed(names)
            said = _("Corrected by {who}.", who=who) if form.correction else _("Typed in by {who}.", who=who)
            return f"{said} “{form.remark}”" if form.remark else said

        if (sheet := typed_sheet(season.data.battle(name), form.result)) != fixture.sheet:
            record_result(season, name, sheet, source)
        season.forget_game(name)
    return {"address": f"/seasons/{key}"}


def _blank_side(scenario: Scenario, index: int, typed: TypedSide, shows_secrets: bool) -> PageData:
    side = scenario.sides[index]

    def goal_field(goal: Goal) -> PageData:
        name = goal_name(scenario, goal) if shows_secrets or not goal.secret else _("A secret goal")
        kind = {"often": scores_often(goal), "objective": not scenario.by_points}
        return {"id": goal.id, "name": name, "worth": worth_text(scenario, goal), **kind}

    units = [
        {"id": spec.id, "name": name_of(scenario, spec.id), "figures": spec.size, "officer": spec.profile.officer}
        for spec in units_of(scenario, side)
    ]
    goals = [goal_field(goal) for goal in open_goals(side)]
    return {"id": side.id, "name": name_of(scenario, side.id), "goals": goals, "units": units, "typed": typed}


def result_page(caller: Caller, key: str, name: str) -> PageData:
    """A fixture's sheet, and the form for whoever may type or correct it."""
    with any_opened(caller, key) as season:
        fixture, names = _fixture(season, name), season.data.members()
        players = {side: names[member] for side, member in fixture.members.items() if member in names}
        page: PageData = {"key": key, "fixture": name, "title": fixture.title, "sheet": fixture.sheet}
        page |= {"players": players, "season": {"id": key, "name": in_language(season.data.name)}, "form": None}
        page |= {"in_play": fixture.is_open and name in games_in(caller, key)}
        may_type = season.is_organiser or (_plays_in(season, fixture) and not page["in_play"])
        if (fixture.is_open and may_type) or (fixture.may_correct and season.is_organiser):
            scenario, typed = season.data.battle(name), as_typed(fixture.sheet) if fixture.sheet else TypedResult()
            sides = [
                _blank_side(scenario, side.index, typed.sides.get(side.id, TypedSide()), fixture.sheet is not None)
                for side in scenario.sides
            ]
            gives_points = any(effect.kind == "score" for each in scenario.triggers for effect in each.effects)
            turns = typed.turns or scenario.turns
            page["form"] = {
                "sides": sides,
                "winner": typed.winner,
                "turns": turns,
                "extra": gives_points,
                "correction": not fixture.is_open,
            }
        return page
