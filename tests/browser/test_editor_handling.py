"""The editor handles things as drawing tools do, and shows the builder's points."""

import math
from itertools import combinations

import pytest
from game_master import Editor
from playwright.sync_api import expect

from powderhorn.formats.scenario.loading import load_scenario

LAPTOP = {"viewport": {"width": 1366, "height": 657}}
FARM = """
terrain:
  - {kind: fence, line: [[4.2, 20.3], [12.2, 20.3]]}
  - {kind: woods, area: [[4, 26], [10, 26], [8, 32]]}
  - {kind: road, line: [[24, 0], [24, 48]], width: 2}
buildings:
  - {id: mill, name: Mill, rect: [4, 10, 8, 6], levels: 2, stairs: [5, 11], openings: [{kind: door, at: [6, 16]}]}
guns: [{id: gun, kind: light, at: [16, 40], facing: 30, crew: crew}]
places: {ford: {edge: west, from: 2, to: 8}}
sides:
  - id: red
    units:
      - {id: crew, name: Crew, profile: gunners, figures: 4, deploy: [13, 37, 6, 6]}
      - {id: lads, name: Lads, profile: rangers, figures: 5, points: 9}
      - {id: guard, name: Guard, profile: regulars, figures: 5, points: 20}
  - id: blue
    units:
      - {id: watch, profile: militia, at: [[11.5, 15.5], [8, 13]]}
      - {id: file, profile: militia, figures: 4, row: [[6, 11], [10.5, 11]]}
"""


@pytest.fixture
def screen():
    return LAPTOP


@pytest.fixture
def editor(player):
    editor = Editor(player)
    editor.upload(FARM)
    editor.page.locator("battle-map").focus()
    return editor


def battle_in(editor):
    """With no change made yet, the bar says nothing of saving."""
    return editor.page.evaluate(
        "import('/static/editor/draft/store.js').then(({ store }) => JSON.parse(store.settled))"
    )


def undone(editor):
    """What the battle was, before one step to undo."""
    battle = battle_in(editor)
    editor.keys("Control+z")
    return battle


def test_several_things_are_selected_moved_turned_and_deleted_together(editor, player):
    first = battle_in(editor)
    editor.drag((2, 8), (14, 22))  # from the border of a side's zone
    expect(editor.page.locator("#panel h2")).to_have_text("Selected: 4")
    with editor.holding("Shift"):
        editor.click((7, 28), (8, 13))
    player.snap("editor-several")
    editor.drag((7, 28), (12, 29))
    moved = undone(editor)
    assert [moved["terrain"][0]["line"][0], moved["terrain"][1]["area"][0]] == [[9.2, 21.3], [9, 27]]
    watch, file = moved["sides"][1]["units"]
    assert (moved["buildings"][0]["rect"], watch["at"][1], file["row"][0]) == ([9, 11, 8, 6], [13, 14], [11, 12])
    assert battle_in(editor) == first

    editor.keys("r")
    turned = undone(editor)
    assert turned["buildings"][0]["turn"] == 15
    gaps = [math.dist(each["terrain"][0]["line"][0], each["terrain"][1]["area"][2]) for each in (first, turned)]
    assert turned["terrain"][1] != first["terrain"][1]
    assert gaps[0] == pytest.approx(gaps[1], abs=0.01)

    editor.press("Delete", "#panel")
    left = undone(editor)
    assert ([piece["kind"] for piece in left["terrain"]], left["buildings"]) == (["road"], [])
    assert battle_in(editor) == first


def test_the_table_is_panned_with_space_or_with_its_tool(editor, player):
    start = player.screen((30, 30))
    with editor.holding("Space"):
        editor.drag((30, 30), (34, 30))
    midway = player.screen((30, 30))
    editor.keys("h")
    editor.drag((7, 28), (7, 31))
    assert (midway[0] > start[0], player.screen((30, 30))[1] > start[1]) == (True, True)
    expect(editor.page.locator("#undo")).to_be_disabled()


