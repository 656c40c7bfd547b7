"""Each kind of order can be given from the screen."""

import pytest
from engines import expect
from positions import HOUSE, battle, places, row


@pytest.mark.every_engine
def test_one_drag_moves_the_whole_unit_and_a_reload_keeps_it(player, page):
    player.sit_at(battle(row("line", "regulars", [10, 30]), terrain=[{"kind": "fence", "line": [[4, 29], [20, 29]]}]))
    player.turn_of("line")
    expect(page.locator(".overlay .reach")).to_be_visible()
    player.hold("line", (10, 20))
    expect(page.locator("#popover")).to_contain_text("−2″ obstacle")
    player.snap("drag")
    page.mouse.up()
    player.ready()
    assert [y for _x, y in places(player.unit("line"))] == pytest.approx([28] * 4, abs=0.15)
    log = player.log()
    page.reload()
    player.ready()
    assert player.log() == log


@pytest.mark.every_engine
def test_escape_calls_a_drag_off(player, page):
    player.sit_at(battle(row("line", "regulars", [10, 30])))
    player.turn_of("line")
    revision = player.game()["revision"]
    player.hold("line", (10, 27))
    page.keyboard.press("Escape")
    page.mouse.up()
    player.ready()
    assert player.game()["revision"] == revision


@pytest.mark.every_engine
def test_the_table_pans_and_zooms(player, page):
    player.sit_at(battle(row("line", "regulars", [10, 30])))
    x, y = player.screen((20, 20))
    inch = player.screen((21, 20))[0] - x
    page.mouse.move(x, y)
    page.mouse.wheel(0, -400)
    page.wait_for_function("() => document.querySelector('battle-map').camera.zoom > 1")
    assert player.screen((20, 20)) == pytest.approx([x, y], abs=2)
    assert player.screen((21, 20))[0] - x > 1.5 * inch
    page.mouse.down()
    page.mouse.move(x + 80, y - 50, steps=2)
    page.mouse.up()
    assert player.screen((20, 20)) == pytest.approx([x + 80, y - 50], abs=2)


@pytest.mark.every_engine
def test_a_shot_shows_its_modifiers_first_and_leaves_smoke(player, page):
    fence = {"kind": "fence", "line": [[4, 15], [20, 15]]}
    player.sit_at(battle(row("line", "rangers", [10, 28]), foe=row("foe", "militia", [10, 14]), terrain=[fence]))
    player.turn_of("line")
    slip = player.point_at("foe")
    for words in ("4 shots: hit on 6+, kill on 4+", "−1 light cover", "−1 range", "−1 over half range", "out of range"):
        assert words in slip
    assert page.locator("#popover a", has_text="light cover").get_attribute("href").endswith("/rules#6.2")
    player.click(player.spot_of("foe"))
    expect(page.locator(".figure[data-unit=line] .smoke")).to_have_count(4)
    assert "to hit 6+" in player.log()


def test_sabres_and_lances_show_in_a_charge(player, page):
    horse = {"id": "horse", "profile": "dragoons", "weapons": ["sabre", "lance"], "at": [[10, 20], [12, 20]]}
    player.sit_at(battle(horse, foe=row("foe", "regulars", [8, 14], 6)))
    player.turn_of("horse")
    slip = player.point_at("foe")
    assert "+1 sabre" in slip
    assert "They can't strike in the first round" in slip
    player.snap("charge")
    player.click(player.spot_of("foe"))
    assert "Melee, round 1" in player.log()


def test_a_house_is_entered_climbed_and_manned(player, page):
    player.sit_at(battle(row("band", "rangers", [16.5, 21], 2), buildings=[HOUSE]))
    player.turn_of("band")
    player.drag("band", (17, 18))
    for order in ("Shut the door", "Go upstairs", "Man the windows"):
        player.turn_of("band")
        if order == "Shut the door":
            player.drag("band", (16.5, 19.5))
            player.turn_of("band")
        player.press(f"#orders button:text-is('{order}')")
    assert {(figure["level"], round(figure["at"][1], 1)) for figure in player.unit("band")["figures"]} == {(1, 14.5)}
    assert player.game()["frame"]["shut"] == [0]
    page.locator("[data-level='0']").click()
    expect(player.figures("band")).to_have_count(0)


def test_a_click_on_a_building_torches_it_until_it_falls(player, page):
    hut = {**HOUSE, "size": 1}
    player.sit_at(battle(row("band", "rangers", [15, 21.5], gear=["torches"]), buildings=[hut], objective="raid"))
    player.turn_of("band")
    player.click(player.screen((15, 16)))
    expect(page.locator(".flame").first).to_be_visible()
    player.snap("fire")
    while not page.locator("dialog[open]").count():
        player.press("#stand-fast")
    expect(page.locator(".floor.ruined")).to_be_visible()
    expect(page.locator("dialog")).to_contain_text("Victory for Red")


