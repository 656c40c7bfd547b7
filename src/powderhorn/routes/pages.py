"""The pages. Each fills a template with what the application says."""

from collections.abc import Callable
from urllib.parse import parse_qs

from pydantic import TypeAdapter, ValidationError

from powderhorn.api import load_scenario
from powderhorn.app.application import Caller
from powderhorn.app.battles import bundled
from powderhorn.app.drafts.drafts import own_draft
from powderhorn.app.drafts.editor import editor_page
from powderhorn.app.drafts.quick import quick_page
from powderhorn.app.drafts.rosters import offers
from powderhorn.app.drafts.ways_on import battles_for, playable
from powderhorn.app.errors import RequestError
from powderhorn.app.games.match import LONGEST_PAUSE
from powderhorn.app.games.reports import report
from powderhorn.app.home import home
from powderhorn.app.players.devices import guests_things
from powderhorn.app.printing.printout import printout
from powderhorn.app.reference import examples
from powderhorn.app.reference.odds import odds
from powderhorn.app.seasons.results import season_of
from powderhorn.app.studies import pages as lab
from powderhorn.app.studies.studies import finished_report, outcome_text, own_run
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.formats.text.reading import Data
from powderhorn.routes.route import GuestsAddress, Page, Query, Redirect, Route
from powderhorn.routes.study_files import files_of, shown
from powderhorn.routes.templates import document_page, manual_page, render
from powderhorn.wording.crossrefs import cross_linked
from powderhorn.wording.language import _, language
from powderhorn.wording.manual import rule_titles, unclear_markdown
from powderhorn.wording.terms import text_of, title_of

ROUTES: list[Route] = []
_DATA = TypeAdapter(Data)  # never a string, which would be taken for a file's name


def page(
    path: str, method: str = "GET", owner: bool = False, hosted: bool = False, weight: float = 0.0
) -> Callable[[Callable[..., object]], None]:
    return lambda function: ROUTES.append(
        Route(f"{method} {path}", function, owner=owner, hosted=hosted, weight=weight)
    )


@page("/")
def _home(caller: Caller, key: str = "", every: bool = False) -> str:
    return render("home/page", **home(caller, key, every))


# A game


def _game_page(template: str, caller: Caller, key: str, **values: object) -> str:
    with caller.at(key) as me:
        return render(template, key=key, title=title_of(me.scenario), **values)


@page("/games/{key}")
def _table(caller: Caller, key: str) -> str:
    return _game_page("game/page", caller, key, longest_pause=round(LONGEST_PAUSE), season=season_of(caller, key))


@page("/games/{key}/seats", hosted=True)
def _seats(caller: Caller, address: GuestsAddress, key: str) -> str:
    return _game_page("seats/page", caller, key, address=address)


@page("/games/{key}/replay", weight=1)
def _replay(caller: Caller, key: str) -> str:
    return _game_page("replay/page", caller, key, source=f"/games/{key}/replay")


@page("/games/{key}/report", weight=1)
def _report(caller: Caller, key: str) -> str:
    return render("report/page", key=key, **report(caller, key))


@page("/games/{key}/rules")
def _house_rules(caller: Caller, key: str) -> str:
    with caller.at(key) as me:
        return manual_page(tables_of(me.scenario))


# Players


@page("/join", hosted=True)
def _join() -> str:
    """The token follows the `#`, so that it is in no log, and a chat's preview of the link takes no seat."""
    return render("shared/layout/join", title=_("Taking your seat"))


@page("/enter", hosted=True)
def _enter() -> str:
    return render("shared/layout/join", title=_("Bringing your things here"))


@page("/devices", hosted=True)
def _devices(caller: Caller, address: GuestsAddress) -> str:
    local = not address
    return render("players/devices", title=_("Use another device"), owner=caller.owner, local=local)


@page("/folder")
def _folder(caller: Caller, address: GuestsAddress) -> str:
    values = {"guests": guests_things(caller), "this_browser": caller.guest, "local": not address}
    return render("players/folder", title=_("Everything in the folder"), **values)


# Making and setting up battles


@page("/scenarios/{name}")
def _set_up(caller: Caller, name: str) -> str:
    return render("setup/page", key=name, title=text_of(bundled(name), "name"), owner=caller.owner)


