import pytest
from playwright.sync_api import expect
from positions import battle, row


def test_the_address_holds_the_question(player, page, address):
    page.goto(f"{address}/odds?shooter=regulars:12&target=militia:6&range=18")
    expect(page.locator(".sentence")).to_contain_text("Losses to expect: 1.00. At least one: 65%")
    page.locator("[name=cover]").select_option("light")
    expect(page.locator(".sentence")).to_contain_text("Losses to expect: 0.50")
    page.locator("[name=other]").select_option("riflemen")
    expect(page.locator(".bands")).to_have_count(2)
    ranges = page.locator(".bands.red td:first-child").all_inner_texts()
    assert ranges == ["0″ – 4″", "over 4″ – under 12″", "12″", "over 12″ – under 24″", "24″"]
    answer = page.locator("#answer").inner_text()
    player.snap("odds")
    page.reload()
    assert page.locator("#answer").inner_text() == answer
    page.locator("[name=range]").fill("30")
    page.keyboard.press("Enter")
    expect(page.locator(".trouble")).to_contain_text("out of range")
    expect(page.locator(".bands")).to_have_count(2)


def test_the_form_keeps_arms_that_only_an_address_can_name(page, address):
    page.goto(f"{address}/odds?question=melee&attacker=dragoons:4:sabre,pistol&defender=regulars:8")
    page.locator("[name=obstacle]").check()
    page.wait_for_url("**obstacle=yes**")
    assert "attacker_with=sabre%2Cpistol" in page.url


@pytest.mark.parametrize("screen", [{"viewport": {"width": 390, "height": 844}, "locale": "ru-RU"}])
def test_every_kind_of_question_is_answered_on_a_phone(player, page, address):
    for question in ("shoot", "melee", "bombard", "burn", "spot"):
        page.goto(f"{address}/odds?question={question}")
        expect(page.locator(".bars").first).to_be_visible()
        assert not player.scrolls_sideways()
        expect(page.locator(".sentence")).to_be_in_viewport()
        page.locator("#question .primary").click()
        page.wait_for_url(lambda url: "&" in url)
        expect(page.locator(".sentence")).to_be_visible()
        player.snap(f"odds-{question}")


def test_the_game_shows_the_same_odds_before_a_shot_and_a_charge(player, page, address):
    player.sit_at(battle(row("own", "marines", [10, 28]), foe=row("foe", "regulars", [8, 26], 8)))
    player.turn_of("own")
    slip = player.point_at("foe")
    player.snap("slip")
    for query in (
        "shooter=marines:4&target=regulars:8&range=1",
        "question=melee&attacker=marines:4&defender=regulars:8",
    ):
        page.goto(f"{address}/odds?{query}")
        assert page.locator(".sentence").inner_text() in slip