def test_copies_are_pasted_by_keys_of_any_layout_and_into_another_battle(editor, player):
    def press(key, code):
        editor.page.dispatch_event("battle-map", "keydown", {"key": key, "code": code, "ctrlKey": True})
        editor.settle()

    editor.keys("Control+v")
    expect(editor.page.locator("#ground")).to_contain_text("Nothing has been copied")
    editor.drag((11, 34), (21, 45))
    press("с", "KeyC")
    editor.page.mouse.move(*player.screen((36, 40)))
    press("м", "KeyV")
    battle = battle_in(editor)
    gun, crew = battle["guns"][1], battle["sides"][0]["units"][3]
    assert (gun["at"], gun["crew"], crew["id"], crew["deploy"]) == ([36, 40], "crew-2", "crew-2", [33, 37, 6, 6])
    press("z", "KeyW")  # French
    assert len(battle_in(editor)["guns"]) == 1

    editor.click((5, 14))
    editor.press("Copy", "#panel")
    for _twice in range(2):
        editor.press("Paste", "#panel")
    assert [house.id for house in load_scenario(editor.saved()).table.buildings] == ["mill", "mill-2", "mill-3"]
    other = Editor(player)
    other.press("Paste", "#panel")
    assert other.saved()["buildings"] == battle["buildings"]


def test_ends_snap_together_unless_that_is_switched_off(editor, player):
    def last_line():
        return battle_in(editor)["terrain"][-1]["line"]

    editor.take("terrain fence")
    editor.hold((20, 20), (12.5, 20.5))
    expect(editor.page.locator("battle-map .joint")).to_have_count(1)
    player.snap("editor-joint")
    editor.page.mouse.up()
    editor.settle()
    assert last_line() == [[20, 20], [12.2, 20.3]]
    editor.drag((12.2, 20.3), (12.4, 13))
    assert last_line() == [[20, 20], [12, 13]]  # on the mill's wall
    editor.drag((18, 18.25), (18.2, 21))
    assert last_line() == [[20, 23], [12, 16]]  # at its corner
    with editor.holding("Alt"):
        editor.drag((12, 16), (12.5, 20.5))
    assert last_line()[1] == [12.5, 20.5]
    editor.press("Snap ends together")
    editor.keys("t")
    editor.click((4, 20.5), (4, 24))
    editor.keys("Enter")
    assert last_line()[0] == [4, 20.5]


@pytest.mark.parametrize(
    ("half", "turned", "door", "facing", "ford"),
    [
        ("west", False, [42, 16], 330, {"edge": "east", "from": 2, "to": 8}),
        ("west", True, [42, 32], 210, {"edge": "east", "from": 40, "to": 46}),
        ("north", False, [6, 32], 30, {"edge": "west", "from": 40, "to": 46}),
    ],
)
def test_a_half_is_mirrored_in_one_step(editor, player, half, turned, door, facing, ford):
    first = battle_in(editor)
    editor.press("Mirror a half")
    editor.choose("Which way", half)
    editor.page.get_by_label("Turned half about").set_checked(turned)
    editor.settle()
    player.snap("editor-mirroring")
    editor.press("Mirror it")
    battle = battle_in(editor)
    assert battle["buildings"][1]["openings"] == [{"kind": "door", "at": door}]
    assert (battle["guns"][-1]["facing"], battle["places"]["ford-2"], battle["sides"]) == (facing, ford, first["sides"])
    assert [piece.kind for piece in load_scenario(battle).table.pieces].count("road") == 1
    editor.press("Mirror a half")
    expect(editor.page.get_by_role("button", name="Mirror it")).to_be_disabled()
    editor.keys("Control+z")
    assert battle_in(editor) == first


def test_a_mirror_can_clear_the_other_half(editor):
    editor.press("Mirror a half")
    editor.choose("Which way", "north")
    editor.page.get_by_label("Clear the other half first").check()
    editor.press("Mirror it")
    battle = battle_in(editor)
    assert ([piece["kind"] for piece in battle["terrain"]], battle["guns"]) == (["fence", "road", "fence"], [])


