import pytest
from engines import expect


def unfold(page, *keys):
    scope = page.locator("#agreements")
    scope.evaluate("(details) => { details.open = true; }")
    for key in keys:
        scope = scope.locator(f"> details[data-key='{key}']")
        if scope.get_attribute("open") is None:
            scope.locator("> summary").click()
        scope.locator("> :not(summary)").first.wait_for()
    return scope


def change(page, scope, key, value):
    control = scope.locator(f"> .field[data-key={key}] :is(input, select)").first
    with page.expect_response("**/api/setups"):
        if isinstance(value, str):
            control.select_option(value)
        else:
            control.fill(str(value))
            control.press("Tab")


@pytest.mark.every_engine
def test_what_players_agree_is_what_is_played(player, page, address):
    page.goto(address)
    expect(page.locator(".battles .sheet")).to_have_count(page.locator(".battles li").count())
    player.snap("home")
    page.goto(f"{address}/scenarios/watchtower")
    change(page, unfold(page, "game"), "one_use", "unit")
    change(page, unfold(page, "game"), "grenade_blast", "through_walls")
    change(page, unfold(page, "pieces", "piece-0"), "cover", "heavy")
    change(page, unfold(page, "houses", "tower", "rules"), "actions_per_size", 5)
    weapons = unfold(page, "tables", "weapons")
    weapons.get_by_label("Name of a new one").fill("Wall piece")
    weapons.get_by_role("button", name="Add").click()
    change(page, unfold(page, "tables", "weapons", "wall_piece"), "range", 37)
    with page.expect_response("**/api/setups"):
        unfold(page, "units", "lads", "columns").get_by_label("wall piece", exact=True).check()
    player.snap("agreements")
    page.get_by_role("button", name="Begin the battle").click()
    player.ready()

    scene = player.game()["scene"]
    assert scene["pieces"][0]["cover"] == "heavy"
    assert next(building["lightsAt"] for building in scene["buildings"] if building["id"] == "tower") == 10
    assert "wall piece 37″" in scene["units"]["lads"]["kit"]
    page.goto(f"{page.url}/rules#6.3")
    expect(page.locator("article")).to_contain_text("37″")
    player.snap("rules")


def test_a_wrong_number_is_named_and_can_be_put_right(page, address):
    page.goto(f"{address}/scenarios/watchtower")
    musket = unfold(page, "tables", "weapons", "musket")
    change(page, musket, "range", -3)
    expect(page.locator("#trouble")).to_contain_text("'range' must be from 0")
    assert "400" in page.errors.pop()
    change(page, musket, "range", 18)
    expect(page.locator("#trouble")).to_be_hidden()
