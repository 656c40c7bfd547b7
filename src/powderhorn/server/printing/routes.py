"""The print page: for the plain rules, a scenario, what was just agreed, or a game."""

from urllib.parse import parse_qs

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from pydantic import TypeAdapter, ValidationError

from powderhorn.api import Scenario, load_scenario
from powderhorn.app.battles import bundled, with_briefings_of
from powderhorn.app.errors import RequestError
from powderhorn.app.printing.forces import cards_of, forces_of
from powderhorn.app.printing.layout import layout_of
from powderhorn.app.printing.sheet import sheet_of
from powderhorn.formats.rulebook.tables import build_rulebook, bundled_tables
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.rules.turn.deployment import set_out
from powderhorn.server.dependencies import AllMatches, Player
from powderhorn.server.pages import render
from powderhorn.wording.language import _
from powderhorn.wording.terms import text_of, title_of

router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)
_DATA = TypeAdapter(dict[str, object])  # never a string, which would be taken for a file's name


@router.get("/print")
def plain_sheet() -> HTMLResponse:
    tables = bundled_tables()
    return render("print/page", title=_("Reference sheet"), **sheet_of(build_rulebook(tables), tables))


@router.get("/scenarios/{name}/print")
def of_scenario(name: str) -> HTMLResponse:
    return print_page(bundled(name))


@router.post("/print/agreed")
async def as_agreed(request: Request) -> HTMLResponse:
    """The set-up screen's scenario is stored nowhere, so a form brings it."""
    fields = parse_qs((await request.body()).decode(errors="replace"))
    try:
        data = _DATA.validate_json(fields.get("scenario", [""])[0])
    except ValidationError:
        raise RequestError(400, _("There is no scenario to print. Go back to the set-up screen.")) from None
    return await run_in_threadpool(lambda: print_page(load_scenario(data), posted=True))


@router.get("/games/{key}/print")
def of_game(key: str, matches: AllMatches, player: Player) -> HTMLResponse:
    with matches.seated(key, player) as match:
        scenario, briefed = match.game.scenario, match.briefed(player)
    return print_page(with_briefings_of(scenario, briefed))


def print_page(scenario: Scenario, posted: bool = False) -> HTMLResponse:
    state = set_out(scenario)
    return render(
        "print/page",
        title=title_of(scenario),
        scenario=scenario,
        story=text_of(scenario, "briefing"),
        posted=posted,
        forces=forces_of(state),
        cards=cards_of(state),
        layout=layout_of(state),
        **sheet_of(scenario.book, tables_of(scenario)),
    )
