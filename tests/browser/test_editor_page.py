"""The table editor, used as a game master uses it."""

import re

import pytest
from engines import expect
from game_master import Editor, photograph
from hypothesis import given, settings
from hypothesis import strategies as st
from typed_battles import QUICK, battle_files, meaning

from powderhorn.formats.scenario.loading import BUNDLED, load_scenario

PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True, "locale": "ru-RU"}


@pytest.fixture
def editor(player):
    return Editor(player)


def draw_the_farm(editor):
    editor.take("terrain woods")
    editor.drag((2, 12), (10, 10), (14, 16), (11, 24), (3, 23), (3, 9), (6, 13))  # past where it began
    editor.take("terrain crops")
    editor.drag((32, 14), (42, 22))
    editor.take("terrain road")
    editor.click((24, 48), (24, 34), (30, 28), (48, 28))
    editor.keys("Enter")
    editor.take("terrain fence")
    editor.click((17, 12), (17, 26), (30, 26), (30, 12), (17, 12))
    editor.take("building")
    editor.hold((19, 15), (28, 20))
    expect(editor.page.locator("#measures")).to_have_text("9″ × 5″ · size 2 · sections: 2")
    editor.page.mouse.up()
    editor.settle()
    editor.type("Name", "Farmhouse")
    editor.take("opening door")
    editor.click((23, 20.3))
    editor.take("opening window")
    editor.click((18.8, 17), (26, 20.2))
    editor.take("stairs")
    editor.click((27, 16))


def build_a_force(page, nation, name, units):
    """In the force builder, which opens in a tab of its own."""
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Build a force from a nation's list").click()
    builder = popup.value
    builder.locator(f"[data-nation={nation}]").click()
    builder.get_by_label("The force's name").fill(name)
    for count, unit in enumerate(units, 1):
        builder.locator("#list button", has_text=unit).first.click()
        expect(builder.locator(".unit")).to_have_count(count)
    expect(builder.locator("#saved")).to_have_text("Saved")
    builder.close()


@pytest.mark.every_engine
def test_a_farm_is_drawn_manned_saved_reloaded_and_played(editor, player):
    page = editor.page
    draw_the_farm(editor)
    editor.press("Battle")
    editor.type("Turns", "1")
    editor.press("Forces")
    build_a_force(page, "british", "Rogers' party", ["Ranger officer", "Rangers"])
    build_a_force(page, "french", "The farm's guard", ["Militia"])
    for side, force in enumerate(["Rogers' party", "The farm's guard"]):
        editor.press("Use a saved force", f"[data-side='{side}']")
        page.locator(".force-picker button", has_text=force).click()
        expect(page.locator(f"[data-side='{side}'] .unit")).to_have_count(2 - side)
    editor.choose("Objective", "raid", "[data-side='0']")
    editor.choose("Objective", "deny", "[data-side='1']")
    editor.press("Play it")
    expect(page.locator("#trouble")).to_contain_text("A raid needs torches")
    editor.press("Rangers")
    page.get_by_label("Carries torches").check()
    expect(page.locator("#remarks h2")).to_have_text("Ready to play")
    before = editor.saved()

    page.reload()
    editor.settle()
    assert editor.saved() == before
    expect(page.locator("battle-map [data-piece]")).to_have_count(4)
    player.snap("editor-farm")
    page.get_by_role("button", name="Play it").click()
    page.locator("input[value=british]").check()
    page.locator("[name=opponent]").select_option("scripted")
    player.tap_on("#start .primary")
    player.ready()
    scene = player.game()["scene"]
    assert [piece["kind"] for piece in scene["pieces"]] == ["woods", "crops", "road", "fence"]
    (house,) = scene["buildings"]
    assert (house["name"], house["levels"], house["stairs"], len(house["openings"])) == ("Farmhouse", 2, [27, 16], 3)
    player.press("#deploy-for-me")
    expect(page.locator("#turn")).to_contain_text("Turn 1")
    rangers = next(key for key, unit in scene["units"].items() if unit["torches"])
    player.turn_of(rangers)
    player.drag(rangers, (24, 30))
    assert min(figure["at"][1] for figure in player.unit(rangers)["figures"]) < 40
    while not page.locator("dialog[open]").count():
        player.press("#end-card" if page.locator("#end-card").count() else "#stand-fast")
    expect(page.locator("dialog")).to_contain_text("Victory for")


