"""A campaign's pages and routes. docs/server.md describes them."""

from powderhorn.app.application import Caller
from powderhorn.app.seasons import campaign_offers as offers
from powderhorn.app.seasons import campaign_pages as pages
from powderhorn.app.seasons import campaigns
from powderhorn.routes.route import GuestsAddress, Route, internal
from powderhorn.routes.templates import render
from powderhorn.wording.language import _


def season_page(caller: Caller, key: str, address: str) -> str:
    return render("seasons/campaign/page", address=address, **pages.campaign_page(caller, key))


def _side_page(caller: Caller, address: GuestsAddress, key: str, number: int) -> str:
    return render("seasons/campaign/page", address=address, **pages.campaign_page(caller, key, number))


def _start_page(campaign: str = "") -> str:
    return render("seasons/campaign/start", title=_("Start a campaign"), **offers.start_page(campaign))


ROUTES = [
    Route("GET /campaigns", _start_page, weight=1),
    Route("GET /seasons/{key}/sides/{number}", _side_page, weight=1),
    internal("POST /api/campaigns", offers.start, creates=True, weight=1),
    internal("POST /api/campaigns/checks", offers.check_file, weight=1),
    internal("POST /api/campaigns/files", offers.start_from_file, creates=True, weight=1),
    internal("GET /api/campaigns/{key}/picture", pages.table_picture, weight=1),
    internal("POST /api/campaigns/{key}/suggestions", campaigns.suggest, weight=1),
    internal("POST /api/campaigns/{key}/musters", campaigns.send, weight=1),
    internal("POST /api/campaigns/{key}/withdrawals", campaigns.withdraw),
    internal("POST /api/campaigns/{key}/talents", campaigns.choose_talent),
    internal("POST /api/campaigns/{key}/sides", campaigns.hold_sides),
]
