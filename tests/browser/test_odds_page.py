import pytest
from engines import expect
from positions import battle, row
from thumbs import faults_on_a_phone, phone


@pytest.mark.every_engine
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


@pytest.mark.parametrize("screen", [phone(320, "en-GB"), phone(320, "ru-RU")], ids=["en", "ru"])
def test_every_kind_of_question_is_answered_on_a_phone(player, page, address):
    for question in ("shoot", "melee", "bombard", "burn", "spot"):
        page.goto(f"{address}/odds?question={question}")
        expect(page.locator(".bars").first).to_be_visible()
        assert faults_on_a_phone(page) == []
        expect(page.locator(".sentence")).to_be_in_viewport()
        page.locator("#question .primary").click()
        page.wait_for_url(lambda url: "&" in url)
        expect(page.locator(".sentence")).to_be_visible()
        player.snap(f"odds-{question}-{page.locator('html').get_attribute('lang')}")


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


def test_an_empty_field_is_asked_for_and_not_guessed(page, address):
    page.goto(f"{address}/odds")
    page.locator("[name=range]").fill("")
    for _visit in range(2):
        expect(page.locator(".trouble")).to_have_text("Fill in “Range, in inches”.")
        expect(page.locator(".sentence")).to_have_count(0)
        expect(page.locator(".bands")).to_have_count(1)
        page.reload()
    page.locator("[name=range]").fill("12")
    expect(page.locator(".sentence")).to_be_visible()


def test_an_old_answer_does_not_outlast_the_server(page, address):
    page.goto(f"{address}/odds")
    page.route("**/odds?*", lambda route: route.fulfill(body=""))
    page.locator("[name=cover]").select_option("light")
    expect(page.locator("#answer")).to_have_text(
        "Powderhorn does not answer. Check the connection, and that it is running."
    )


@pytest.mark.parametrize("screen", [{"locale": "ru-RU"}])
def test_a_browsers_complaint_about_a_field_is_ours_and_passes(page, address):
    page.goto(f"{address}/lab")
    games = page.locator("#study:not([inert]) [name=games]")
    complaint = "(field) => (field.reportValidity(), field.validationMessage)"
    for typed, said in {"0": "Не меньше 1.", "": "Заполните это поле.", "1.5": "Введите целое число.", "8": ""}.items():
        games.fill(typed)
        assert games.evaluate(complaint) == said