def test_figures_take_different_jobs_in_one_action(player, page):
    player.sit_at(battle(row("band", "rangers", [10, 20]), foe=row("foe", "regulars", [8, 14], 8)))
    player.turn_of("band")
    for selector in ("#split", "[data-pick='1']", "[data-pick='2']", "[data-target=foe]", "#popover [data-kind=shoot]"):
        player.press(selector)
    player.snap("split")
    player.hold("band", (12, 21), figure=2)
    page.mouse.up()
    player.ready()
    figures = player.unit("band")["figures"]
    assert [figure["reload"] for figure in figures] == [1, 1, 0, 0]
    assert [round(figure["at"][1]) for figure in figures] == [20, 20, 21, 21]


def test_a_throw_goes_before_a_move(player, page):
    player.sit_at(battle(row("band", "warriors", [10, 20]), foe=row("foe", "regulars", [8, 15], 8)))
    player.turn_of("band")
    player.point_at("foe")
    player.press("#popover button:text-is('Throw, then move')")
    player.drag("band", (10, 25))
    assert "Band: threw at Foe" in player.log()
    assert places(player.unit("band"))[0] == pytest.approx([10, 25], abs=0.1)


def test_a_firing_line_is_formed_and_fires_a_volley(player, page):
    player.sit_at(battle(row("line", "regulars", [10, 24], 6), foe=row("foe", "regulars", [10, 14])))
    player.turn_of("line")
    player.press("[data-mode=line]")
    player.drag("line", (10, 22))
    assert player.unit("line")["line"] == pytest.approx(0, abs=2)
    assert "+1 the whole line fires" in player.point_at("foe")
    player.snap("line")


def test_a_grenade_is_primed_and_thrown_at_one_figure(player, page):
    party = row("party", "grenadiers", [10, 20], 2, weapons=["musket", "grenade"])
    player.sit_at(battle(party, foe={"id": "foe", "profile": "regulars", "at": [[8, 14], [14, 14], [15, 14]]}))
    player.turn_of("party")
    player.press("#orders [data-kind=prime]")
    expect(page.locator(".fuse")).to_have_count(2)
    assert "In the blast: Foe (1)" in player.point_at("foe", 0)
    assert "In the blast: Foe (2)" in player.point_at("foe", 1)
    player.snap("grenade")
    player.click(player.spot_of("foe", 1))
    assert "threw at Foe (grenade)" in player.log()
    expect(page.locator(".fuse")).to_have_count(0)


def test_a_gun_is_turned_fired_reloaded_limbered_driven_and_spiked(player, page):
    crew = {"id": "crew", "profile": "gunners", "at": [[8.5, 30], [10, 31.5], [11.5, 30]]}
    gun = {"id": "gun", "kind": "heavy", "at": [10, 30], "facing": 180, "crew": "crew"}
    barn = {"id": "barn", "rect": [4, 10, 12, 6], "material": "stone"}
    player.sit_at(battle(crew, foe=row("foe", "regulars", [19, 20]), guns=[gun], buildings=[barn]))
    player.turn_of("crew")
    player.press("[data-mode=turn]")
    player.drag("crew", (15, 18))
    player.turn_of("crew")
    assert "Fire canister" in player.point_at("foe")
    page.locator("[data-target=barn]").click()
    player.snap("gun")
    player.press("#popover button:has-text('section 2')")
    assert "bombarded Barn, section 2" in player.log()
    for kind in ("reload", "limber"):
        player.turn_of("crew")
        player.press(f"#orders [data-kind={kind}]")
    player.turn_of("crew")
    player.press("[data-mode=haul]")
    player.drag("crew", (15.5, 30))
    player.turn_of("crew")
    player.press("#orders [data-kind=spike]")
    (gun,) = player.game()["frame"]["guns"]
    assert (gun["reload"], gun["limbered"], gun["spiked"], round(gun["at"][0])) == (1, True, True, 17)


def test_a_boat_is_boarded_fired_from_rowed_and_left(player, page):
    river = {"kind": "water", "area": [[0, 14], [36, 14], [36, 22], [0, 22]]}
    boats = [{"id": "boat", "kind": "canoe", "at": [12, 20.5], "facing": 90}]
    swivel = {"id": "swivel", "kind": "swivel", "boat": "boat"}
    player.sit_at(battle(row("band", "rangers", [10, 23]), terrain=[river], boats=boats, guns=[swivel]))
    player.turn_of("band")
    player.press("#orders [data-kind=board]")
    player.turn_of("band")
    player.point_at("foe")
    player.snap("boat")
    player.press("#popover button:has-text('Swivel')")
    player.turn_of("band")
    x, y = places(player.unit("band"))[0]
    player.drag("band", (x, y - 4.5))
    player.turn_of("band")
    player.press("[data-mode=go]")
    player.drag("band", (12, 10))
    assert "fired at Foe (swivel gun)" in player.log()
    assert all(y < 14 for _x, y in places(player.unit("band")))


