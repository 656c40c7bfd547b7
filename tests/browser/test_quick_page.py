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
