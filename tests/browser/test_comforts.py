"""Few gestures, the keyboard, undo, sight, the ruler, and looking back."""

import pytest
from engines import expect
from positions import HOUSE, battle, places, row

from powderhorn import load_game

COUNT = """() => {
    window.gestures = 0;
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => window.gestures++, true);
}"""
WALL = {"kind": "wall", "line": [[4, 27], [20, 27]]}
WINDOWED = {**HOUSE, "levels": 1, "openings": [{"kind": "window", "at": [17, 14]}]}
NEAR = row("foe", "regulars", [8, 25], 9)


def attack(player, kind):
    player.page.mouse.move(*player.spot_of("foe"))
    player.press(f"#popover [data-kind={kind}]")


def button(label):
    return lambda player: player.press(f"#orders button:text-matches('^{label}')")


# For each order: the position, the gestures, what the log then says, and how many gestures are allowed.
ORDERS = {
    "move": (battle(row("own", "rangers", [10, 30])), lambda p: p.drag("own", (10, 26)), "Own: moved", 1),
    "shoot": (battle(row("own", "regulars", [10, 32]), foe=NEAR), lambda p: p.click(p.spot_of("foe")), "Own: fired", 1),
    "charge": (battle(row("own", "marines", [10, 30]), foe=NEAR), lambda p: attack(p, "charge"), "Own: charged", 1),
    "torch": (
        battle(row("own", "rangers", [15, 21.5], gear=["torches"]), buildings=[HOUSE]),
        lambda p: p.click(p.screen((15, 16))),
        "Own: put torches",
        1,
    ),
    "windows": (battle(row("own", "rangers", [16, 18], 2), buildings=[WINDOWED]), button("Man the"), "Own: moved", 1),
    "wall": (battle(row("own", "rangers", [10, 30]), terrain=[WALL]), button("Take post"), "Own: moved", 1),
    "line": (battle(row("own", "regulars", [10, 30])), button("Form line$"), "Own: in a firing line", 1),
}


@pytest.mark.parametrize("order", ORDERS)
def test_a_common_order_takes_one_gesture(player, page, order):
    position, give, told, allowed = ORDERS[order]
    player.sit_at(position)
    player.turn_of("own")
    page.evaluate(COUNT)
    give(player)
    assert told in player.log()
    assert page.evaluate("gestures") == allowed


def test_one_unit_or_all_reload_in_one_gesture(player, page):
    units = [row(name, "regulars", [x, 32]) for name, x in [("left", 4), ("centre", 10), ("right", 16)]]
    player.sit_at(battle(*units, foe={"id": "foe", "profile": "officer", "figures": 30, "row": [[2, 12], [34, 12]]}))
    for unit in units:
        player.turn_of(unit["id"])
        player.press("#orders [data-target=foe]")
        player.press("#popover .primary")
    while page.locator(".roster .ready").count() < 3:  # by the API, as ending a card from the page would reload
        order = {"revision": player.game()["revision"], "order": {"end_card": True}}
        page.request.post(page.url.replace("/games/", "/api/games/") + "/orders", data=order)
        page.reload()
        player.ready()
    page.evaluate(COUNT)
    player.press("#all-reload")
    expect(page.locator(".smoke")).to_have_count(0)
    assert page.evaluate("gestures") == 1


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)
        player.ready()


def test_a_game_is_played_by_keyboard_alone(player, page, address):
    page.goto(f"{address}/scenarios/the-ford")
    page.locator("input[name=side]").first.wait_for()
    while not page.evaluate("() => document.activeElement.matches('#start .primary')"):
        page.keyboard.press("Tab")
    keys(player, "Enter")
    while page.locator("#deploy-for-me").count():
        keys(player, "ArrowLeft", "Enter")
    while not page.locator("dialog[open]").count():
        revision = player.game()["revision"]
        if page.locator("#orders [data-target]").count():
            keys(player, "t", "Enter")
        elif page.locator("#orders [data-kind=reload]").count():
            keys(player, "r")
        elif places(player.unit(player.selected()))[0][1] > 22:
            keys(player, "ArrowUp", "ArrowUp", "ArrowUp", "Enter")
        if player.game()["revision"] == revision:
            keys(player, "Space")
        assert player.game()["revision"] > revision
    for told in ("Redcoats: moved", "Redcoats: fired", "Redcoats: reloaded"):
        assert told in player.log()


@pytest.mark.every_engine
def test_keys_move_undo_fire_and_reload(player, page):
    player.sit_at(battle(row("line", "regulars", [10, 24]), foe=row("foe", "regulars", [8, 10], 8)))
    player.turn_of("line")
    before = places(player.unit("line"))
    keys(player, "ArrowUp", "ArrowUp", "Enter")
    assert places(player.unit("line"))[0][1] < before[0][1]
    keys(player, "z")
    assert places(player.unit("line")) == before
    keys(player, "t", "Enter")
    player.turn_of("line")
    keys(player, "r")
    assert "Line: fired" in player.log() and "Line: reloaded" in player.log()


