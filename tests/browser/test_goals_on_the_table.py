"""The clubs' battles at the table: places, objects, choices, goals and their secrets."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect
from positions import FAR_FOE, row

CLUBS = Path(__file__).parents[1] / "clubs"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def club(name, **options):
    scenario = yaml.safe_load((CLUBS / f"{name}.yaml").read_text(encoding="utf-8"))
    return scenario | {"options": options}


def errand(goals, *units, foe=FAR_FOE, **rest):
    red = {"id": "red", "goals": goals, "units": list(units)}
    return {"table": [36, 36], "turns": 20, "sides": [red, {"id": "blue", "units": [foe]}], **rest}


def against_the_computer(player, scenario, side):
    players = {each["id"]: "human" if each["id"] == side else "scripted" for each in scenario["sides"]}
    answer = player.page.request.post(f"{player.address}/api/games", data={"scenario": scenario, "players": players})
    player.page.goto(f"{player.address}/games/{answer.json()['id']}")
    player.ready()


def test_places_and_objects_are_drawn_with_their_names(player, page):
    scenario = club("supply-column")
    scenario["places"]["yard"] = {"around": "house-a", "within": 3}
    scenario["places"]["stores"] = {"around": ["powder", "flour"], "within": 8}
    against_the_computer(player, scenario, "british")
    expect(page.locator(".as-option")).to_have_count(2)
    expect(page.locator("[data-place=yard], [data-place=stores]")).to_have_count(2)
    expect(page.locator(".object.lying")).to_have_count(3)
    expect(page.locator(".map-text.ground")).to_contain_text(["Powder", "Flour", "Blankets", "Yard"])


def test_two_friends_choose_and_deploy_behind_the_curtain(player, page):
    player.sit_at(club("supply-column"))
    expect(page.locator("dialog.curtain")).to_contain_text("French")
    player.press("dialog .primary")
    expect(page.locator("#choose")).to_be_disabled()
    player.click(player.screen((3, 20)))
    expect(page.locator("[data-option=west-trail]")).to_have_attribute("aria-pressed", "true")
    player.snap("goals-choice")
    player.press("#choose")
    curtains = 0
    while not (game := player.game())["frame"]["turn"]:
        if page.locator("dialog.curtain[open]").count():
            curtains += 1
            player.press("dialog .primary")
            continue
        if game["frame"]["seat"] == "french":
            expect(page.locator("battle-map .figure.red")).to_have_count(0)
        expect(page.locator(".as-chosen")).to_have_count(0)
        player.press("#deploy-for-me")
    assert curtains >= 2
    expect(page.locator("battle-map .figure.red")).to_have_count(47)
    expect(page.locator(".as-chosen")).to_have_attribute("data-place", "west-trail")


def test_at_one_screen_a_plot_is_behind_a_press_and_both_are_shown_at_the_end(player, page):
    red = [row("lads", "regulars", [10, 30]), {"id": "captain", "profile": "officer", "at": [[8, 30]]}]
    red[1]["side_plot"] = "precious_item"
    scenario = errand([{"id": "slay", "each": {"lost": "foe"}}], *red, results={1: "minor victory"}, turns=1)
    scenario["sides"][1]["units"].append({"id": "chief", "profile": "chief", "at": [[28, 3]], "side_plot": "pacifist"})
    player.sit_at(scenario)
    player.turn_of("lads")
    expect(page.locator(".goal.secret, .as-secret")).to_have_count(0)
    player.press("#peek")
    expect(page.locator(".goal.secret")).to_contain_text("Captain: Precious item")
    expect(page.locator(".as-secret")).to_have_count(1)
    expect(page.locator("[data-aims=blue]")).to_contain_text("Chief has a secret side plot.")
    player.snap("goals-peek")
    while player.game()["frame"]["seat"] == "red" and not page.locator("dialog[open]").count():
        player.press("#stand-fast")
    while not page.locator("dialog.verdict[open]").count():
        expect(page.locator(".goal.secret, .as-secret")).to_have_count(0)
        player.press("#stand-fast")
    plots = ["Captain: Precious itemMet: +2", "Chief: PacifistMet: +2"]
    expect(page.locator("dialog .goal.secret")).to_contain_text(plots)
    player.snap("goals-verdict")
    game = page.url
    page.goto(f"{game}/report")
    expect(page.locator("[data-goal=pacifist]")).to_contain_text("Met: +2")
    player.snap("goals-report")
    page.goto(f"{game}/replay#999")
    expect(page.locator(".goal.secret")).to_contain_text(plots)
    player.snap("goals-replay")


def test_loot_is_taken_up_put_down_and_carried_off(player, page):
    goals = [{"id": "loot", "each": {"left": "furs", "through": "track"}}]
    objects = [{"id": "furs", "count": 2, "at": [11.5, 28.5], "carried": {1: "1/2", 2: 1}}]
    objects.append({"id": "keg", "at": [20, 20], "carried": {1: 1}})
    track = {"track": {"edge": "south", "from": 6, "to": 16}}
    player.sit_at(errand(goals, row("lads", "regulars", [10, 30]), objects=objects, places=track))
    player.turn_of("lads")
    page.locator("[data-object=keg]").hover()
    expect(page.locator("#ground")).to_contain_text("within 2″")
    page.locator("[data-object=furs]").first.hover()
    expect(page.locator("#popover")).to_contain_text("Taken up: 2. Bearers: 4")
    player.snap("goals-take")
    player.press("#popover .primary")
    expect(page.locator(".object.borne")).to_have_count(2)
    player.turn_of("lads")
    player.press("#orders [data-kind=leave].refused")
    expect(page.locator("#trouble")).to_contain_text("edge")
    player.press("#orders [data-kind=drop]")
    expect(page.locator(".object.borne")).to_have_count(0)
    player.turn_of("lads")
    player.press("#orders [data-kind=take]")
    player.turn_of("lads")
    player.drag("lads", (10, 34))
    player.turn_of("lads")
    player.snap("goals-carry")
    player.press("#orders [data-kind=leave]")
    expect(page.locator("#aims [data-goal=loot]")).to_contain_text("+2")


@pytest.mark.parametrize("screen", [{"reduced_motion": "no-preference"}])
def test_a_wagon_is_hauled_by_dragging_it(player, page):
    goals = [{"id": "convoy", "if": {"left": "wagon", "through": "west"}}]
    player.sit_at(
        errand(goals, row("lads", "regulars", [5, 30]), objects=[{"id": "wagon", "at": [7, 28], "hauled": 4}])
    )
    player.turn_of("lads")
    page.mouse.move(*player.screen((7, 28)))
    page.mouse.down()
    page.mouse.move(*player.screen((1, 28)), steps=3)
    expect(page.locator("#popover")).to_contain_text("Wagon: hauled 4″")
    player.snap("goals-haul")
    page.mouse.up()
    player.ready()
    assert player.game()["frame"]["items"][0]["at"] == pytest.approx([3, 28], abs=0.1)
    player.turn_of("lads")
    player.press("#orders [data-kind=drive]")
    expect(page.locator("#aims [data-goal=convoy]")).to_have_class("goal met")


def test_a_trigger_is_announced_and_the_side_that_is_left_may_call_it_a_day(player, page):
    triggers = [
        {"when": "turn_start", "then": [{"remove": "foe"}, {"weather": "rain"}], "say": "The militia go home."},
        {"when": "turn_start", "then": {"arrive": "relief", "through": "glade"}},
    ]
    goals = [{"id": "reach", "if": {"present": "relief", "in": "glade", "at_least": 1}}]
    relief = {"id": "relief", "profile": "rangers", "figures": 3, "reserve": "called"}
    places = {"glade": {"around": [18, 12], "within": 5}}
    player.sit_at(errand(goals, row("lads", "regulars", [5, 30]), relief, triggers=triggers, places=places))
    expect(page.locator("#happenings")).to_contain_text("The militia go home.")
    expect(page.locator(".sky")).to_have_attribute("data-weather", "rain")
    player.snap("goals-event")
    player.turn_of("relief")
    player.click(player.screen((18, 12)))
    expect(page.locator("#happenings")).to_be_hidden()
    player.tap_on("#end-game")
    player.press("#go-ahead")
    expect(page.locator("dialog.verdict [data-goal=reach]")).to_contain_text("Met: +1")


@pytest.mark.parametrize("screen", [{}, {**PHONE, "locale": "ru"}])
def test_the_full_game_against_the_computer(player, page, screen):
    against_the_computer(player, club("timber-camp", full_game=True), "british")
    name = f"goals-full-{screen.get('locale', 'en')}"
    player.snap(f"{name}-deploy")
    player.press("#deploy-for-me")
    page.locator("#stand-fast").wait_for()
    expect(page.locator(".goal.secret")).to_have_count(1)
    expect(page.locator("[data-aims=french] .goal.secret")).to_have_count(0)
    assert len(player.game()["scene"]["units"]["foreman"]["talents"]) == 1
    assert not player.scrolls_sideways()
    player.snap(name)
    page.locator("#goals").scroll_into_view_if_needed()
    player.snap(f"{name}-panel")
    player.tap_on("#show-briefing")
    expect(page.locator("dialog .terms li")).to_have_count(6)
    player.snap(f"{name}-briefing")


def test_one_switch_turns_on_the_full_game_and_learning_has_none_of_it(player, page, address):
    page.goto(address)
    player.tap_on("#learn")
    player.ready()
    plain = player.game()
    assert not [note for side in plain["frame"]["objectives"] for note in side["notes"]]
    assert not [card for card in plain["frame"]["deck"] if not card["side"]]
    page.goto(f"{address}/scenarios/the-ford")
    page.get_by_label("The full game").check()
    expect(page.locator("#full-game input:checked")).to_have_count(6)
    player.snap("goals-setup")
    player.tap_on("#start .primary")
    player.ready()
    expect(page.locator(".goal.secret")).to_have_count(1)


def test_the_set_up_page_and_the_shared_printed_pages_have_no_secret(player, page, address):
    scenario = club("supply-column", full_game=True)
    scenario["places"]["cache"] = {"around": [5, 5], "within": 3}
    british, french = scenario["sides"]
    french["goals"].append({"id": "dig", "name": "Dig it up", "secret": True, "if": {"held": "cache", "by": "french"}})
    french["units"][0]["side_plot"] = "oath"
    british["units"][0] = {"id": "major", "profile": "officer", "at": [[27.3, 19.7]]}
    secrets = {"Dig it up": 2, "Cache": 2, "Oath (": 2, "27.3,&nbsp;19.7": 1}
    draft = page.request.post(f"{address}/api/drafts", data={"kind": "battle", "data": scenario}).json()["id"]
    page.goto(f"{address}/drafts/{draft}/play")
    expect(page.locator("#sides")).to_contain_text("Hold the supplies")
    player.snap("goals-setup-club")
    assert [secret for secret in [*secrets, 'data-unit="major"'] if secret in page.content()] == []
    page.goto(f"{address}/drafts/{draft}/print")
    page.wait_for_selector("[data-ready]")
    leaves = page.locator(".leaf").evaluate_all("all => all.map((leaf) => [leaf.dataset.part, leaf.outerHTML])")
    for secret, side in secrets.items():
        assert {part for part, html in leaves if secret in html} == {f"briefing-{side}"}
    expect(page.locator("[data-card=event]")).to_have_count(3)
    expect(page.locator("[data-part=plots-2] [data-plot]")).to_have_count(1)
    assert page.locator("[data-part=plots-1] [data-plot]").count() > 15
    assert page.locator(".cut article").evaluate_all("all => all.every((c) => c.scrollHeight <= c.clientHeight)")
    expect(page.locator(".leaf .object")).to_have_count(3)
    assert "19.7" not in page.locator("battle-map").get_attribute("data-drawn")
    assert page.locator(".orders").evaluate_all("all => all.every((leaf) => leaf.clientHeight < 1050)")