def test_a_breakthrough_leaves_the_table(player, page):
    objective = {"kind": "breakthrough", "figures": 4, "edge": "west"}
    player.sit_at(battle(row("band", "rangers", [2, 20]), objective=objective))
    player.turn_of("band")
    player.press("#orders [data-kind=leave]")
    expect(page.locator("#goals")).to_contain_text("Got away: 4 of 4")


def test_a_reserve_enters_by_a_click(player, page):
    late = {"id": "late", "profile": "marines", "figures": 6, "reserve": {"need": 1, "edge": "east"}}
    player.sit_at(battle(late))
    player.turn_of("late")
    player.click(player.screen((33, 25)))
    assert all(31 <= x <= 35.5 for x, _y in places(player.unit("late")))
    assert len(places(player.unit("late"))) == 6


def test_friends_hand_the_screen_over_when_markers_are_hidden(player, page):
    scouts = [{"id": name, "profile": "rangers", "figures": 4} for name in ("first", "second")]
    player.sit_at(battle(*scouts, options={"hidden_movement": True}, weather="fog"))
    expect(page.locator("dialog.curtain")).to_contain_text("Your move: Red")
    player.press("dialog .primary")
    assert sorted(page.locator(".force.red .roster span:first-of-type").all_inner_texts()) == [
        "Dummy",
        "First (hidden)",
        "Second (hidden)",
    ]
    player.press("#deploy-for-me")
    player.turn_of("foe")
    assert "Dummy" not in page.locator("main").inner_text()
    real = next(u["id"] for u in player.game()["frame"]["units"] if u["id"].startswith("red-marker"))
    player.turn_of(real)
    player.snap("markers")
    player.press("[data-roster]:has-text('First (hidden)')")
    player.press("#orders button:text-is('Reveal the unit')")
    expect(player.figures("first")).to_have_count(4)


def test_a_unit_on_watch_does_not_ask_until_it_has_a_target(player, page):
    woods = {"kind": "woods", "area": [[4, 2], [20, 2], [20, 12], [4, 12]]}
    player.sit_at(battle(row("line", "regulars", [10, 30]), foe=row("foe", "rangers", [10, 11]), terrain=[woods]))
    player.turn_of("line")
    player.press("#keep-watch")
    while "Turn 3" not in page.locator("#turn").inner_text():
        assert player.selected() == "foe"
        player.press("#stand-fast")
    player.drag("foe", (10, 16))
    player.turn_of("line")
    expect(page.locator("#orders [data-target=foe]")).to_be_visible()


def test_a_stale_tab_catches_up_instead_of_acting(player, page):
    player.sit_at(battle(row("line", "regulars", [10, 30])))
    revision = player.game()["revision"]
    orders = page.url.replace("/games/", "/api/games/") + "/orders"
    page.request.post(orders, data={"revision": revision, "order": {"end_card": True}})
    player.press("#stand-fast")
    expect(page.locator("#trouble")).to_contain_text("moved on")
    assert player.game()["revision"] == revision + 1
    assert "409" in page.errors.pop()


def test_the_computers_moves_are_animated_and_can_be_skipped(player, page):
    page.emulate_media(reduced_motion="no-preference")
    player.begin("watchtower", "french")
    page.locator("#deploy-for-me").click()
    player.ready()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})  # only a skip can end one now
    while not page.evaluate("() => document.getAnimations().length"):
        player.tap_on("#stand-fast")
        player.move_off()
        page.wait_for_function(
            "() => document.getAnimations().length || document.querySelector('#orders[aria-busy=false]')"
        )
    player.click(player.screen((1, 1)))
    expect(page.locator("#card")).to_contain_text("French")


def test_a_gate_with_a_man_in_it_says_why_it_stays_open(player, page):
    stockade = {
        "kind": "palisade",
        "line": [[2, 20], [30, 20]],
        "openings": [{"kind": "gate", "at": [10, 20], "width": 3}],
    }
    player.sit_at(battle(row("guard", "militia", [9.5, 20], 2), terrain=[stockade]))
    player.turn_of("guard")
    player.tap_on("#orders [data-kind=door]")
    expect(page.locator("#trouble")).to_contain_text("can't shut the gate while the gateway is not clear")
    player.snap("gateway")


def test_one_click_has_muskets_and_a_rifle_each_fire_with_its_own_needs(player, page):
    line = row("line", "rangers", [10, 28], weapons={"rifle": 1})
    player.sit_at(battle(line, foe=row("foe", "militia", [10, 14])))
    player.turn_of("line")
    slip = player.point_at("foe")
    player.snap("mixed-weapons")
    for words in ("each his own", "Musket. 3 shots: hit on 5+, kill on 4+", "Rifle. 1 shot: hit on 4+, kill on 3+"):
        assert words in slip
    player.click(player.spot_of("foe"))
    expect(page.locator(".figure[data-unit=line] .smoke")).to_have_count(3 + 2)
