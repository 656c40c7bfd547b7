"""The site, built for real and served as plain files from a sub-path."""

import gzip
import json
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from positions import battle, row
from site_visitor import READY, SiteVisitor

from powderhorn.app.storage.backups import back_up, restore
from powderhorn.app.storage.store import Store
from powderhorn.app.studies.form import RunForm, study_of
from powderhorn.laboratory.workers import Stop, Workers

DUEL = battle(row("band", "rangers", [16, 22], 6), foe=row("foe", "regulars", [16, 12], 8), turns=2, name="Duel")
MANY_REQUESTS = "() => { for (let i = 0; i < 200; i++) fetch('api/scenarios/the-siege').catch(() => {}); }"
PHONE = {"viewport": {"width": 390, "height": 844}, "locale": "ru-RU"}


@pytest.mark.every_engine
def test_a_battle_is_begun_online_and_played_to_its_end_with_the_host_gone(visitor, host, engine):
    assert host.sent < 12_000_000
    visitor.click(".battles a[href$='/the-ford']")
    visitor.click("#start .primary")
    for _ in range(4):
        assert visitor.give_an_order()
    visitor.find(f"{READY} :is(#stand-fast, #go-on)")
    key, shown = visitor.game_id(), visitor.text("#log")
    host.stop()
    if engine == "chromium":
        visitor.page.context.set_offline(True)
    visitor.reload(READY)
    assert visitor.text("#log").startswith(shown)
    while visitor.give_an_order():
        pass
    visitor.snap(f"site-verdict-{engine}")
    assert visitor.ask(f"/games/{key}")["frame"]["verdict"]["text"] in visitor.text("dialog")
    visitor.click("dialog a[href$='/replay']")
    visitor.find("battle-map .sheet")


@pytest.mark.every_engine
def test_the_laboratory_plays_the_same_games_as_python_does_natively(visitor):
    asked = {"scenario": "two-cabins", "games": 2, "seed": "alike", "styles": False}
    run = visitor.ask("/lab/runs", asked)["id"]
    visitor.open(f"/lab/runs/{run}", "a[href$='report.json']")
    study = study_of(RunForm(**asked))
    study.run(Workers(), Stop())
    assert visitor.ask(f"/lab/runs/{run}/files/report.json")["trials"][0]["checksum"] == study.surveyed[0].checksum


@pytest.mark.every_engine
def test_a_page_that_is_left_in_the_middle_of_a_request_holds_up_no_other(visitor, host):
    page, holders = visitor.page, "async () => (await navigator.locks.query()).held.length"
    page.evaluate(MANY_REQUESTS)
    visitor.until(lambda: page.evaluate(holders), "a request to be under way")
    page.goto(f"{host.address}licences.txt")
    visitor.until(lambda: not page.evaluate(holders), "the lock to be let go")
    page.evaluate("() => { setTimeout(() => history.back()); }")
    visitor.until(lambda: "frame" in visitor.ask("/scenarios/the-ford"), "an answer")
    visitor.find("#home:not([inert])")


def test_a_run_shows_its_progress_outlasts_a_reload_and_stops(visitor):
    run = visitor.ask("/lab/runs", {"scenario": DUEL, "games": 5000})["id"]
    visitor.open(f"/lab/runs/{run}", "#bar:not([value='0'])")
    visitor.snap("site-laboratory")
    played = visitor.ask(f"/lab/runs/{run}")["played"]
    visitor.reload("#stop")
    visitor.until(lambda: visitor.ask(f"/lab/runs/{run}")["played"] > played + 3, "more games")
    visitor.click("#stop")
    visitor.find("a[href$='report.json']")
    progress = visitor.ask(f"/lab/runs/{run}")
    assert progress["state"] == "stopped" and played < progress["played"] < 5000


