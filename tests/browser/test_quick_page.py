"""The quick battle's page, as a player uses it."""

from playwright.sync_api import expect

from powderhorn.api import load_scenario, quick_battle


def test_a_shared_battle_is_shown_changed_downloaded_and_played(page, address, player):
    name = quick_battle("oak", 150, ["native", "french"])["name"]["en"]
    page.goto(f"{address}/quick?seed=oak&points=150&nations=native,french")
    title = page.locator("#story h2")
    expect(title).to_have_text(name)
    expect(page.get_by_label("First side")).to_have_value("native")
    player.snap("quick")

    page.get_by_role("button", name="Another").click()
    page.wait_for_url(lambda url: "seed=oak" not in url and url.endswith("points=150&nations=native,french"))
    page.go_back()
    expect(page.get_by_label("Seed of the battle")).to_have_value("oak")

    page.get_by_label("Points a side").fill("5")
    page.keyboard.press("Enter")
    expect(page.locator("#trouble")).to_contain_text("from 100 to 1000 points")
    page.errors[:] = [error for error in page.errors if "400" not in error]
    page.go_back()
    expect(title).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert load_scenario(download.value.path()).texts["name"]["en"] == name
    page.get_by_role("button", name="Play this battle").click()
    expect(page.locator("label.side")).to_have_count(2)
    page.get_by_role("button", name="Begin the battle").click()
    page.wait_for_url("**/games/*")
    assert len(page.request.get(f"{address}/api/drafts").json()) == 1


def test_the_options_are_in_the_address_and_the_battle(page, address, player):
    page.goto(f"{address}/quick?seed=oak&points=150&nations=native,french")
    expect(page.locator("#story h2")).to_be_visible()
    expect(page.locator("#options :checked")).to_have_count(0)
    page.get_by_label("The full game").check()
    page.wait_for_url("**&options=full_game")
    expect(page.locator("#story h2")).to_contain_text("cross purposes")
    expect(page.locator("#options :checked")).to_have_count(7)
    player.snap("quick-full-game")

    page.get_by_label("Event cards go into the deck").uncheck()
    page.wait_for_url(lambda url: "side_plots,talents,random_weather" in url)
    page.goto(page.url)
    expect(page.locator("#options :checked")).to_have_count(5)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    options = load_scenario(download.value.path()).book.options
    assert (options.side_plots, options.events) == (True, False)


def test_each_sides_objective_is_chosen_and_a_clash_can_be_mended(page, address, player):
    page.goto(f"{address}/quick?seed=oak&points=150&nations=native,french")
    expect(page.locator("#story h2")).to_be_visible()
    first, second = page.get_by_label("Objective of the first"), page.get_by_label("Objective of the second")
    second.select_option("raid")
    page.wait_for_url("**&objectives=any,raid")
    expect(page.locator("#sides .side b").last).to_contain_text("Destroy")
    player.snap("quick-objectives")

    first.select_option("pillage")
    page.wait_for_url("**&objectives=pillage,raid")
    page.reload()
    expect(page.locator("#trouble")).to_contain_text("a table has one settlement")
    page.errors[:] = [error for error in page.errors if "400" not in error]
    expect(second).to_have_value("raid")
    expect(page.get_by_label("First side")).to_have_value("native")
    first.select_option("deny")
    expect(page.locator("#sides .side b").first).to_have_text("Keep the enemy from their objective to the end.")
    page.go_back()
    expect(first).to_have_value("pillage")
    expect(page.locator("#trouble")).to_be_visible()
    page.errors[:] = [error for error in page.errors if "400" not in error]
