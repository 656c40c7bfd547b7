"""A game by links: orders that cross, and a connection that comes back."""

import pytest
from player import forgive
from playwright.sync_api import expect
from positions import battle, places, row


@pytest.fixture
def mates(player, page, address, browser):
    """Two commands of one side, both ready. The first has this page, and the second orders by the API."""
    commands = [{"player": "human", "units": [unit]} for unit in ("one", "two")]
    scenario = battle(row("one", "militia", [4, 34]), row("two", "militia", [14, 34]))
    game = {"scenario": scenario, "players": {"red": commands, "blue": "human"}, "links": True}
    made = page.request.post(f"{address}/api/games", data=game).json()
    api = f"{address}/api/games/{made['id']}"
    contexts = [browser.new_context() for _seat in range(2)]
    mate, foe = (context.request for context in contexts)
    for request, link in zip([page.request, mate, foe], made["links"], strict=False):
        assert request.post(f"{address}/api/seats", data={"token": link["token"]}).ok

    def give(order, request=mate):
        answer = request.post(f"{api}/orders", data={"revision": request.get(api).json()["revision"], "order": order})
        assert answer.ok, answer.text()

    while foe.get(api).json()["frame"]["awaited"]["side"] == "blue":
        give({"end_card": True}, foe)
    yield f"{address}/games/{made['id']}", give
    for context in contexts:
        context.close()


MARCH = {"unit": "two", "do": [{"move": [[14 + n, 31] for n in range(4)]}]}


@pytest.mark.parametrize("begun", ["before", "during"])
def test_a_move_dropped_while_a_team_mates_is_shown_is_made_afterwards(player, page, mates, begun):
    table, give = mates
    page.emulate_media(reduced_motion="no-preference")
    page.goto(table)
    player.ready()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    if begun == "before":
        player.hold("one", (4, 31))
    give(MARCH)
    page.wait_for_function("() => document.getAnimations().length")
    if begun == "during":
        player.hold("one", (4, 31))
    page.mouse.up()
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(page.locator("#log")).to_contain_text("One: moved")
    assert places(player.unit("one"))[0] == pytest.approx([4, 31], abs=0.1)
    forgive(page, "409")  # a preview of the drag may have crossed the team-mate's order


def test_a_refusal_outlasts_the_team_mates_order_that_caused_it(player, page, mates):
    table, give = mates
    page.goto(table)
    player.ready()

    def overtake(route):
        give(MARCH)
        route.continue_()

    page.route("**/orders", overtake, times=1)
    player.press("#stand-fast")
    expect(page.locator("#log")).to_contain_text("Two: moved")
    expect(page.locator("#trouble")).to_contain_text("moved on")
    forgive(page, "409")


def test_the_whole_game_is_fetched_when_the_connection_is_back(player, page, mates):
    page.add_init_script("""window.WebSocket = class extends WebSocket {
        constructor(address) { super(address); window.live = this; }
    }""")
    page.goto(mates[0])
    player.ready()
    game = player.game()
    restored = {**game, "steps": [], "log": [{**game["log"][0], "text": "From the backup"}]}
    page.route("**/changes?since=-1", lambda route: route.fulfill(json=restored))
    page.evaluate("live.close()")
    expect(page.locator("#log > li")).to_have_text(["From the backup"])


def test_a_refusal_comes_down_once_the_game_has_moved_on(player, page, mates):
    table, give = mates
    page.clock.install()
    page.goto(table)
    player.ready()
    player.drag("two", (14, 31))
    expect(page.locator("#trouble")).to_contain_text("in another command")
    give(MARCH)
    expect(page.locator("#log")).to_contain_text("Two: moved")
    page.clock.fast_forward(7000)
    expect(page.locator("#trouble")).to_be_hidden()
    forgive(page, "403")


def test_ending_a_shared_card_with_a_unit_that_reloads_is_not_refused(player, page, address):
    commands = [{"player": "human", "units": [unit]} for unit in ("one", "more", "two")]
    commands[0]["units"] += commands.pop(1)["units"]
    units = [row(name, "militia", [4 + 6 * i, 12]) for i, name in enumerate(("one", "more", "two"))]
    scenario = battle(*units, foe=row("foe", "regulars", [4, 2], 16))
    made = page.request.post(
        f"{address}/api/games",
        data={"scenario": scenario, "players": {"red": commands, "blue": "human"}, "links": True},
    ).json()
    api, others = f"{address}/api/games/{made['id']}", [page.context.browser.new_context() for _ in range(2)]
    for context, link in zip([page.context, *others], made["links"], strict=False):
        assert context.request.post(f"{address}/api/seats", data={"token": link["token"]}).ok

    def give(request, order):
        assert request.post(f"{api}/orders", data={"revision": request.get(api).json()["revision"], "order": order}).ok

    def wait_for_own_card():
        while awaited := [s["number"] for s in page.request.get(api).json()["company"]["seats"] if s["awaited"]]:
            if 0 in awaited:
                return
            give(others[awaited[0] - 1].request, {"end_card": True})

    wait_for_own_card()
    for unit in ("one", "more"):
        give(page.request, {"unit": unit, "do": [{"shoot": "foe"}]})
    wait_for_own_card()
    page.goto(api.replace("/api", ""))
    player.ready()
    player.press("#end-card")
    expect(page.locator("#waiting")).to_be_visible()
    assert player.log().count("reloaded") == 2 and page.locator("#trouble").is_hidden()
    for context in others:
        context.close()


def test_the_last_move_of_a_card_can_be_undone(player, page, mates):
    table, give = mates
    page.add_init_script("""localStorage["powderhorn.settings"] = '{"nextCard": "asked"}'""")
    give({"end_card": True})
    page.goto(table)
    player.ready()
    before = places(player.unit("one"))
    player.drag("one", (4, 31))
    expect(page.locator("#orders")).to_contain_text("turns by itself after 20 seconds")
    player.press("#orders .undo")
    assert places(player.unit("one")) == before and player.selected() == "one"