@pytest.mark.parametrize("screen", [PHONE])
def test_every_tool_works_on_a_phone_with_no_network(visitor, host):
    page, asked = visitor.page, []
    page.context.on("request", lambda request: asked.append(request.url))
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    host.stop()
    page.context.set_offline(True)
    frame = page.frame_locator("iframe")

    def go(path, selector):
        page.frames[1].goto(visitor.address + path)
        visitor.find(selector)

    for bot in ("novice", "scripted", "search", "human"):
        key = visitor.ask("/games", {"scenario": DUEL, "players": {"red": "human", "blue": bot}})["id"]
        go(f"games/{key}", READY)
        for _ in range(2):
            visitor.give_an_order()
        assert not [line for line in visitor.ask(f"/games/{key}")["log"] if line["tone"] == "ruling"]  # no bot failed
    visitor.snap("site-phone")
    for path, selector in {
        f"games/{key}/report": "h1",
        "odds": ".bars",
        "rules": "article h2",
        "examples/fire/1": "battle-map .figure",
        "scenarios/watchtower/print": "battle-map .sheet",
        "editor": "main:not([aria-busy=true]) .sheet",
        "forces": "main button",
        "quick": "battle-map .sheet",
        "companion": "main h1",
        "lab": "#study",
    }.items():
        go(path, selector)
        assert frame.locator("#trouble:visible").count() == 0, path
    go(f"companion/{visitor.ask('/companion', {'scenario': 'the-ford'})['id']}", "main button")
    for path in ("storage", "devices"):
        go(path, "main h1")
        visitor.snap(f"site-{path}")
        assert Axe().run(page.frames[1]).response["violations"] == []
    assert "run.py serve" in visitor.text("main")
    visitor.click("a[data-language]")
    visitor.until(lambda: page.title().startswith("This needs a server"), "the other language")

    printouts = []
    for name in ("the-ford", "watchtower"):
        go(f"scenarios/{name}", "#print button")
        with page.context.expect_page() as opened:
            frame.locator("#print button").first.click()
        printouts.append(SiteVisitor(opened.value, visitor.address))
        printouts[-1].find("battle-map .sheet")
    first = printouts[0]
    title = first.text("h1")
    assert title == first.reload("h1")["text"] != printouts[1].text("h1")
    first.find("battle-map .sheet")
    assert len(re.findall(rb"/Type /Page\b", first.page.pdf())) > 5  # as by the browser's own Print
    assert [url for url in asked if not url.startswith((visitor.address, "blob:", "data:"))] == []


def test_a_tournament_is_run_from_one_device_with_no_network(visitor, host):
    host.stop()
    frame = visitor.page.frame_locator("iframe")
    visitor.click("a[href$='/tournaments']")
    visitor.click("[name=own_forces][value='']")
    visitor.click("#start .primary")
    visitor.find("#add textarea")
    frame.locator("#add textarea").fill("Ann\nBoris\nClara")
    visitor.click("#add button")
    visitor.find("[data-entrant='3']")
    visitor.click("#next .primary")
    visitor.click("#pairings a.button")
    for control in ("[name=winner]", "#result .primary"):
        visitor.click(control)
    assert visitor.text("#pairings .score") == "4 : 0"
    visitor.click("#next .primary")
    visitor.find("#round-1")
    visitor.click("#pairings .primary, #pairings [data-post]")
    visitor.click("#season")
    assert "Round 2 of 3" in visitor.text("#status")
    with visitor.page.expect_download() as download:
        visitor.click("a[href*='/api/tournaments/']")
    assert Path(download.value.path()).read_text("utf-8-sig").count("\n") == 4


def test_two_tabs_share_their_games_and_a_killed_tab_loses_no_order(visitor):
    key = visitor.start(DUEL, red="human", blue="human")
    other = SiteVisitor(visitor.page.context.new_page(), visitor.address)
    other.open(f"/games/{key}", READY)
    order = {"revision": visitor.revision(), "order": {"end_card": True}}
    for tab in (visitor, other):
        tab.page.evaluate(
            "([path, body]) => { window.sent = fetch(path, { method: 'POST', body }); }",
            [f"api/games/{key}/orders", json.dumps(order)],
        )
    assert sorted(tab.page.evaluate("sent.then((answer) => answer.status)") for tab in (visitor, other)) == [200, 409]
    other.reload(READY)
    other.click("#stand-fast")
    other.find(READY)
    shown = other.text("#log")
    other.page.close(run_before_unload=False)
    visitor.reload(READY)
    assert visitor.text("#log").startswith(shown) and shown.count("waited") >= 2


def test_a_tab_that_sleeps_with_the_lock_holds_up_no_other_for_long(visitor):
    sleeper = visitor.page.context.new_page()
    sleeper.goto(f"{visitor.address}static/shared/layout/icon.svg")
    hold = "(name) => new Promise((held) => navigator.locks.request(name, () => new Promise(held)).catch(() => {}))"
    sleeper.evaluate(hold, "powderhorn /club/powderhorn/")
    assert "id" in visitor.ask("/drafts", {"kind": "battle", "data": DUEL})


