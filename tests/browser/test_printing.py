"""What comes out of the printer."""

import io
import json
import re
from collections import Counter

import pytest
from pypdf import PdfReader

from powderhorn.api import bundled_scenarios, load_scenario
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.rules.turn.deck import full_deck
from powderhorn.rules.turn.deployment import set_out
from powderhorn.wording.terms import text_of

PAPERS = ["A4", "Letter"]


def squeezed(text):
    """Without spaces or hyphens, which depend on where lines break."""
    return re.sub(r"[\s\xad\u2010-]", "", text)


def visit(page, url):
    page.goto(url)
    page.wait_for_selector("[data-ready]")


def printed(page, paper="A4"):
    return [squeezed(leaf.extract_text()) for leaf in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def only(page, *parts):
    for box in page.locator("#parts input").all():
        box.set_checked(box.get_attribute("name") in parts)


def cut_off(page, pages):
    """The sheet's lines and cells that are not on paper."""
    texts = page.locator(".reference :is(p, th, td, h3)").all_text_contents()
    assert len(texts) > 300
    return [text for text in texts if squeezed(text) not in "".join(pages)]


def agreed(**changes):
    return normal_form(load_scenario("watchtower")) | changes


def visit_game(page, address, scenario):
    players = {"british": "human", "french": "human"}
    answer = page.request.post(f"{address}/api/games", data={"scenario": scenario, "players": players}).json()
    assert "id" in answer, answer
    visit(page, f"{address}/games/{answer['id']}/print")
    return answer["id"]


@pytest.mark.parametrize(("screen", "title"), [({}, "Reference sheet"), ({"locale": "ru"}, "Памятка")])
def test_the_sheet_is_two_pages_with_nothing_cut_off(page, address, title):
    page.goto(f"{address}/rules")
    page.get_by_role("link", name=title).click()
    page.wait_for_selector("[data-ready]")
    for paper in PAPERS:
        pages = printed(page, paper)
        assert [squeezed(title) in text for text in pages] == [True, True]
        assert cut_off(page, pages) == []
    page.emulate_media(media="print")
    for columns in page.locator(".columns").all():
        assert columns.evaluate("box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]") == [
            0,
            0,
        ]


def test_a_games_house_rule_and_option_show_on_its_sheet(page, address, player):
    rules = {"weapons": {"musket": {"range": 30}}, "options": {"building_damage": "cumulative"}}
    key = visit_game(page, address, agreed(house_rules=rules))
    only(page, "reference")
    front, back = printed(page, "Letter")
    assert squeezed("Musket 30″ 3+ black powder, reload 1 (6.4); −1 to kill past 15″") in front
    assert squeezed("Weapons › Musket › Range: 30") in back
    assert squeezed("adds up and stays") in back
    assert squeezed("next shot only") not in back

    page.goto(f"{address}/games/{key}")
    player.ready()
    page.get_by_role("button", name="Options").click()
    assert page.get_by_role("link", name="Print").get_attribute("href") == f"/games/{key}/print"


def test_a_sheet_too_long_for_two_pages_runs_on(page, address):
    musket = bundled_tables()["weapons"]["musket"]
    visit_game(page, address, agreed(house_rules={"weapons": {f"fusil_{n}": musket for n in range(90)}}))
    only(page, "reference")
    pages = printed(page, "Letter")
    assert len(pages) > 2
    assert cut_off(page, pages) == []


def test_what_was_just_agreed_is_printed(page, address):
    page.goto(f"{address}/scenarios/watchtower")
    page.get_by_text("Agree on other rules").click()
    page.get_by_text("The game and its options").click()
    page.get_by_label("A primed grenade explodes").select_option(label="after its bearer's next action")
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Print for a real table").click()
    paper = opened.value
    paper.wait_for_selector("[data-ready]")
    assert "explodes: after its bearer's next action." in paper.locator(".reference").last.inner_text()

    paper.evaluate("() => { window.print = () => { window.printed = true; }; }")
    paper.get_by_role("button", name="Print").click()
    assert paper.evaluate("() => window.printed")
    only(paper)
    assert paper.get_by_role("button", name="Print").is_disabled()


@pytest.mark.parametrize(
    "officer", [{"talents": ["tactician"]}, {"talents": ["tactician"], "at": [[9, 9]]}, {"talents": "random"}]
)
def test_a_side_that_may_have_a_tactician_gets_a_second_forward_card(page, address, officer):
    red = {"id": "red", "units": [{"id": "major", "profile": "officer", **officer}]}
    battle = {"sides": [red, {"id": "blue", "units": [{"id": "chief", "profile": "chief"}]}]}
    draft = page.request.post(f"{address}/api/drafts", data={"kind": "battle", "data": battle}).json()["id"]
    visit(page, f"{address}/drafts/{draft}/print")
    cards = [page.locator(f"[data-card='{side} forward 1']").all_inner_texts() for side in (0, 1)]
    assert [["tactician" in text for text in own] for own in cards] == [[False, True], [False]]


@pytest.mark.parametrize("name", ["watchtower", "the-siege"])
def test_the_cards_are_the_deck_with_both_morale_cards(page, address, name):
    state = set_out(load_scenario(name))
    for standing in state.standings:
        standing.morale = True
    deck = [f"{card.side} {card.kind} {card.actions}" for card in full_deck(state)]
    visit(page, f"{address}/scenarios/{name}/print")
    only(page, "cards")
    cards = page.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert Counter(cards) == Counter(deck)
    box = page.locator(".cut").first.bounding_box()
    assert [round(box[length] * 25.4 / 96) for length in ("width", "height")] == [63, 88]
    for paper in PAPERS:
        assert [len(re.findall(r"\(2\.[23]\)", text)) for text in printed(page, paper)] == [
            len(deck[first : first + 9]) for first in range(0, len(deck), 9)
        ]


@pytest.mark.parametrize("paper", PAPERS)
def test_each_briefing_has_a_page_to_itself(page, address, paper):
    scenario = load_scenario("the-siege")
    french, british = (squeezed(text_of(scenario, f"{side.id}.briefing"))[:40] for side in scenario.sides)
    visit(page, f"{address}/scenarios/the-siege/print")
    pages = printed(page, paper)
    assert len(pages) == page.locator(".leaf").count()
    assert [(french in text, british in text) for text in pages] == [(False, False)] * (len(pages) - 2) + [
        (True, False),
        (False, True),
    ]
    only(page, "briefing-2")
    assert printed(page, paper) == pages[-1:]


def test_the_rosters_and_the_measurements(page, address):
    visit(page, f"{address}/scenarios/the-siege/print")
    french = page.locator(".roster").first
    assert [unit.locator(".boxes span").count() for unit in french.locator("tbody").all()] == [4, 3, 8, 8, 1]
    assert page.locator(".roster .marked").all_inner_texts() == ["12", "14"]  # of 24 and of 28
    assert "Heavy gun: 120″, kills on 2+" in french.inner_text()
    only(page, "map")
    chart, measures = printed(page)
    assert squeezed("French. A · x 14–30, y 37–46") in chart
    assert squeezed("11″ × 4″ (11.5, 6.5) (22.5, 6.5) (22.5, 10.5) (11.5, 10.5)") in measures
    assert squeezed("11. Sap · earthwork, dense cover, obstacle 10.3″ long (13, 28.5) (18, 27) (23, 28)") in measures
    assert page.locator("battle-map .tag").count() == 14


def test_a_scenarios_words_are_printed_as_text(page, address):
    name = "<b id='bold'>\"Fort\"</b>"
    visit_game(page, address, agreed(name=name))
    assert page.locator(".orders header span").all_inner_texts() == [name, name]
    assert page.locator("#bold").count() == 0


def test_every_bundled_scenario_prints(page, address):
    for name in bundled_scenarios():
        assert page.request.get(f"{address}/scenarios/{name}/print").status == 200, name


@pytest.mark.parametrize("scenario", ["", "{", json.dumps("watchtower"), json.dumps({"format": 1})])
def test_a_bad_scenario_is_refused(page, address, scenario):
    assert page.request.post(f"{address}/print/agreed", form={"scenario": scenario}).status == 400


def test_a_roster_says_who_carries_which_weapon(page, address):
    scenario = agreed()
    scenario["sides"][0]["units"].append({"id": "mixed", "profile": "rangers", "weapons": {"musket": 3, "rifle": 1}})
    visit_game(page, address, scenario)
    kit = page.locator(".roster").first.locator(".kit").last
    assert re.findall(r"(\w+) \(no\. (.*?)\)", kit.inner_text()) == [("Musket", "1–3"), ("Rifle", "4")]