def choose_setting(player, name, value):
    player.tap_on("#show-options")
    player.page.locator(f"dialog [name={name}]").select_option(value)
    player.press("dialog .primary")


@pytest.mark.every_engine
def test_a_cards_last_order_can_be_undone_before_the_next_card(player, page):
    player.sit_at(battle(row("band", "rangers", [10, 30])))
    player.turn_of("band")
    choose_setting(player, "nextCard", "asked")
    before, log = player.unit("band"), player.log()
    player.drag("band", (10, 26))
    expect(page.locator("#go-on")).to_be_visible()
    player.snap("pause")
    player.press("#undo")
    assert (player.unit("band"), player.log()) == (before, log)
    expect(page.locator("#undo")).to_be_disabled()

    choose_setting(player, "nextCard", "soon")
    player.drag("band", (10, 26))
    expect(page.locator("#go-on")).to_be_hidden()  # the next card comes by itself
    player.ready()
    assert player.log().count("Card:") > log.count("Card:")
    expect(page.locator("#undo")).to_be_disabled()


def test_one_figure_is_adjusted_with_shift(player, page):
    player.sit_at(battle(row("band", "rangers", [10, 30])))
    player.turn_of("band")
    page.keyboard.down("Shift")
    player.drag("band", (9, 28))
    page.keyboard.up("Shift")
    expect(page.locator(".underlay .ghost")).to_have_count(1)
    player.press("#orders .primary")
    assert places(player.unit("band")) == [pytest.approx([9, 28], abs=0.1), [11, 30], [12, 30], [13, 30]]


def test_sight_the_ruler_and_the_ground_answer_questions(player, page):
    woods = {"kind": "woods", "area": [[2, 2], [8, 2], [8, 8], [2, 8]]}
    foe = row("foe", "regulars", [20, 8], 2)
    player.sit_at(battle(row("band", "rangers", [16.5, 24], 2), foe=foe, buildings=[HOUSE], terrain=[woods]))
    player.turn_of("band")
    expect(page.locator("#orders .sightings")).to_contain_text("Spotted by: nobody")
    assert "out of sight" in player.point_at("foe")
    player.press("#sight")
    expect(page.locator(".unseen")).to_be_visible()
    player.hold("band", (22.3, 23))
    expect(page.locator("#popover")).to_contain_text("Spotted by: Foe")
    expect(page.locator(".eye")).to_have_count(1)
    player.snap("sight")
    page.keyboard.press("Escape")
    page.mouse.up()
    player.press("#ruler")
    player.drag("band", (20, 8))
    expect(page.locator(".ruler + text")).to_have_text("15.4″")
    page.mouse.move(*player.screen((4, 4)))
    expect(page.locator("#ground")).to_have_text("Woods: dense cover, difficult ground")


def test_lit_grenades_are_not_forgotten(player, page):
    player.sit_at(battle(row("party", "grenadiers", [10, 30], weapons=["grenade"])))
    player.turn_of("party")
    player.press("#orders [data-kind=prime]")
    player.press("#stand-fast")
    player.turn_of("party")
    expect(page.locator("#orders")).to_contain_text("about to burst")
    player.press("#stand-fast")
    player.press("dialog .primary")
    assert [figure["fuse"] for figure in player.unit("party")["figures"]] == [1] * 4


def test_the_page_takes_the_game_up_again_when_the_server_is_back(player, page):
    player.sit_at(battle(row("band", "rangers", [10, 32]), foe=NEAR))
    player.turn_of("band")
    page.route("**/api/**", lambda route: route.abort())
    page.locator("#stand-fast").click()
    expect(page.locator("#trouble")).to_contain_text("does not answer")
    page.unroute("**/api/**")
    expect(page.locator("#orders [data-target=foe]")).to_be_visible()
    expect(page.locator("#trouble")).to_contain_text("Your last order did not arrive")
    player.press("#stand-fast")
    expect(page.locator("#trouble")).to_be_hidden()
    page.errors[:] = [error for error in page.errors if "ERR_FAILED" not in error]


