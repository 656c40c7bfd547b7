"""axe-core finds nothing on any page, in its main states. A new page must be added to a tour."""

import re
from pathlib import Path

import pytest
import yaml
from auditor import Auditor
from fastapi.routing import APIRoute
from game_master import Editor, photograph
from player import Player, forgive
from positions import HOUSE, battle, row
from quick_battles import volleys
from small_war import small_war_file
from starlette.routing import compile_path
from visitors import mover

from powderhorn.formats.force.files import load_force
from powderhorn.server.app import create_app

LAPTOP = {"viewport": {"width": 1366, "height": 657}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "locale": "ru-RU"}
TESTS = Path(__file__).parents[1]
FULL_GAME = TESTS / "clubs/supply-column.yaml"
NOT_PAGES = {"/language/{code}"}  # it only sends the browser back
TOURS = {}


def tour(*routes):
    """Names the routes whose pages it checks. The test holds it to that."""
    return lambda function: TOURS.update({function: routes})


def own_battle(audit):
    return audit.post("/drafts", kind="battle", data=yaml.safe_load(FULL_GAME.read_text(encoding="utf-8")))["id"]


def own_force(audit):
    return audit.post("/drafts", kind="force", data=load_force(TESTS / "formats/samples/rangers.yaml").data)["id"]


def close_dialog(audit):
    audit.page.keyboard.press("Escape")
    audit.page.locator("dialog[open]").wait_for(state="detached")


@tour("/rules", "/rules/unclear", "/examples", "/examples/{topic}/{number}", "/odds")
def reference(audit, _request):
    for path in ("/rules", "/rules/unclear", "/examples"):
        audit.open(path)
    audit.open("/examples/fire/1", "battle-map .figure")
    for question in ("shoot", "melee", "bombard", "burn", "spot"):
        audit.open(f"/odds?question={question}", ".bars")
    audit.open("/odds?shooter=regulars:12&target=militia:6&range=90", ".trouble:visible")
    audit.open("/no-such-page")
    forgive(audit.page, "400", "404")


@tour("/games/{key}", "/games/{key}/report", "/games/{key}/replay", "/games/{key}/rules", "/games/{key}/print")
def table(audit, _request):
    player, page = audit.player, audit.page
    foe = row("foe", "regulars", [4, 14], 8)
    player.sit_at(battle(row("band", "rangers", [6, 22]), foe=foe, buildings=[HOUSE], turns=1))
    game = page.url.removeprefix(audit.address)
    player.turn_of("band")
    audit.check("orders")
    player.aim_at("foe")
    audit.check("aiming", "#popover")
    player.press("#popover .primary")
    audit.check("after a shot")
    player.turn_of("band")
    audit.tap("#split", "[data-pick]")
    for opener in (None, "#rewind", "#resign"):
        player.tap_on("#show-options")
        audit.tap(opener or "dialog summary", "dialog[open]")
        close_dialog(audit)
    audit.tap("#show-briefing", "dialog[open]")
    page.reload()
    player.ready()
    while not page.locator("dialog[open]").count():
        player.press("#stand-fast")
    audit.check("verdict")
    audit.open(f"{game}/replay#3", "battle-map .figure")
    for part in ("report", "rules", "print"):
        audit.open(f"{game}/{part}")


@tour("/games/{key}")
def secrets_and_lessons(audit, _request):
    player, page = audit.player, audit.page
    player.sit_at(yaml.safe_load(FULL_GAME.read_text(encoding="utf-8")))
    audit.check("curtain", "dialog.curtain")
    player.press("dialog .primary")
    audit.check("a secret choice", "#choose")
    player.press("[data-option=west-trail]")
    player.press("#choose")
    while not page.locator("#deploy-for-me").count() or page.locator("dialog[open]").count():
        player.press("dialog .primary")
    audit.check("deploying")
    page.goto(audit.address)
    audit.tap("#lessons :is(a, button)", "#guide")


@tour("/", "/games/{key}/seats", "/join", "/enter", "/devices", "/folder")
def home_and_seats(audit, request):
    page = audit.page
    audit.open("/")
    own_battle(audit), own_force(audit)
    game = audit.post("/games", scenario=volleys(), players={"red": "human", "blue": "human"}, links=True)
    guests = []
    for link in game["links"][:2]:
        guest = request.getfixturevalue("new_page")(**request.getfixturevalue("screen"))
        guest.goto(f"{audit.address}/join#{link['token']}")
        audit.check("by a link", "#company [data-seat]", guest)
        guests.append(Player(guest, audit.address))
    asker = mover(guests)
    asker.press("#stand-fast")
    for control in ("#show-options", "#rewind", "#go-ahead"):
        asker.tap_on(control)
    audit.check("a proposal", "#agree", guests[1 - guests.index(asker)].page)
    audit.open(f"/games/{game['id']}/seats", "#seats li")
    audit.open("/")
    audit.open("/devices")
    audit.tap("#show", "#offer input")
    audit.open("/folder")
    audit.tap(".give-back", ".offer input")
    for path in ("/join#nonsense", "/enter#nonsense"):
        audit.open(path, "#trouble")
    forgive(page, "Failed to load resource")