@pytest.mark.every_engine
def test_a_door_stays_in_its_wall_and_every_step_can_be_undone(editor, player):
    expect(editor.page.locator("#remarks h2")).to_have_text("Next steps")
    player.snap("editor-new")
    editor.keys("b")
    editor.drag((10, 10), (16, 14))
    editor.keys("d")
    editor.click((13, 14.4))
    editor.keys("Escape")
    editor.drag((12, 12), (22, 22))
    editor.drag((26, 24), (32, 26))
    editor.keys(*"rrrrrr")
    (house,) = editor.saved()["buildings"]
    assert (house["rect"], house["turn"]) == ([20, 20, 12, 6], 90)
    assert house["openings"] == [{"kind": "door", "at": [26, 26]}]

    editor.keys("Control+d", *["ArrowLeft"] * 16)
    expect(editor.page.locator("battle-map .fault.problem")).to_have_count(1)
    editor.keys("Escape")
    editor.page.locator("#remarks .problem", has_text="overlaps").click()
    expect(editor.page.locator("#panel h2")).to_have_text("Building 2")
    player.snap("editor-problem")
    editor.keys("Delete")
    expect(editor.page.locator("battle-map .fault")).to_have_count(0)
    editor.keys(*["Control+z"] * 26)
    assert editor.saved()["buildings"][0]["rect"] == [10, 10, 6, 4]
    editor.keys("Control+y")
    assert editor.saved()["buildings"][0]["rect"] == [20, 20, 6, 4]


def test_a_drag_is_drawn_with_no_answer_from_the_server(editor):
    editor.take("terrain woods")
    editor.drag((10, 10), (20, 20))
    held = []
    editor.page.route("**/api/editor/**", lambda route: held.append(route))
    editor.hold((20, 20), (26, 24))
    expect(editor.page.locator("battle-map .area.woods")).to_have_attribute("d", "M10 10L20 10L26 24L10 20z")
    assert held == []


def test_a_river_fort_with_a_house_rule_is_drawn_and_sighted(editor, player):
    page = editor.page
    editor.take("terrain water")
    editor.drag((0, 30), (48, 30))
    editor.take("boat bateau")
    editor.drag((10, 30), (16, 30))
    editor.take("gun swivel")
    editor.click((10, 30))
    editor.take("terrain palisade")
    editor.drag((20, 20), (34, 20))
    editor.take("opening door")
    editor.click((27, 20.5))
    page.get_by_label("Starts open").uncheck()

    editor.press("Battle")
    page.get_by_text("entries of your own").click()
    page.locator("details[data-key=terrain] > summary").click()
    page.get_by_label("Name of a new one").fill("Hedge")
    editor.press("Add")
    player.snap("editor-battle")
    editor.take("terrain hedge")
    editor.drag((4, 16), (14, 16))

    editor.press("Forces")
    editor.choose("Add a unit…", "marines", "[data-side='0']")
    editor.choose("Starts", "aboard")
    editor.choose("Objective", "any", "[data-side='0']")
    editor.choose("Objective", "breakthrough", "[data-side='0']")
    editor.choose("Add a unit…", "militia", "[data-side='1']")
    editor.press("Place it on the map")
    editor.drag((22, 17), (32, 17))
    expect(page.locator("#remarks h2")).to_have_text("Ready to play")
    player.snap("editor-forces")
    battle = load_scenario(editor.saved())
    assert [piece.kind for piece in battle.table.pieces] == ["water", "palisade", "hedge"]
    assert (battle.guns[0].boat, battle.boats[0].facing, battle.shut) == (0, 90, {0})
    assert [part.objective for part in battle.sides[0].goals[0].condition.parts] == ["engagement", "breakthrough"]
    assert (battle.units[0].aboard, battle.units[1].at[-1]) == (0, (32, 17))

    editor.take("sight")
    editor.drag((27, 25), (27, 14))
    expect(page.locator("#sighted")).to_contain_text("No line of sight")
    editor.drag((9, 24), (9, 15))
    expect(page.locator("#sighted")).to_contain_text("In sight, with light cover")
    expect(page.locator("battle-map .unseen")).to_be_attached()
    player.snap("editor-sight")


