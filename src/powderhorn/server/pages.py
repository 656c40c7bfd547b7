"""The pages: home, set-up, the table, looking back, and the rules."""

import re
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from babel.dates import format_datetime
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader
from markdown_it import MarkdownIt
from markupsafe import Markup

from powderhorn.app.battles import all_bundled, bundled
from powderhorn.app.drafts.drafts import drafts_of
from powderhorn.app.games.listing import games_of, others_games
from powderhorn.app.games.reports import report_of
from powderhorn.app.reference import examples
from powderhorn.formats.rulebook.tables import Tables, bundled_tables
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.server.dependencies import AllMatches, AllPlayers, Player
from powderhorn.server.guards import is_loopback
from powderhorn.wording.company import strengths
from powderhorn.wording.crossrefs import cross_linked
from powderhorn.wording.language import _, decimal, in_language, language, languages
from powderhorn.wording.manual import rule_titles, rules_markdown, unclear_markdown
from powderhorn.wording.terms import text_of, title_of

WEB = Path(__file__).parent.parent / "web"
_GAMES_AT_FIRST, _OTHERS = 50, 10  # on the home page
router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)
_pages = Environment(loader=FileSystemLoader(WEB), autoescape=True, trim_blocks=True, lstrip_blocks=True)
_pages.globals.update(
    _=_, language=language, languages=languages, in_language=in_language, decimal=decimal, strengths=strengths
)


def render(page: str, status: int = 200, **values: object) -> HTMLResponse:
    return HTMLResponse(_pages.get_template(f"{page}.html").render(values), status)


def time_text(timestamp: float) -> str:
    return format_datetime(datetime.fromtimestamp(timestamp), "d MMM, HH:mm", locale=language())


def address_for_others(request: Request) -> str:
    """The one that this browser came by, unless that is loopback. Empty if others can't reach the server."""
    if is_loopback(request.url.hostname or ""):
        return request.app.state.address or ""
    public: str = request.app.state.address or ""
    return public if urlsplit(public).netloc == request.url.netloc else str(request.base_url).rstrip("/")


@router.get("/")
def home(
    request: Request, matches: AllMatches, players: AllPlayers, key: str = "", every: bool = False
) -> HTMLResponse:
    """The link that `serve` prints has the owner's `key`."""
    cookies = request.state.cookies
    if players.is_owner_key(key):
        players.become_owner(cookies.browser)
        cookies.owner = True
    games = games_of(matches, cookies.player, None if every else _GAMES_AT_FIRST + 1)
    more = not every and len(games) > _GAMES_AT_FIRST
    games = games[:-1] if more else games
    every_draft = drafts_of(matches.store, cookies.player)
    drafts = [draft for draft in every_draft if draft["yours"]]
    others = others_games(matches, cookies.player, _OTHERS) + [d for d in every_draft if not d["yours"]][:_OTHERS]
    for kept in games + drafts + others:
        kept["when"] = time_text(kept["updated"])
    battles = [
        {
            "id": name,
            "name": text_of(scenario, "name"),
            "summary": text_of(scenario, "summary"),
            "figures": sum(spec.size for spec in scenario.units if not spec.marker),
            "turns": scenario.turns,
        }
        for name, scenario in all_bundled().items()
    ]
    lists = {"games": games, "more": more, "drafts": drafts, "others": others, "battles": battles}
    guest = players.guest_at(cookies.browser)
    earlier = guest if cookies.owner and players.has_things(guest) else None
    return render(
        "home/page", 200, earlier=earlier, owner=cookies.owner, wrong_key=bool(key) and not cookies.owner, **lists
    )


@router.get("/scenarios/{name}")
def set_up(name: str, request: Request) -> HTMLResponse:
    return render("setup/page", key=name, title=text_of(bundled(name), "name"), owner=request.state.owner)


@router.get("/games/{key}")
def table(key: str, matches: AllMatches, player: Player) -> HTMLResponse:
    with matches.seated(key, player) as match:
        return render("game/page", key=key, title=title_of(match.game.scenario))


@router.get("/games/{key}/seats")
def seats(key: str, request: Request, matches: AllMatches, player: Player) -> HTMLResponse:
    with matches.seated(key, player) as match:
        title = title_of(match.game.scenario)
    return render("seats/page", key=key, title=title, address=address_for_others(request))


@router.get("/join")
def join() -> HTMLResponse:
    """The token follows the `#`, so that it is in no log, and a chat's preview of the link takes no seat."""
    return render("shared/join", title=_("Taking your seat"), script="seats/join")


@router.get("/games/{key}/replay")
def replay(key: str, matches: AllMatches, player: Player) -> HTMLResponse:
    with matches.seated(key, player) as match:
        return render("replay/page", key=key, source=f"/games/{key}/replay", title=title_of(match.game.scenario))


@router.get("/games/{key}/report")
def report(key: str, matches: AllMatches, player: Player) -> HTMLResponse:
    with matches.seated(key, player) as match:
        return render("report/page", key=key, title=title_of(match.game.scenario), **report_of(match.game))


@router.get("/examples")
def list_examples() -> HTMLResponse:
    titles, by_rule = rule_titles(language()), examples.examples_by_rule()
    return render("rules/examples", title=_("Rules examples"), titles=titles, by_rule=by_rule)


@router.get("/examples/{topic}/{number}")
def example(topic: str, number: int) -> HTMLResponse:
    drill = examples.find_example(topic, number)
    return render(
        "replay/page", source=f"/examples/{topic}/{number}", title=examples.title_of(drill), rules=drill.form.rules
    )


@router.get("/games/{key}/rules")
def rules_of_game(key: str, matches: AllMatches, player: Player) -> HTMLResponse:
    """With the game's own house rules."""
    with matches.seated(key, player) as match:
        return manual_page(tables_of(match.game.scenario))


@router.get("/rules")
def rules() -> HTMLResponse:
    return manual_page(bundled_tables())


@router.get("/rules/unclear")
def unclear() -> HTMLResponse:
    return _document(_("Where the book is unclear"), cross_linked(unclear_markdown(language()), "/rules"))


@router.get("/language/{code}")
def choose_language(code: str, request: Request) -> RedirectResponse:
    """Goes back to the page that it was chosen on."""
    back = request.headers.get("referer", "")
    response = RedirectResponse(
        back if back.startswith((str(request.base_url), f"{request.app.state.address}/")) else "/", 303
    )
    if code in languages():
        response.set_cookie("powderhorn_language", code, max_age=400 * 24 * 3600, samesite="lax")
    return response


def manual_page(tables: Tables) -> HTMLResponse:
    return _document(_("The rules"), cross_linked(rules_markdown(tables, language())))


def _document(title: str, text: str) -> HTMLResponse:
    """Each numbered heading gets its number as an anchor, which the game's log and refusals link to."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    tokens = markdown.parse(text)
    sections: list[tuple[str, str]] = []
    for token, inline in pairwise(tokens):
        number = re.match(r"\d+(\.\d+)?", inline.content) if token.type == "heading_open" else None
        if number:
            token.attrSet("id", number[0])
            sections += [(number[0], inline.content)] if token.tag == "h2" else []
        if token.type == "table_open":
            token.attrSet("tabindex", "0")  # a wide one scrolls, and a keyboard must be able to scroll it
        token.attrs.pop("style", None)  # a table's alignment, which the content security policy would block
    body = Markup(markdown.renderer.render(tokens, markdown.options, {}))
    return render("rules/document", title=title, body=body, sections=sections)
