"""The odds page answers what its form shows, and nothing else."""

import re
from html import unescape
from html.parser import HTMLParser

import pytest
from library_words import foreign_words
from test_companion_http import FOE, US, begin, post, same_dice  # noqa: F401 - a fixture

from powderhorn.api import ask_odds
from powderhorn.formats.questions import FORMS
from powderhorn.wording.odds import worded


class OddsPage(HTMLParser):
    """`form` is what a browser would send, and `numbers` are its number fields, each with its placeholder."""

    def __init__(self, client, query, language="en"):
        super().__init__()
        self.form, self.numbers, self.select = {}, {}, None
        self.text = client.get("/odds", params=query, headers={"Accept-Language": language}).text
        self.feed(self.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self.select = given["name"]
        elif tag == "option" and ("selected" in given or self.select not in self.form):
            self.form[self.select] = given["value"]
        elif tag == "input" and (given["type"] != "checkbox" or "checked" in given):
            self.form[given["name"]] = given["value"]
            if given["type"] == "number":
                self.numbers[given["name"]] = given.get("placeholder")

    def said(self, look):
        return unescape(" ".join(re.findall(f'<p class="{look}"[^>]*>(.*?)</p>', self.text)))


@pytest.mark.parametrize("question", FORMS)
def test_an_empty_number_is_asked_for_unless_it_shows_what_empty_means(client, question):
    first = OddsPage(client, {"question": question})
    assert OddsPage(client, first.form).said("sentence") == first.said("sentence") != ""
    for key, placeholder in first.numbers.items():
        page = OddsPage(client, first.form | {key: ""})
        assert page.form[key] == ""
        assert (bool(page.said("sentence")), "Fill in" in page.said("trouble")) == (bool(placeholder), not placeholder)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("question", FORMS)
def test_a_bad_number_is_named_by_its_label(client, question, language):
    first = OddsPage(client, {"question": question})
    for key in first.numbers:
        for bad in ("-1", "1000000", "zzz"):
            trouble = OddsPage(client, first.form | {key: bad}, language).said("trouble")
            assert (bad in trouble, f"'{key}'" in trouble, foreign_words(trouble, language)) == (True, False, None)


def test_an_address_with_its_own_units_gets_no_range_but_its_own(client):
    page = OddsPage(client, {"shooter": "rangers:6", "target": "regulars:8"})
    assert (page.form["range"], page.said("sentence")) == ("", "")


def test_the_form_shows_what_an_address_spells_otherwise(client):
    page = OddsPage(
        client, {"shooter": "Rangers", "target": "militia:6", "range": '7,5"', "cover": "Light", "officer": "нет"}
    )
    shown = {key: page.form.get(key) for key in ("shooter", "shooter_figures", "range", "cover", "officer")}
    assert shown == {"shooter": "rangers", "shooter_figures": "1", "range": "7.5", "cover": "light", "officer": None}
    asked = ask_odds("shoot", shooter="rangers", target="militia:6", range=7.5, cover="light")
    assert page.said("sentence") == worded(asked)[0]


def test_another_number_of_the_same_shooters_is_compared(client):
    assert re.findall(r"Regulars × (\d+)", OddsPage(client, {"other_figures": "3"}).text) == ["8", "3"]


@pytest.mark.parametrize(
    "query",
    [
        {"range": "90"},
        {"shooter": "civilians:3", "range": "1"},
        {"shooter": "militia:8", "range": "1", "volley": "yes"},
        {"shooter": "regulars:2", "range": "1", "volley": "yes"},
        {"target": "light_infantry:1", "range": "1", "target_line": "yes"},
        {"canister": "yes"},
        {"shooter": "gunners:1", "range": "1", "weapon": "heavy"},
        {"other": "civilians"},
        {"question": "melee", "attacker": "civilians:3"},
    ],
)
def test_a_russian_refusal_has_no_english_name(client, query):
    trouble = OddsPage(client, query, "ru").said("trouble")
    assert (bool(trouble), re.findall("[a-zA-Z]+", trouble)) == (True, [])


def test_a_companions_game_brings_its_units_rules_and_weather(client):
    units = [{"id": "a", "name": "Old hands", "profile": "regulars", "figures": 8, "shoot": 3}]
    sides = [{"id": "red", "units": units}, {"id": "blue", "units": [{"id": "b", "profile": "militia", "figures": 6}]}]
    rules = {"weapons": {"musket": {"range": 30}}}
    path = begin(client, {"scenario": {"sides": sides, "weather": "fog", "house_rules": rules}})
    for unit in "ab":
        post(client, path, step={"kind": "correct", "target": unit, "cause": "figures", "change": -1})
    query = {"companion": path.rpartition("/")[2], "unit": "a"}
    page = OddsPage(client, query | {"range": "28"})
    assert (page.form["shooter_figures"], page.form["target_figures"]) == ("7", "5")
    assert "Old hands × 7" in page.text
    assert "Shoot 3+" in page.text
    assert OddsPage(client, query | {"question": "spot"}).form["weather"] == "fog"
    assert OddsPage(client, query | {"range": "31"}).said("trouble").startswith("B: out of range")


@pytest.mark.parametrize(
    "step",
    [
        {"kind": "shoot", "unit": US, "target": FOE, "weapon": "musket", "inches": 13, "cover": "light", "count": 2},
        {"kind": "shoot", "unit": "unit-2-2", "target": US, "weapon": "gun-1.canister", "inches": 5},
        {"kind": "shoot", "unit": "unit-2-2", "target": US, "weapon": "gun-1.shot", "inches": 30, "cover": "dense"},
        {"kind": "charge", "unit": US, "target": FOE, "count": 3, "facts": ["across"]},
    ],
)
def test_the_odds_of_a_step_need_the_rolls_that_the_step_does(client, step):
    path = begin(client)
    walk = post(client, path, "walk", step=step).json()
    page = OddsPage(client, {"companion": path.rpartition("/")[2], **walk["odds"]})
    needs = [re.search(r"\d+\+", row["text"])[0] for row in walk["rows"][:2]]
    answer = page.text.partition('id="answer"')[2]
    assert re.findall(r"(?<!then )\d+\+", " ".join(re.findall("<p>([^<]*)", answer)))[:2] == needs


@pytest.mark.parametrize("kind", ["bombard", "torch"])
def test_a_building_is_asked_about_as_it_is(client, kind):
    path = begin(client)
    walk = post(client, path, "walk", step={"kind": kind, "unit": US if kind == "torch" else "unit-2-2"}).json()
    form = OddsPage(client, {"companion": path.rpartition("/")[2], **walk["odds"]}).form
    assert (form["building"], form.get("gun") or form["size"]) == ("building-1", "3" if kind == "torch" else "heavy")