def test_a_game_is_saved_opened_scrubbed_and_taken_over(player, page, address):
    player.begin("the-ford", "british")
    while page.locator("#deploy-for-me").count():
        player.press("#deploy-for-me")
    for _ in range(6):
        player.press("#stand-fast")
    player.tap_on("#show-options")
    with page.expect_download() as download:
        page.get_by_role("link", name="Report a problem").click()
    steps = len(load_game(download.value.path()).history) - 1
    page.goto(address)
    page.locator("#home:not([inert])").wait_for()
    page.locator("#record").set_input_files(download.value.path())
    expect(page.locator("#position")).to_have_text(f"Step 0 of {steps}")
    expect(page.locator("battle-map .figure")).to_have_count(0)
    page.locator("#slider").fill("6")
    expect(page.locator("battle-map .figure")).to_have_count(30)
    page.locator("#next").click()
    expect(page.locator("#position")).to_have_text(f"Step 7 of {steps}")
    player.press("[data-take=french]")
    page.wait_for_url(lambda url: "replay" not in url)
    player.ready()
    assert player.game()["seats"] == ["french"]


def test_a_rules_example_plays_by_itself(page, address):
    page.emulate_media(reduced_motion="no-preference")
    page.goto(f"{address}/examples")
    page.locator("[id='9.6']").get_by_role("link", name="The book's three lads").click()
    page.locator("[name=speed]").select_option("fast")
    page.locator("#play").click()
    expect(page.locator(".floor.ruined")).to_be_visible()
    expect(page.locator("#log")).to_contain_text("Not allowed")


def test_a_last_move_with_lit_grenades_asks_first(player, page):
    player.sit_at(battle(row("party", "grenadiers", [10, 30], weapons=["grenade"])))
    player.turn_of("party")
    while "actions left: 2" not in page.locator("#orders h2").inner_text():
        player.press("#stand-fast")
        player.turn_of("party")
    player.press("#orders [data-kind=prime]")
    player.press("#stand-fast")
    player.turn_of("party")
    while not page.locator("dialog[open]").count():
        assert len(player.unit("party")["figures"]) == 4
        player.drag("party", (10, 20))
    expect(page.locator("dialog")).to_contain_text("The fuses are burning")


def test_the_ruler_gives_no_orders(player, page):
    player.sit_at(battle(row("band", "rangers", [10, 32]), foe=NEAR))
    player.turn_of("band")
    revision = player.game()["revision"]
    keys(player, "m", "ArrowUp", "ArrowUp", "ArrowUp", "Enter")
    expect(page.locator(".ruler")).to_have_count(1)
    for _ in range(2):
        player.click(player.spot_of("foe"))
    assert player.game()["revision"] == revision


def test_undo_takes_a_unit_off_watch(player, page):
    player.sit_at(battle(row("left", "militia", [4, 34]), row("right", "militia", [10, 34])))
    player.turn_of("left")
    player.press("#keep-watch")
    player.press("#undo")
    assert player.unit("left")["actions"] == 1
    expect(page.locator("#forces")).not_to_contain_text("on watch")


@pytest.mark.parametrize("next_card", ["soon", "at_once"])
def test_the_rest_are_placed_with_one_press_though_the_sides_take_turns(player, page, next_card):
    player.begin("the-ford", "british")
    choose_setting(player, "nextCard", next_card)
    player.tap_on("#deploy-for-me")
    expect(page.locator("#turn")).to_contain_text("Turn 1")


def test_undo_is_heard_while_the_move_is_still_being_shown(player, page):
    player.sit_at(battle(row("band", "rangers", [10, 30]), row("others", "rangers", [20, 30])))
    player.turn_of("band")
    before = player.game()

    def undo_on_the_way(route):
        page.keyboard.press("z")
        route.continue_()

    page.route("**/orders", undo_on_the_way, times=1)
    player.hold("band", (10, 26))
    with page.expect_response("**/undo"):
        page.mouse.up()
    now = player.game()
    assert (now["frame"], now["revision"]) == (before["frame"], before["revision"] + 2)


def test_every_choice_of_a_long_slip_is_in_view(player, page):
    page.set_viewport_size({"width": 1366, "height": 680})
    bushes = {"kind": "bushes", "area": [[4, 23], [11, 23], [11, 26], [4, 26]]}
    player.sit_at(battle(row("band", "rangers", [12, 30.5], 6), foe=NEAR, terrain=[bushes]))
    player.turn_of("band")
    player.point_at("foe", 8)
    player.snap("long-slip")
    assert page.locator("#popover details").count() > 0
    assert page.locator("#popover").evaluate("(slip) => slip.scrollHeight <= slip.clientHeight")
    expect(page.locator("#popover [data-kind=charge]")).to_have_count(2)


def test_the_briefing_gives_the_story_and_only_your_own_objective(player, page):
    player.begin("the-ford", "british")
    game = player.game()
    player.tap_on("#show-briefing")
    expect(page.locator("dialog h3")).to_have_text(["British"])
    expect(page.locator("dialog")).to_contain_text(game["scene"]["briefing"])
    expect(page.locator("dialog b")).to_have_text([game["frame"]["objectives"][0]["text"]])
    player.press("dialog .primary")
    expect(page.locator("dialog")).to_be_hidden()