def test_a_resized_building_keeps_its_figures_and_a_gun_its_crew(editor):
    def figures():
        return [at for unit in load_scenario(battle_in(editor)).units for at in unit.at]

    editor.click((5, 14))
    editor.drag((12, 16), (20, 18))
    assert figures()[0] == (19.5, 17.5)
    editor.type("Width and depth: depth", "3.5")
    editor.type("Width and depth: width", "3.5")
    assert all(4.5 <= x <= 7 and 10.5 <= y <= 13 for x, y in figures())
    assert min(math.dist(a, b) for a, b in combinations(figures(), 2)) > 0.999
    editor.type("Turned by, in degrees", "180")
    assert figures()[0] == (4.5, 10.5)

    editor.drag((16, 40), (36, 30))
    assert battle_in(editor)["sides"][0]["units"][0]["deploy"] == [33, 27, 6, 6]
    editor.choose("Crew", "lads")
    assert battle_in(editor)["sides"][0]["units"][1]["deploy"] == [33, 27, 6, 6]


def test_a_new_building_has_a_door_that_opens_on_to_the_table(editor):
    for corners in [((30, 10), (36, 14)), ((30, 44), (36, 48)), ((40, 20), (41, 21))]:
        editor.keys("b")
        editor.drag(*corners)
    doors = [house.openings[0].at for house in load_scenario(battle_in(editor)).table.buildings[1:]]
    assert doors == [(33, 14), (33, 44), (40.5, 21)]


def test_points_follow_every_change_unless_they_were_set_by_hand(editor, player):
    page, price = editor.page, editor.page.locator(".unit:has(.opened) .price")
    editor.press("Forces")
    expect(page.locator("[data-side='0'] .price")).to_have_text(["44 pts", "45 pts", "100 pts"])
    editor.press("Lads")
    page.get_by_label("Carries torches").check()
    expect(price).to_have_text("50 pts")
    editor.choose("Profile", "regulars")
    expect(price).to_have_text("45 pts")
    page.get_by_text("Its own profile").click()
    editor.type("Shoot", "4")
    expect(price).to_have_text("65 pts")
    player.snap("editor-points")

    editor.press("Guard")
    page.get_by_label("Carries torches").check()
    expect(price).to_have_text("105 pts")
    assert editor.saved()["sides"][0]["units"][2]["points"] == 20
    editor.choose("Profile", "militia")
    expect(price).to_have_text("20 pts")
    editor.click((16, 40))
    editor.choose("Kind", "heavy")
    editor.press("Forces")
    expect(page.locator("[data-side='0'] header")).to_contain_text(f"{54 + 65 + 20} pts")


def test_an_address_can_ask_for_the_first_problem(editor, player):
    page = editor.page
    editor.upload(FARM.replace("at: [6, 16]", "at: [6, 18]"))
    address = page.url
    page.goto(f"{address}?problem=1")
    editor.settle()
    expect(page.locator("#panel h2")).to_have_text("Door")
    expect(page.locator("#trouble")).to_contain_text("not ready yet")
    expect(page.locator("#remarks .problem").first).to_be_in_viewport()
    assert page.url == address
    player.snap("editor-first-problem")


def test_every_tool_fits_a_laptop_in_both_languages(editor):
    last = editor.page.locator("#palette button").last
    expect(last).to_be_in_viewport(ratio=1)
    editor.page.get_by_text("Русский").click()
    expect(last).to_have_text("Плоскодонка")
    expect(last).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", [{"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}])
def test_a_finger_selects_several_and_moves_them(editor, player):
    editor.take("several")
    player.stroke([player.screen((2, 18))], [player.screen((16, 34))])
    editor.settle()
    player.snap("editor-phone-several")
    editor.press("Done")
    player.stroke([player.screen((7, 28))], [player.screen((7, 38))])
    editor.settle()
    assert [battle_in(editor)["terrain"][i][key][0][1] for i, key in enumerate(["line", "area"])] == [30.3, 36]
    assert not player.scrolls_sideways()