@pytest.mark.every_engine
def test_a_file_keeps_all_that_was_not_touched(editor, player):
    page, original = editor.page, BUNDLED / "river-post.yaml"
    page.locator("#file").set_input_files(original)
    page.wait_for_url("**/editor/*")
    editor.settle()
    before = editor.saved()
    editor.click((31, 10))
    editor.type("Name (en)", "Magazine")
    editor.type("Id in the file", "magazine")
    player.snap("editor-building")
    with page.expect_download() as download:
        editor.press("Download")
    before["buildings"][0] |= {"id": "magazine", "name": {"en": "Magazine", "ru": "Склад"}}
    before["sides"][0]["objective"]["all"][0]["buildings"] = ["magazine"]
    assert load_scenario(download.value.path()).source == load_scenario(before).source

    for way in ["Print", "Simulate"]:
        page.get_by_role("button", name=way).click()
        page.wait_for_url(re.compile("/print|/lab"))
        expect(page.locator("body")).to_contain_text("The river post")
        page.go_back()
        editor.settle()


def test_a_photo_is_fitted_and_kept_with_its_battle(editor, player, tmp_path):
    page = editor.page
    editor.press("Photo")
    page.locator("#photo-file").set_input_files(photograph(tmp_path / "table.png"))
    page.get_by_role("button", name="NW").locator("circle").drag_to(
        page.locator("#fitting image"), target_position={"x": 200, "y": 90}, force=True
    )
    editor.press("North is another edge")
    player.snap("editor-fitting")
    editor.press("Lay it under the map")
    page.get_by_label("Opacity").wait_for()
    page.reload()
    expect(page.locator("#photo")).to_have_attribute("href", re.compile("^blob:"))
    reds = page.evaluate("""async () => {
        const pen = new OffscreenCanvas(2, 2).getContext("2d"), image = document.getElementById("photo");
        await image.decode();
        pen.drawImage(image, 0, 0, 2, 2);
        return [0, 4, 8, 12].map((i) => pen.getImageData(0, 0, 2, 2).data[i] > 200);
    }""")
    assert reds == [True, True, False, False]  # the photo's right is now the north
    player.snap("editor-photo")


@pytest.mark.parametrize("screen", [PHONE])
def test_a_finger_draws_and_moves_a_building(editor, player):
    def stroke(start, end):
        player.stroke([player.screen(start)], [player.screen(end)])
        editor.settle()

    player.snap("editor-phone-new")
    editor.take("building")
    stroke((10, 12), (26, 24))
    stroke((18, 18), (28, 22))
    editor.take("opening door")
    editor.page.touchscreen.tap(*player.screen((28, 28.5)))
    editor.settle()
    (house,) = editor.saved()["buildings"]
    assert (house["rect"], house["openings"]) == ([20, 16, 16, 12], [{"kind": "door", "at": [28, 28]}])
    assert not player.scrolls_sideways()
    player.snap("editor-phone")


GARRISON = """
buildings: [{id: mill, rect: [20, 20, 8, 8]}]
guns: [{id: swivel, kind: swivel, at: [26, 26]}]
sides:
  - {id: red, units: [{id: file, profile: regulars, figures: 2, row: [[22, 26], [24, 26]]}]}
  - {id: blue, units: [{id: watch, profile: militia, at: [[22, 22], [18, 22]]}]}
"""


def test_a_building_takes_its_garrison_along_but_its_twin_does_not(editor):
    editor.upload(GARRISON)
    editor.drag((25, 23), (35, 23))
    editor.keys(*"rrrrrr", "Control+d")
    battle = editor.saved()
    file, watch = (side["units"][0] for side in battle["sides"])
    places = [*file["row"], *watch["at"], battle["guns"][0]["at"]]
    assert places == [pytest.approx(at, abs=0.005) for at in [[32, 22], [32, 24], [36, 22], [18, 22], [32, 26]]]


def test_a_step_can_be_undone_after_coming_back_from_play(editor):
    editor.upload(GARRISON)
    editor.drag((25, 23), (35, 23))
    editor.page.get_by_role("button", name="Play it").click()
    editor.page.wait_for_url("**/play")
    editor.page.locator("#start .primary").wait_for()
    editor.page.go_back()
    editor.settle()
    editor.press("Undo")
    assert meaning(editor.download()) == meaning(GARRISON)


