"""What a campaign's page shows, and the picture of its coming table."""

from contextlib import suppress
from typing import cast

from powderhorn.api import Scenario
from powderhorn.app.application import Caller
from powderhorn.app.battles import opening_table
from powderhorn.app.display.models import OpeningTable
from powderhorn.app.errors import RequestError
from powderhorn.app.limits import check_battle_size
from powderhorn.app.results import PageData
from powderhorn.app.seasons.campaign_goals import counts_in, counts_with_more_men
from powderhorn.app.seasons.campaign_map import chart_of
from powderhorn.app.seasons.campaigns import Opened, basis_of, held_by_others, without_hidden_musters
from powderhorn.app.seasons.fixtures import games_in
from powderhorn.app.seasons.keeping import common_page
from powderhorn.app.seasons.stored import opened
from powderhorn.formats.force.files import text_in
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.text.reading import document_of
from powderhorn.model.goals.conditions import Goal
from powderhorn.rules.winning import open_goals
from powderhorn.season.campaign.battles import unmanned_scenario
from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.campaign.form import called
from powderhorn.season.campaign.frontier import frontier_of
from powderhorn.season.campaign.pool import pool_of
from powderhorn.season.campaign.views import view_of
from powderhorn.season.sheets import units_of
from powderhorn.wording.company import opponent_name
from powderhorn.wording.goals.scoring import goal_name, goal_text, worth_text
from powderhorn.wording.language import _, inches, ngettext
from powderhorn.wording.terms import name_of


def _coming_scenario(campaign: Campaign) -> Scenario:
    """Until both musters are in, it is the battle as it was written, but for the names of its sides."""
    if campaign.open_key:
        return campaign.battle(campaign.open_key)
    form = campaign.definition
    battle = form.battle(campaign.stages[-1].at)
    names = {battle.sides[side.id].plays: {"name": side.name} for side in form.sides if side.name}
    sides = [side | names.get(side["id"], {}) for side in cast(Tables, battle.data)["sides"]]
    return unmanned_scenario(document_of(battle.data | {"sides": sides}))


def _coming(campaign: Campaign, reader: str | None) -> PageData:
    """What a side should know before it musters."""
    scenario, battle = _coming_scenario(campaign), campaign.definition.battle(campaign.stages[-1].at)
    parts, larger = battle.sides, {} if campaign.open_key else counts_with_more_men(battle)

    def task(side: str, goal: Goal) -> str:
        """A share, such as half of a side, is not a known number until the musters are in."""
        if campaign.open_key or counts_in(goal) == larger.get((side, goal.id), []):
            return goal_text(scenario, goal)
        return _("The number depends on the musters.")

    def part(key: str) -> PageData:
        side = next(side for side in scenario.sides if side.id == parts[key].plays)
        goals = [goal for goal in open_goals(side) if not goal.secret]
        kept = [spec for spec in units_of(scenario, side) if spec.id in parts[key].keep and key == reader]
        return {
            "goals": [(goal_name(scenario, goal), worth_text(scenario, goal), task(side.id, goal)) for goal in goals],
            "kept": [f"{name_of(scenario, spec.id)} ({spec.size})" for spec in kept],
        }

    size = f"{inches(scenario.table.width)} × {inches(scenario.table.depth)}"
    turns = ngettext("{n} turn", "{n} turns", scenario.turns)
    return {"facts": f"{size} · {turns}", "parts": {key: part(key) for key in parts}}


def _rooms(campaign: Campaign, side: str) -> dict[str, int]:
    """The most replacements that each unit could take for this battle, whatever the purse."""
    troops = campaign.stages[-1].armies[side].units
    return {
        key: min(unit.size - troops[key].fit - troops[key].wounded + troops[key].bought, unit.replacements)
        for key, unit in pool_of(campaign.definition.side(side)).items()
        if not unit.is_officer
    }


def _reader(season: Opened, number: int | None) -> str | None:
    """The side whose secrets the page has. At one screen that is neither, but on a side's own page."""
    if number is None:
        return next(iter(season.members)) if len(season.members) == 1 else None
    side = dict(enumerate(season.data.definition.side_ids, 1)).get(number)
    if side not in season.members:
        raise RequestError("forbidden", _("This browser does not play that side."))
    return side


def campaign_page(caller: Caller, key: str, number: int | None = None) -> PageData:
    """`number` is a side's: 1 or 2."""
    with opened(caller, key, Campaign) as season:
        campaign, reader = season.data, _reader(season, number)
        own = {reader} if reader else set[str]()
        view = view_of(without_hidden_musters(campaign, own), own)
        for army in view.armies:
            army.has_sent = campaign.stages[-1].armies[army.id].muster is not None
        fixtures = [campaign.fixture(chapter.key) for chapter in view.chapters if chapter.key and chapter.is_fought]
        return common_page(season) | {
            "view": view,
            "you": next((army for army in view.armies if army.id == reader), None),
            "basis": basis_of(campaign, reader) if reader else "",
            "one_screen": len(season.members) > 1,
            "chart": chart_of(view.map, campaign.definition.map is None),
            "rules": campaign.definition.rules,
            "coming": None if campaign.ending else _coming(campaign, reader),
            "rooms": _rooms(campaign, reader) if reader else {},
            "bots": {side: opponent_name(bot) for side, bot in campaign.bots.items()},
            "joined": held_by_others(caller, key),
            "games": games_in(caller, key),
            "may_correct": season.is_organiser and any(each and each.may_correct for each in fixtures),
        }


def card_under_way(caller: Caller, key: str) -> PageData | None:
    """For the home page. One that is over has none, and one that is damaged says so on its own page."""
    with suppress(RequestError), opened(caller, key, Campaign) as season:
        campaign, form = season.data, season.data.definition
        if season.members and not campaign.ending:
            stage = campaign.stages[-1]
            return common_page(season) | {
                "chart": chart_of(frontier_of(form, campaign.stages), form.map is None),
                "briefing": text_in(form.battle(stage.at).briefing),
                "sides": [(side.id, called(side), stage.armies[side.id].points) for side in form.sides],
            }
    return None


def table_picture(caller: Caller, key: str) -> OpeningTable:
    with opened(caller, key, Campaign) as season:
        if (campaign := season.data).ending:
            raise RequestError("conflict", _("The campaign is over."))
    check_battle_size(caller, scenario := _coming_scenario(campaign))
    picture = opening_table(scenario)
    if campaign.phase == "muster":
        picture["frame"]["units"] = []  # the musters will take their place
    return picture
