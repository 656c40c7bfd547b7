"""After a time-out, a proxy's failure or a cut, a page says only what is true, and play goes on."""

import pytest
from player import forgive, stop_the_clock
from playwright.sync_api import expect
from positions import battle, row

PATIENCE = 11_000  # milliseconds
# The answer begins, and then nothing more of it comes.
STALL = """(route) => {
    const real = window.fetch;
    window.fetch = async (address, how) => {
        const response = await real(address, how);
        if (!address.endsWith(route)) return response;
        window.fetch = real;
        const start = (body) => how.signal.addEventListener("abort", () => body.error(how.signal.reason));
        window.stalled = true;
        return new Response(new ReadableStream({ start }));
    };
}"""
FAILURES = ["silence", "stalled body", "504", "502 as JSON", "cut"]


def lose(page, route, failure, done, act):
    """The next request to this route fails, after the server has `done` it or before. The page must then look."""
    unanswered = []

    def fail(held):
        if done:
            held.fetch()
        if failure == "cut":
            held.abort()
        elif failure == "504":
            held.fulfill(status=504, content_type="text/html", body="<h1>Gateway Time-out</h1>")
        elif failure == "502 as JSON":
            held.fulfill(status=502, json={"error": "Bad gateway"})
        else:
            unanswered.append(held)
        page.evaluate("window.stalled = true")

    stop_the_clock(page)
    if failure == "stalled body":
        page.evaluate(STALL, route)
    else:
        # With its last route Playwright ends interception, and does not report a request that begins just then.
        page.route("**/never", lambda held: held.abort())
        page.route(f"**/api/**{route}", fail, times=1)
    with page.expect_response(page.url.replace("/games/", "/api/games/").replace("/companion/", "/api/companion/")):
        act()
        page.wait_for_function("() => window.stalled")
        if failure in ("silence", "stalled body"):
            page.clock.run_for(PATIENCE)
        page.clock.resume()
    for held in unanswered:
        held.abort()


CASES = [*((failure, True) for failure in FAILURES), ("silence", False), ("504", False)]


@pytest.mark.parametrize(("failure", "done"), CASES)
def test_the_table(player, page, failure, done):
    player.sit_at(battle(row("left", "militia", [4, 34]), row("right", "militia", [10, 34])))
    player.turn_of("left")
    lose(page, "/orders", failure, done, lambda: player.tap_on("#stand-fast"))
    player.ready()
    assert player.selected() == ("right" if done else "left")
    expect(page.locator("#trouble")).to_have_text("" if done else "Your last order did not arrive. Give it again.")
    revision = player.game()["revision"]
    player.press("#stand-fast")
    assert player.game()["revision"] > revision
    forgive(page, "Failed to load resource")


@pytest.mark.parametrize(("failure", "done"), CASES)
def test_the_companion(player, page, address, failure, done):
    key = page.request.post(f"{address}/api/companion", data={"scenario": "the-ford"}).json()["id"]
    page.goto(f"{address}/companion/{key}")

    def tap(name):
        player.tap_on(f"[data-key='{name}']")
        player.move_off()
        page.locator("#companion[aria-busy=false]").wait_for()

    tap("tab-forces")
    player.tap_on(".tile.unit:not(:has-text('1/1'))")
    figures = page.locator("output[data-key$=':figures']")
    before, fewer = int(figures.inner_text()), figures.get_attribute("data-key") + "−"
    lose(page, "/steps", failure, done, lambda: player.tap_on(f"[data-key='{fewer}']"))
    page.locator("#companion[aria-busy=false]").wait_for()
    expect(page.locator("#trouble")).to_have_text("" if done else "Your last tap did not arrive. Tap it again.")
    expect(figures).to_have_text(str(before - done))
    tap(fewer)
    expect(figures).to_have_text(str(before - done - 1))
    forgive(page, "Failed to load resource")


def test_an_answer_that_is_only_slow_gets_longer_the_next_time(player, page):
    player.sit_at(battle(row("left", "militia", [4, 34]), row("right", "militia", [10, 34])))
    player.turn_of("left")

    def slowly(route):
        page.clock.fast_forward(PATIENCE)
        route.continue_()

    page.clock.install()
    page.route("**/menu", slowly)
    player.press("[data-roster=right]")
    expect(page.locator("#orders [data-mode], #keep-watch").first).to_be_visible()
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_page_that_wakes_takes_the_whole_game_though_the_revision_is_the_same(player, page):
    player.sit_at(battle(row("left", "militia", [4, 34])))
    game = player.game()
    restored = {**game, "steps": [], "log": [{**game["log"][0], "text": "From the backup"}]}
    page.route("**/changes?since=-1", lambda route: route.fulfill(json=restored))
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(page.locator("#log > li")).to_have_text(["From the backup"])


def test_a_deletion_whose_answer_was_lost_is_not_called_a_failure(page, address):
    def fail(held):
        held.fetch()
        held.abort()

    page.request.post(f"{address}/api/companion", data={"scenario": "the-ford"})
    page.goto(f"{address}/companion")
    page.route("**/api/companion/*", fail, times=1)
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("[data-delete]").click()
    expect(page.locator("[data-delete]")).to_have_count(0)
    forgive(page, "Failed to load resource")


@pytest.mark.parametrize(
    ("path", "selector", "route"),
    [("/scenarios/the-ford", "#start .primary", "games"), ("/forces", "[data-nation]", "drafts")],
)
def test_what_was_made_though_its_answer_was_lost_is_opened_and_not_made_again(page, address, path, selector, route):
    made = []

    def fail(held):
        made.append(held.fetch().json()["id"])
        held.fulfill(status=504, body="")

    page.goto(address + path)
    page.route(f"**/api/{route}", fail, times=1)
    page.locator(selector).first.click()
    page.wait_for_url(lambda url: url != address + path)
    assert [each["id"] for each in page.request.get(f"{address}/api/{route}").json()] == made
    assert page.url.endswith(made[0])
    forgive(page, "504")