@settings(QUICK, max_examples=3)
@given(text=battle_files(), turns=st.integers(17, 30))
def test_any_battle_means_the_same_after_the_editor_has_had_it(editor, text, turns):
    editor.upload(text)
    for tab in ["Forces", "Battle"]:
        editor.press(tab)
    editor.type("Turns", str(turns))
    editor.page.locator("battle-map").focus()
    editor.keys("[", "ArrowLeft", "r", "Control+d", "Delete")
    while editor.page.evaluate("import('/static/editor/draft/store.js').then(({ store }) => store.past.length)") > 1:
        editor.keys("Control+z")
    assert meaning(editor.download()) == {**meaning(text), "turns": turns}


UNMEANT = """
terrain:
  - {kind: water, line: [[0, 24], [48, 24]], width: 4}
  - {kind: water, line: [[47, 0], [47, 48]], width: 2}
  - {kind: palisade, line: [[4, 30], [12, 30], [12, 36], [4, 36], [4, 30]]}
buildings: [{id: mill, rect: [20, 10, 6, 4]}, {id: barn, rect: [30, 30, 6, 4]}]
guns: [{id: swivel, kind: swivel, at: [8, 33]}]
sides:
  - id: british
    objective: {kind: raid, buildings: [mill]}
    units:
      - {id: rangers, profile: rangers, figures: 4, gear: [torches], move: 60}
      - {id: guard, profile: militia, at: [[32, 32], [34, 32]]}
      - {id: relief, profile: militia, figures: 4, reserve: {edge: east}}
  - {id: french, objective: deny, units: [{id: watch, profile: militia, figures: 4}]}
"""


def test_what_cannot_be_meant_is_marked_where_it_is_until_it_is_mended(editor, player):
    page = editor.page
    editor.upload(UNMEANT)
    warnings = page.locator("#remarks .warning")
    expect(warnings).to_contain_text(["is 60", "no way out of", "never come on", "can reach it", "can't raid"])
    expect(page.locator("battle-map .pin.warning")).to_have_count(5)
    expect(page.locator("#remarks h2")).to_have_text("Ready to play")
    player.snap("editor-warnings")
    editor.take("opening door")
    editor.click((33, 34.2))
    editor.take("terrain bridge")
    editor.drag((24, 20), (24, 28))
    expect(warnings).to_have_text([re.compile(text) for text in ["is 60", "never come on", "can reach it"]])
    warnings.last.click()
    expect(page.locator("#panel h2")).to_have_text("Swivel")


def test_every_objective_that_the_server_offers_can_be_chosen(editor):
    """A key of an objective that the editor has no row for is a console error, which fails this."""
    side = editor.page.locator("[data-side='0']")
    editor.press("Forces")
    kinds = side.get_by_label("Objective", exact=True).locator("option").evaluate_all("all => all.map(o => o.value)")
    assert {"raid", "breakthrough", "any"} < set(kinds)
    for kind in kinds:
        editor.choose("Objective", kind, "[data-side='0']")
        assert side.get_by_label("Objective", exact=True).last.input_value() in (kind, "deny")
        expect(side.locator("input:invalid")).to_have_count(0)


def test_upgrades_and_mixed_weapons_are_kept_and_changed(editor, page):
    editor.upload(
        """sides:
  - id: red
    units: [{id: lads, profile: rangers, weapons: {musket: 5, rifle: 1}, upgrades: [Elite], row: [[9, 40], [16, 40]]}]
  - {id: blue, units: [{id: foe, profile: ranger officer}]}"""
    )
    editor.click((9, 40))
    page.locator("#panel summary", has_text="Upgrades").click()
    page.get_by_label("Torches (+1)").check()
    editor.settle()
    page.locator("#panel summary", has_text="Mixed weapons").click()
    editor.press("Arm some figures differently")
    expect(page.locator(".contingent")).to_have_count(2)
    editor.player.snap("editor-mixed")
    lads = meaning(editor.download())["sides"][0]["units"][0]
    assert (lads["points"], lads["gear"]) == (11, ["torches"])
    assert [(each["weapons"], each["points"]) for each in lads["mixed"]] == [(["rifle"], 15), (["rifle"], 15)]
