"""Typing a fixture's result, and correcting it."""

from powderhorn.api import Scenario
from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import Remark, Token
from powderhorn.app.results import PageData
from powderhorn.app.seasons.fixtures import Destination, check_open, fixture_in, games_in, plays_in
from powderhorn.app.seasons.stored import any_opened, record_result
from powderhorn.formats.forms import Flag, Form
from powderhorn.model.goals.conditions import Goal
from powderhorn.rules.winning import open_goals
from powderhorn.season.season import Fixture
from powderhorn.season.sheets import units_of
from powderhorn.season.typed import TypedResult, TypedSide, as_typed, scores_often, typed_sheet
from powderhorn.wording.goals.scoring import goal_name, worth_text
from powderhorn.wording.language import _, in_language, listed
from powderhorn.wording.terms import name_of


class ResultForm(Form):
    """Only a `correction` replaces a result. It is refused if the result that it `replaces` has changed meanwhile."""

    result: TypedResult
    correction: Flag = False
    replaces: Token | None = None
    remark: Remark = ""


def _stamp(fixture: Fixture) -> str:
    return fixture.sheet.stamp() if fixture.sheet else "none"


def _is_on_screen(caller: Caller, key: str, name: str) -> bool:
    """Its players may be apart, and either can resign it. So neither may type a result over it."""
    return games_in(caller, key).get(name) is False


def type_result(caller: Caller, key: str, name: str, form: ResultForm) -> Destination:
    """It takes the place of any game that was begun."""
    with any_opened(caller, key) as season:
        fixture = fixture_in(season, name)
        if not form.correction:
            check_open(season, fixture)
        if form.correction or _is_on_screen(caller, key, name):
            season.check_organiser()
        if form.correction and not fixture.may_correct:
            raise RequestError("conflict", _("This result can't be corrected."))
        if form.correction and form.replaces not in (None, _stamp(fixture)):
            raise RequestError("conflict", _("This result has been changed since you opened it. Reload the page."))

        def source() -> str:
            names = [name for each, name in season.data.members().items() if each in season.members]
            who = _("the organiser") if season.is_organiser else listed(names)
            said = _("Corrected by {who}.", who=who) if form.correction else _("Typed in by {who}.", who=who)
            return f"{said} “{form.remark}”" if form.remark else said

        sheet = typed_sheet(season.data.battle(name), form.result)
        if fixture.sheet and as_typed(sheet) == as_typed(fixture.sheet):
            raise RequestError("refused", _("That is the result as it stands. Nothing was changed."))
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
        fixture, names = fixture_in(season, name), season.data.members()
        players = {side: names[member] for side, member in fixture.members.items() if member in names}
        page: PageData = {
            "key": key,
            "fixture": name,
            "title": fixture.title,
            "sheet": fixture.sheet,
            "scores": fixture.scores,
        }
        page |= {"players": players, "season": {"id": key, "name": in_language(season.data.name)}, "form": None}
        page |= {"in_play": fixture.is_open and name in games_in(caller, key)}
        may_type = season.is_organiser or (plays_in(season, fixture) and not _is_on_screen(caller, key, name))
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
                "replaces": None if fixture.is_open else _stamp(fixture),
            }
        return page
