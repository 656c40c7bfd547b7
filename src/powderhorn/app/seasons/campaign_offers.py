"""The campaigns that can be started, bundled or from a game master's file, and starting one."""

from functools import cache

from typing_extensions import TypedDict

from powderhorn.api import InputError
from powderhorn.app.application import Caller
from powderhorn.app.edition import is_site
from powderhorn.app.errors import needs_server
from powderhorn.app.requests import FileName, Token
from powderhorn.app.results import Created, PageData
from powderhorn.app.seasons.campaign_map import chart_of
from powderhorn.app.seasons.stored import create
from powderhorn.app.seasons.wrong_files import refuse_battle, refuse_saved_season
from powderhorn.formats.force.files import text_in
from powderhorn.formats.forms import Form
from powderhorn.formats.kinds import only_document
from powderhorn.formats.text.reading import decode, parse_documents
from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.campaign.form import CampaignForm, called, campaign_name
from powderhorn.season.campaign.frontier import frontier_of
from powderhorn.season.campaign.pool import pool_of
from powderhorn.season.campaign.reading import bundled_campaign, campaign_from, listed_campaigns
from powderhorn.wording.language import language, ngettext

AT_ONE_SCREEN, BY_LINK = "human", "links"


class NewCampaignForm(Form):
    """The `opponent` is a bot's name, `human` for a friend at this screen, or `links`."""

    campaign: Token
    side: Token
    opponent: Token = "scripted"


class OfferedSide(TypedDict):
    id: str
    name: str
    units: str


class CampaignOutline(TypedDict):
    name: str
    summary: str
    briefing: str
    length: str


class Offer(CampaignOutline):
    sides: list[OfferedSide]


class CheckedFile(Offer):
    warnings: list[str]


def _length(form: CampaignForm) -> str:
    """By where its routes lead, whatever their conditions. A battle with none leads to the next in the list."""
    numbers = {battle.id: number for number, battle in enumerate(form.battles)}
    ways = [[numbers.get(route.to, -1) for route in each.next] or [n + 1] for n, each in enumerate(form.battles)]
    reached, lengths, most = {0}, [], form.rules.most_battles
    for count in range(1, most + 1):
        following = {to for number in reached for to in ways[number]}
        reached = following & set(range(len(ways)))
        if following != reached or (reached and count == most):
            lengths.append(count)
    if lengths[0] == lengths[-1]:
        return ngettext("{n} battle", "{n} battles", lengths[0])
    return ngettext("{least}–{n} battle", "{least}–{n} battles", lengths[-1], least=lengths[0])


def _outline(form: CampaignForm) -> CampaignOutline:
    summary, briefing = text_in(form.summary), text_in(form.briefing)
    return {"name": campaign_name(form), "summary": summary, "briefing": briefing, "length": _length(form)}


def _offer(form: CampaignForm) -> Offer:
    """With no side's own briefing, which is its secret."""
    sides: list[OfferedSide] = [
        {"id": side.id, "name": called(side), "units": " · ".join(unit.unit.name for unit in pool_of(side).values())}
        for side in form.sides
    ]
    return {**_outline(form), "sides": sides}


@cache
def _cards(_language: str) -> list[PageData]:
    return [
        {"id": each.id, **_outline(each.form), "chart": chart_of(frontier_of(each.form, []), each.form.map is None)}
        for each in listed_campaigns()
    ]


def campaign_cards() -> list[PageData]:
    """For the home page, which can't wait for their battles to be read."""
    return _cards(language())


def start_page(name: str) -> PageData:
    """Of the bundled campaign with that id, or else the first."""
    cards = campaign_cards()
    card = next((card for card in cards if card["id"] == name), cards[0])
    offer = {**card, **_offer(bundled_campaign(str(card["id"])))}
    return {"offer": offer, "others": [each for each in cards if each is not card]}


def _begin(caller: Caller, definition: CampaignForm, side: str, opponent: str) -> Created:
    if side not in definition.side_ids:
        raise InputError("side", side[:80], definition.side_ids)
    if opponent == BY_LINK and is_site.get():
        raise needs_server()
    [other] = [each for each in definition.side_ids if each != side]
    campaign = Campaign.start(definition, {} if opponent in (AT_ONE_SCREEN, BY_LINK) else {other: opponent[:80]})
    return create(caller, campaign, (side, other) if opponent == AT_ONE_SCREEN else (side,))


def start(caller: Caller, form: NewCampaignForm) -> Created:
    return _begin(caller, bundled_campaign(form.campaign), form.side, form.opponent)


def _read(file: bytes, name: str) -> tuple[CampaignForm, list[str]]:
    """With its warnings. It is given no folder, so it can name no other file."""
    refuse_saved_season(text := decode(file, name), name)
    document = only_document(parse_documents(text, name))
    refuse_battle(document, name)
    return campaign_from(document), [str(warning) for warning in document.report.warnings]


def check_file(file: bytes, name: FileName = "") -> CheckedFile:
    """Nothing is kept."""
    definition, warnings = _read(file, name)
    return {**_offer(definition), "warnings": warnings}


def start_from_file(caller: Caller, file: bytes, side: str, opponent: str = "scripted", name: FileName = "") -> Created:
    return _begin(caller, _read(file, name)[0], side, opponent)