def test_full_storage_is_told_and_the_order_is_not_shown(visitor):
    visitor.start(DUEL, red="human", blue="human")
    revision, log = visitor.revision(), visitor.text("#log")
    devtools, origin = visitor.page.context.new_cdp_session(visitor.page), visitor.address.partition("/club")[0]
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    big = {"kind": "battle", "data": {"name": "x" * 1_500_000}}  # the browser counts its space again only now and then
    visitor.until(lambda: "error" in visitor.ask("/drafts", big), "the storage to fill")
    visitor.click("#stand-fast")
    assert "storage is full" in visitor.text("#trouble")
    assert (visitor.revision(), visitor.text("#log")) == (revision, log)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    assert visitor.give_an_order()


def test_its_file_and_an_installed_editions_backup_open_in_each_other(visitor, tmp_path):
    key = visitor.start(DUEL, red="human", blue="human")  # the computer might win it before the first order
    visitor.open("/storage", "#save")
    with visitor.page.expect_download() as download:
        visitor.click("#save")
    installed = tmp_path / "installed"
    restore(installed, Path(download.value.path()))
    store = Store(installed)
    assert store.sql("SELECT id FROM games") == [(key,)]
    store.sql("""UPDATE lobbies SET summary = json_set(summary, '$.name.en', 'From the club')""")
    store.close()
    back_up(installed, tmp_path / "club.sqlite3")
    visitor.page.on("dialog", lambda dialog: dialog.accept())
    field = visitor.page.frame_locator("iframe").locator("#backup")
    field.set_input_files({"name": "notes.txt", "mimeType": "text/plain", "buffer": b"not a backup" * 100})
    assert "notes.txt" in visitor.text("#trouble")
    field.set_input_files(tmp_path / "club.sqlite3")
    assert "From the club" in visitor.text("#going")
    assert "games-replaced" in visitor.open("/storage", "#earlier")["text"]


def test_a_battle_goes_to_another_browser_in_a_link(visitor, host, new_page):
    visitor.ask("/drafts", {"kind": "battle", "data": DUEL})
    visitor.reload("[data-share]")
    visitor.click("[data-share]")
    visitor.find("#sharing input")
    visitor.snap("site-sharing")
    link = visitor.page.frame_locator("iframe").locator("#sharing input").input_value()
    friend = SiteVisitor(new_page(), visitor.address)
    friend.page.on("dialog", lambda dialog: dialog.accept())
    friend.page.goto(link[:-20])
    assert "cut short" in friend.text("#trouble")
    friend.page.goto(link)
    friend.find("#start .primary")
    assert friend.text("h1") == "Duel" and not [path for path in host.asked if "battle=" in path]


def publish_another_version(folder):
    worker = folder / "service-worker.js"
    [name] = set(re.findall(r"powderhorn-\w+\.pack", worker.read_text("utf-8")))
    content = gzip.decompress((folder / name).read_bytes()).replace(b"North American woods", b"North American hills")
    (folder / "powderhorn-next.pack").write_bytes(gzip.compress(content, 1))
    (folder / name).unlink()
    worker.write_text(worker.read_text("utf-8").replace(name, "powderhorn-next.pack"), "utf-8")


def test_a_new_version_waits_until_the_player_takes_it_and_the_game_goes_on(visitor, host, site_folder):
    visitor.start(DUEL, red="human", blue="human")
    publish_another_version(site_folder)
    visitor.page.evaluate(MANY_REQUESTS)  # some are never answered, and must not hold the new version back
    visitor.reload(READY)
    visitor.page.locator("#update").wait_for(timeout=120_000)
    visitor.snap("site-update")
    assert visitor.give_an_order()
    revision = visitor.revision()
    with visitor.page.expect_navigation():
        visitor.page.locator("#update-now").click()
    visitor.find(READY)
    assert visitor.revision() >= revision and visitor.give_an_order()
    assert "hills" in visitor.open("/", "main h1")["text"]
    assert len([path for path in host.asked if "/python-" in path]) == 1  # that pack is as it was


def test_a_first_visit_that_is_cut_off_says_so_and_can_be_tried_again(host, site_folder, new_page):
    [pack] = site_folder.glob("python-*.pack")
    whole = pack.read_bytes()
    pack.write_bytes(whole[:100_000])
    visitor = SiteVisitor(new_page(), host.address)
    visitor.page.goto(f"{host.address}rules#6.1")  # as a link is copied from a page, which the host lacks
    visitor.page.locator("[data-stage=offline]").wait_for()
    assert Axe().run(visitor.page).response["violations"] == []
    pack.write_bytes(whole)
    visitor.page.locator("#retry").click()
    visitor.find("article h2")
    assert visitor.page.url.endswith("rules#6.1")