@tour(
    *("/tournaments", "/invitation", "/games/{key}/result", "/companion/{key}/result", "/seasons/{key}"),
    *("/seasons/{key}/standings", "/seasons/{key}/results/{name}", "/seasons/{key}/forces/{entrant}"),
    "/seasons/{key}/print/{name}",
)
def tournament(audit, _request):
    page = audit.page
    audit.open("/tournaments")
    key = audit.post("/tournaments", name="Cup", battles=["the-ford", "watchtower"])["id"]
    season, api = f"/seasons/{key}", f"{audit.address}/api/tournaments/{key}/entrants"
    audit.post(f"/tournaments/{key}/entrants", names=["Ann"], own=True)
    audit.post(f"/tournaments/{key}/entrants", names=["Boris", "Clara", "Dmitri", "Eve"])
    for entrant in range(1, 6):
        units = [{"profile": "militia", "figures": 8, "points": 1}]
        page.request.post(f"{api}/{entrant}/force", data={"force": {"nation": "british", "units": units}})
    own_force(audit)
    audit.open(season)
    for opener in ("[data-invite]", "[data-hand-in]"):
        audit.tap(opener, "dialog[open]")
        close_dialog(audit)
    audit.open(f"{season}/results/none")  # a page that will not load itself again
    for entrant in range(1, 6):
        page.request.post(f"{api}/{entrant}", data={"do": "allow"})
    audit.open(season)
    audit.tap("#next .primary", "#pairings")
    audit.unfold()
    audit.player.snap(f"tournament-{page.viewport_size['width']}")
    audit.tap("#pairings a[href*='/print/']", "[data-ready]")
    audit.open(season)
    audit.tap("#pairings a.button", "#result")
    page.locator("[name=winner]").first.check()
    audit.tap("#result .primary", "#pairings")
    audit.tap("#pairings a:not(.button)", "#sheet")
    audit.open(f"{season}/standings")
    audit.player.snap(f"standings-{page.viewport_size['width']}")
    audit.open(f"{season}/forces/1")
    game = audit.post("/games", scenario=volleys(), players={"red": "human", "blue": "human"})["id"]
    audit.post(f"/games/{game}/proposals", kind="resign", revision=0)
    audit.open(f"/games/{game}/result", "#sheet")
    audit.open(f"/companion/{audit.post('/companion', scenario='the-ford')['id']}/result")
    audit.open("/invitation#nonsense", "#trouble")
    audit.open("/", "#seasons")
    audit.player.snap(f"home-{page.viewport_size['width']}")
    forgive(page, "Failed to load resource")


@tour("/campaigns", "/seasons/{key}", "/seasons/{key}/sides/{number}")
def campaign(audit, _request):
    page, audit.from_the_foot = audit.page, True
    audit.open("/", "#campaigns")
    audit.open("/campaigns")
    audit.tap("#start .primary", "#muster")
    audit.tap("#choose", ".unit.going")
    audit.unfold()
    made = page.request.post(f"{audit.address}/api/campaigns/files?side=red&opponent=human", data=small_war_file())
    season = f"/seasons/{made.json()['id']}"
    audit.open(season)
    for shown in ("#aftermath", "#ending"):
        for _side in range(2):
            audit.tap("#next a.primary", "#curtain")
            audit.tap("#curtain button", "#muster")
            audit.tap("#choose", ".unit.going")
            audit.tap("#send", "#next a[href*='/sides/']")
        audit.unfold()
        audit.tap("#other-ways a", "#result")
        page.locator("[name=winner]").first.check()
        page.locator("[data-lost] input").first.fill("3")
        audit.tap("#result .primary", shown)
        audit.unfold()


@tour("/scenarios/{name}", "/drafts/{key}/play", "/quick", "/forces", "/forces/{key}", "/forces/{key}/battles")
def setting_up(audit, _request):
    page, force = audit.page, own_force(audit)
    audit.open("/scenarios/watchtower", "#sides .side")
    audit.tap("#forces button", ".force-picker[open] li")
    close_dialog(audit)
    page.locator("[name=opponent]").select_option("links")
    audit.tap("#commands .add")
    audit.unfold()
    audit.unfold()  # a part's contents are made only when it is opened
    audit.open(f"/drafts/{own_battle(audit)}/play", "#sides .side")
    audit.open("/quick?seed=oak&points=150", "#story h2")
    audit.open("/forces")
    audit.open(f"/forces/{force}", ".unit")
    audit.unfold()
    audit.open(f"/forces/{force}/battles")