@page("/drafts/{key}/play", weight=1)
def _set_up_draft(caller: Caller, key: str) -> Page:
    draft = own_draft(caller, key)
    if playable(draft) is None:
        return _to_its_problem(key)
    return render("setup/page", draft=key, title=draft.name, owner=caller.owner)


def _to_its_problem(key: str) -> Page:
    return Redirect(f"/editor/{key}?problem=1")


@page("/editor")
def _new_table(caller: Caller) -> str:
    return render("editor/page", **editor_page(caller, ""))


@page("/editor/{key}")
def _saved_table(caller: Caller, key: str) -> str:
    return render("editor/page", **editor_page(caller, key))


@page("/forces")
def _choose_nation() -> str:
    return render("forces/start", title=_("Build a force"), nations=offers()["nations"])


@page("/forces/{key}")
def _force_builder(caller: Caller, key: str) -> Page:
    draft = own_draft(caller, key)
    if draft.kind != "force":
        return Redirect(f"/editor/{key}")
    return render("forces/page", title=draft.name, key=key)


@page("/forces/{key}/battles", weight=1)
def _battles_for_force(caller: Caller, key: str) -> str:
    return render("forces/battles", **battles_for(caller, key))


@page("/quick")
def _quick_battle() -> str:
    return render("quick/page", title=_("Quick battle"), **quick_page())


# Printing


@page("/print", weight=1)
def _print_sheet() -> str:
    return render("print/page", **printout(None))


@page("/scenarios/{name}/print", weight=1)
def _print_scenario(name: str) -> str:
    return render("print/page", **printout(bundled(name)))


@page("/drafts/{key}/print", weight=1)
def _print_draft(caller: Caller, key: str) -> Page:
    if (scenario := playable(own_draft(caller, key))) is None:
        return _to_its_problem(key)
    return render("print/page", **printout(scenario))


@page("/games/{key}/print", weight=1)
def _print_game(caller: Caller, key: str) -> str:
    with caller.at(key) as me:
        scenario = me.scenario
    return render("print/page", **printout(scenario, dealt=True))


@page("/print/agreed", "POST", weight=1)
def _print_as_agreed(body: bytes) -> str:
    """The set-up screen's scenario is stored nowhere, so a form brings it."""
    try:
        data = _DATA.validate_json(parse_qs(body.decode(errors="replace")).get("scenario", [""])[0])
    except ValidationError:
        raise RequestError("invalid", _("There is no scenario to print. Go back to the set-up screen.")) from None
    return render("print/page", posted=True, **printout(load_scenario(data)))


# Rules and odds


@page("/rules")
def _rules() -> str:
    return manual_page(bundled_tables())


@page("/rules/unclear")
def _unclear() -> str:
    return document_page(_("Where the book is unclear"), cross_linked(unclear_markdown(language()), "/rules"))


@page("/examples")
def _examples() -> str:
    titles, by_rule = rule_titles(language()), examples.examples_by_rule()
    return render("rules/examples", title=_("Rules examples"), titles=titles, by_rule=by_rule)


@page("/examples/{topic}/{number}")
def _example(topic: str, number: int) -> str:
    drill, source = examples.find_example(topic, number), f"/examples/{topic}/{number}"
    return render("replay/page", source=source, title=examples.title_of(drill), rules=drill.form.rules)


@page("/odds", weight=1)
def _odds(caller: Caller, query: Query) -> str:
    return render("odds/page", title=_("Odds"), **odds(caller, query))


# The laboratory


@page("/lab", owner=True)
def _laboratory(caller: Caller) -> str:
    return render("lab/start", title=_("The laboratory"), **lab.start_page(caller))


@page("/lab/runs/{key}", owner=True)
def _run(caller: Caller, key: str) -> str:
    run = own_run(caller, key)
    if run.headline is None:
        return render("lab/progress", outcome=outcome_text(run), **lab.run_page(caller, run))
    findings = finished_report(caller, key)
    values = lab.run_page(caller, run, findings.found) | shown(findings, whole_games=False)
    return render("lab/results", files=list(files_of(findings)), **values)
