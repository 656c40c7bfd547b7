import json
import re
import time

import pytest
from engines import expect
from player import go_away, stop_the_clock
from pypdf import PdfReader
from quick_battles import volleys, with_awkward_names

from powderhorn.laboratory import workers
from powderhorn.laboratory.studies import Study

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "locale": "ru-RU"}


@pytest.fixture
def look(player):
    def check(name):
        assert not player.scrolls_sideways()
        player.snap(f"lab-{name}")

    return check


@pytest.fixture
def held_at_40(monkeypatch):
    """A run waits after its 40th game until it is stopped, and then has all the time that it needs."""
    run = Study.run

    def held(study, players, stop):
        def wait():
            while study.played >= 40 and not stop.wishes:
                time.sleep(0.01)

        run(study, players, stop, wait)

    monkeypatch.setattr(Study, "run", held)
    monkeypatch.setattr(workers, "GRACE", 600.0)


def upload(page, name, text):
    page.locator("#study:not([inert])").wait_for()
    page.locator("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


@pytest.mark.usefixtures("held_at_40")
def test_a_file_is_tried_stopped_watched_and_downloaded(page, address, look, tmp_path):
    page.goto(address)
    page.get_by_role("link", name="Is my scenario fair?").click()
    upload(page, "broken.yaml", "turns: many")
    expect(page.locator("#file-trouble")).to_contain_text("broken.yaml:1:")
    expect(page.locator("[name=scenario]:invalid :checked")).to_have_text("broken.yaml (not opened)")
    look("bad-file")
    page.errors.clear()
    upload(page, "mine.json", json.dumps(with_awkward_names()))
    expect(page.locator("#side-0")).to_have_text("=1+1")
    page.locator("[name=games]").fill("10000")
    look("start")
    page.get_by_role("button", name="Let the bots play").click()
    expect(page.locator("#played")).to_have_text("Games played: 40 of 20000")
    page.reload()
    expect(page.locator("#played")).to_have_text("Games played: 40 of 20000")
    look("progress")
    page.locator("#stop").click()
    expect(page.locator(".stopped")).to_contain_text("Stopped early")
    expect(page.locator(".heats .band-5").first).to_have_attribute("d", re.compile("M"))
    look("results")
    headline = page.locator("h1").inner_text()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the report").click()
    download.value.save_as(tmp_path / "report.html")
    page.locator("[data-watch]").first.click()
    page.wait_for_url("**/replay*")
    expect(page.locator("#position")).to_contain_text("Step 0 of")

    asked = []
    page.on("request", lambda request: page.url.startswith("file:") and asked.append(request.url.partition(":")[0]))
    go_away(page, address)  # so that nothing is still being fetched when the network goes
    page.context.set_offline(True)
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator("h1")).to_have_text(headline)
    expect(page.locator(".heats .band-5").first).to_have_attribute("d", re.compile("M"))
    expect(page.locator(".eyebrow")).to_contain_text("</script><img")
    assert page.locator("#leak").count() == 0
    look("file")
    stop_the_clock(page)
    page.locator(".viewer button").first.click()
    expect(page.locator(".viewer input").first).to_have_value("0")
    page.clock.run_for(450)
    expect(page.locator(".viewer input").first).to_have_value("1")
    page.locator(".viewer button").first.click()
    expect(page.locator(".viewer button").first).to_have_text("Play")
    assert set(asked) <= {"file", "data"}
    page.pdf(path=tmp_path / "report.pdf", format="A4")
    assert 2 <= len(PdfReader(tmp_path / "report.pdf").pages) <= 3


def test_what_was_agreed_is_compared_with_the_battle_as_written(page, address, look):
    page.goto(f"{address}/scenarios/the-ford")
    page.locator("#agreements > summary").click()
    page.locator("#agreements details > summary").first.click()
    page.locator("#agreements").get_by_label("Turns").first.fill("1")
    page.locator("#to-lab").click()
    expect(page.locator("[name=scenario] :checked")).to_have_text("The ford, as agreed")
    page.get_by_label("Does a change matter?").check()
    page.locator("[name=other]").select_option("the-ford")
    page.locator("[name=games]").fill("2")
    page.get_by_role("button", name="Let the bots play").click()
    page.locator(".shifts").wait_for()
    assert [len(chart.locator("rect").all()) for chart in page.locator(".lengths").all()] == [1, 6]
    look("compared")


@pytest.mark.parametrize("screen", [PHONE])
@pytest.mark.every_engine
def test_a_sweep_on_a_russian_phone(page, address, look):
    page.goto(f"{address}/lab?question=sweep")
    upload(page, "mine.json", json.dumps(volleys()))
    expect(page.locator("[name=setting]")).to_have_value("line.figures")
    page.locator("[name=values]").fill("1, 3, 9")
    page.locator("[name=games]").fill("15")
    look("phone-start")
    page.locator(".start .primary").click()
    expect(page.locator("h1")).to_contain_text("Ближе всего к равновесию")
    expect(page.locator(".results .chosen th").first).to_contain_text("3")
    look("phone-results")
    page.locator("a[href*='question=sweep']").click()
    expect(page.locator("[name=values]")).to_have_value("1, 3, 9")
    expect(page.locator("[name=games]")).to_have_value("15")


def test_the_form_survives_a_change_of_language(page, address):
    page.goto(f"{address}/lab?question=sweep")
    upload(page, "mine.json", json.dumps(volleys()))
    expect(page.locator("[name=setting]")).to_have_value("line.figures")
    page.locator("[name=setting]").select_option("turns")
    page.locator("[name=values]").fill("2..4")
    page.get_by_role("link", name="Русский").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator("[name=scenario] :checked")).to_have_text("mine.json")
    expect(page.locator("[name=setting]")).to_have_value("turns")
    expect(page.locator("[name=values]")).to_have_value("2..4")