@tour("/editor", "/editor/{key}")
def editor(audit, request):
    page = audit.page
    editor = Editor(audit.player)
    audit.check("a blank table")
    editor.take("building")
    editor.drag((10, 10), (20, 18))
    audit.check("a building")
    audit.open(f"/editor/{own_battle(audit)}", "main[aria-busy=false]")
    for tab in page.locator("#tabs [data-tab]").evaluate_all("(all) => all.map((tab) => tab.dataset.tab)"):
        audit.tap(f"#tabs [data-tab={tab}]")
    page.locator("#photo-file").set_input_files(photograph(request.getfixturevalue("tmp_path") / "table.png"))
    audit.check("fitting a photo", "#fitting[open]")
    close_dialog(audit)
    audit.player.tap_on("#tabs [data-tab=forces]")
    audit.player.tap_on("#panel .unit")
    audit.unfold("#panel")


@tour("/print", "/scenarios/{name}/print", "/drafts/{key}/print", "/print/agreed")
def printing(audit, _request):
    for path in ("/print", "/scenarios/the-ford/print", f"/drafts/{own_battle(audit)}/print"):
        audit.open(path, "[data-ready]")
    audit.page.goto(f"{audit.address}/scenarios/the-ford")
    with audit.page.expect_popup() as popup:
        audit.player.tap_on("#print:not([inert]) button")
    audit.check("as agreed", "[data-ready]", popup.value)


@tour("/lab", "/lab/runs/{key}")
def laboratory(audit, request):
    page, report = audit.page, request.getfixturevalue("tmp_path") / "report.html"
    audit.open("/lab", "#study")
    page.locator("#file").set_input_files({"name": "bad.yaml", "mimeType": "text/plain", "buffer": b"turns: many"})
    audit.check("a bad file", "#file-trouble")
    forgive(page, "400")
    page.locator("[name=scenario]").select_option("the-ford")
    for question in ("compare", "sweep"):
        audit.tap(f"[name=question][value={question}]", f"fieldset[data-question={question}]")
    questions = [
        {"question": "sweep", "setting": "line.figures", "values": "1, 3"},
        {"question": "compare", "other": volleys(red=6)},
        {"question": "report"},
    ]
    for question in questions:
        run = audit.post("/lab/runs", scenario=volleys(), games=6, **question)["id"]
        audit.open(f"/lab/runs/{run}", "a[href$='report.html']")
    report.write_bytes(page.request.get(page.locator("a[href$='report.html']").evaluate("(link) => link.href")).body())
    audit.open(f"/lab/runs/{audit.post('/lab/runs', scenario='the-siege', games=5000)['id']}", "#stop")
    audit.player.tap_on("#stop")
    page.goto(report.as_uri())
    audit.check("the report's file")


@tour("/companion", "/companion/{key}", "/companion/{key}/rules", "/companion/{key}/print")
def companion(audit, _request):
    def tap(*keys):
        for key in keys:
            audit.tap(f"[data-key='{key}']")

    page = audit.page
    audit.open("/companion")
    audit.unfold()
    audit.tap("[data-scenario=watchtower]", "#turn")
    while page.locator("[data-key=skip0]").count():
        tap("skip0")
    tap("tab-things", "tab-goals", "tab-log", "tab-forces")
    unit = page.locator(".tile.unit:not(:has-text('1/1'))").first.get_attribute("data-key")
    tap(unit, f"{unit}:do-shoot", "type", "die1")
    while page.locator("[data-key=die6]").count():
        audit.player.tap_on("[data-key=die6]")
        page.locator("main[aria-busy=true]").wait_for(state="detached")
    audit.check("a shot's result")
    tap("undo")
    game = re.search("/companion/[^/?#]+", page.url)[0]
    audit.open(f"{game}/rules")
    audit.open(f"{game}/print", "[data-ready]")


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop-en", "phone-ru"])
@pytest.mark.parametrize("walk", TOURS, ids=lambda walk: walk.__name__)
def test_axe_finds_nothing_on_any_page(player, walk, request):
    audit = Auditor(player)
    try:
        walk(audit, request)
    finally:
        print(*audit.found, sep="\n")  # also when a tour stops short
    assert not audit.found, "\n".join(audit.found)
    assert [route for route in TOURS[walk] if not any(map(compile_path(route)[0].match, audit.paths))] == []


def test_every_page_is_on_a_tour(tmp_path):
    app = create_app(tmp_path)
    app.state.application.store.close()
    pages = {route.path for route in app.routes if isinstance(route, APIRoute) and not route.path.startswith("/api/")}
    assert pages - NOT_PAGES == {route for routes in TOURS.values() for route in routes}
