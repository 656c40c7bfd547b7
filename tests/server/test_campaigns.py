import json
import re
from pathlib import Path

import pytest
from linked import cookie
from quick_battles import volleys
from small_war import small_war, small_war_file

from powderhorn.season.campaign.reading import listed_campaigns

STORED = Path(__file__).parents[1] / "formats/stored"
LINE = {side: {f"{side}-captain": 1, f"{side}-line": 7} for side in ("red", "blue")}
RED_WINS = {"winner": "red", "sides": {"red": {"lost": {"red-line": 3}}}}


class War:
    """The small campaign, in which "ann" is the organiser and has red. By a link, "bob" has blue."""

    def __init__(self, client, opponent="links", **more):
        self.client, self.key = client, ""
        made = self.upload(f"/api/campaigns/files?side=red&opponent={opponent}", small_war_file(**more))
        self.key = made.raise_for_status().json()["id"]
        if opponent == "links":
            self.follow("bob", "blue")

    def upload(self, path, file):
        return self.client.post(path, content=file, headers=cookie("ann"))

    def ask(self, who, path, body=None):
        """`~` in a path is the campaign's id."""
        method = "GET" if body is None else "POST"
        return self.client.request(method, path.replace("~", self.key), json=body, headers=cookie(who))

    def follow(self, who, member):
        token = self.ask("ann", "/api/seasons/~/link", {"member": member}).json()["link"].partition("#")[2]
        self.ask(who, "/api/seasons/links", {"token": token}).raise_for_status()

    @property
    def revision(self):
        return self.ask("ann", "/api/seasons/~").json()["revision"]

    def do(self, who, what, **body):
        return self.ask(who, f"/api/campaigns/~/{what}", {"revision": self.revision, **body})

    def send(self, who, side, **more):
        return self.do(who, "musters", **{"side": side, "muster": LINE.get(side), **more})

    def send_suggested(self, side="red"):
        choice = self.do("ann", "suggestions", side=side).raise_for_status().json()
        self.send("ann", side, **choice).raise_for_status()

    def type_result(self, number, result, who="ann", **more):
        return self.ask(who, f"/api/seasons/~/results/battle-{number}", {"result": result, **more})

    def page(self, who="ann", path=""):
        return self.ask(who, f"/seasons/~{path}").raise_for_status().text

    @property
    def file(self):
        return self.ask("ann", "/api/seasons/~/file").json()

    @property
    def red(self):
        return self.file["stages"][-1]["armies"]["red"]

    def reopen(self, file):
        self.key = self.ask("ann", "/api/seasons/files", file).raise_for_status().json()["id"]


def test_nothing_that_the_organiser_or_an_onlooker_is_sent_depends_on_a_hidden_muster(client):
    war, seen = War(client), []
    war.follow("eve", "")
    for who, side in (("ann", "red"), ("bob", "blue")):
        war.send(who, side).raise_for_status()
    war.type_result(1, {"sides": {"blue": {"lost": {"blue-line": 2}}}}).raise_for_status()
    for choice in ({"bought": {"blue-line": 1}}, {"muster": {"blue-captain": 1, "blue-militia": 5}}):
        war.do("bob", "withdrawals", side="blue").raise_for_status()
        war.send("bob", "blue", **choice).raise_for_status()
        paths = [("ann", "/seasons/~"), ("eve", "/seasons/~"), ("ann", "/api/seasons/~/file")]
        paths += [("ann", "/api/campaigns/~/picture"), ("ann", "/seasons/~/sides/1")]
        seen.append([re.sub(r"revision\W+(34;\W+)?\d+", "", war.ask(who, path).text) for who, path in paths])
    assert seen[0] == seen[1]
    assert "Militia of blue (5)" in war.page("bob")
    assert [re.findall(r"Secret of \w+", war.page(who)) for who in ("ann", "bob", "eve")] == [
        ["Secret of red"],
        ["Secret of blue"],
        [],
    ]
    war.send("ann", "red").raise_for_status()
    assert "Militia of blue (5)" in war.page("ann") and "Line of red (7)" in war.page("eve")


def test_only_a_sides_player_acts_for_it(client):
    war = War(client)
    war.follow("ann", "blue")  # she tries the link before she passes it on
    acts = {"musters": {"muster": LINE["blue"]}, "suggestions": {}, "withdrawals": {}}
    for what, body in (acts | {"talents": {"unit": "blue-captain", "talent": "brave"}}).items():
        assert [war.do(who, what, side="blue", **body).status_code for who in ("ann", "stranger")] == [403, 404]
    assert [war.ask(who, "/seasons/~/sides/2").status_code for who in ("ann", "bob")] == [403, 200]
    assert war.ask("bob", "/api/seasons/~/file").status_code == war.do("bob", "sides", sides=[]).status_code == 403
    assert war.do("ann", "sides", sides=["red", "blue"]).status_code == 409


def test_taking_a_side_does_not_show_its_muster(client):
    war = War(client)
    war.send("bob", "blue").raise_for_status()
    war.ask("ann", "/api/seasons/~/link", {"member": "blue", "renew": True}).raise_for_status()
    war.do("ann", "sides", sides=["blue"]).raise_for_status()
    assert "Line of blue (7)" not in war.page() and "The organiser now plays: The blues." in war.page()


def test_at_one_screen_only_a_sides_own_page_has_its_secrets(client):
    war = War(client, "human")
    war.send("ann", "red").raise_for_status()
    pages = [war.page(path=path) for path in ("", "/sides/1", "/sides/2")]
    assert [("Secret of red" in page, "Line of red (7)" in page) for page in pages] == [
        (False, False),
        (True, True),
        (False, False),
    ]


def test_a_game_against_the_computer_gives_its_result_once(client):
    war = War(client, "novice")
    war.send("ann", "red").raise_for_status()
    first, second = (war.ask("ann", "/api/seasons/~/games/battle-1", {"how": "screen"}).json() for _press in range(2))
    game = first["address"]
    assert first == second and f'href="/seasons/{war.key}"' in war.ask("ann", game).text
    resigning = {"kind": "resign", "revision": war.ask("ann", f"/api{game}").json()["revision"]}
    war.ask("ann", f"/api{game}/proposals", resigning).raise_for_status()
    assert all("You lost." in page and "Battle 2: Farm" in page for page in (war.page(), war.page()))
    assert (len(war.file["log"]), war.file["stages"][-1]["armies"]["blue"]["points"]) == (1, 1)


def test_friends_by_links_are_each_seated_at_their_own_side(client):
    war = War(client)
    for who, side in (("ann", "red"), ("bob", "blue")):
        war.send(who, side).raise_for_status()
    for who, side in (("bob", "blue"), ("ann", "red")):
        token = war.ask(who, "/api/seasons/~/games/battle-1", {"how": "links"}).json()["address"].partition("#")[2]
        game = war.ask(who, "/api/seats", {"token": token}).json()["id"]
        assert war.ask(who, f"/api/games/{game}").json()["frame"]["seat"] == side


def as_loaded(war):
    """What ann's page sends with each request."""
    return {"revision": war.revision, "basis": re.findall(r'data-basis="(\w+)"', war.page())[0]}


def test_a_friends_muster_does_not_make_a_page_stale(client):
    war = War(client)
    page = as_loaded(war)
    war.send("bob", "blue").raise_for_status()
    war.do("ann", "suggestions", side="red", **page).raise_for_status()
    assert [war.send("ann", "red", **page).status_code for _press in range(2)] == [200, 409]
    war.type_result(1, RED_WINS).raise_for_status()
    page, talent = as_loaded(war), war.red["units"]["red-captain"]["officer"]["offers"][0]
    war.do("bob", "musters", side="blue", **war.do("bob", "suggestions", side="blue").json()).raise_for_status()
    war.do("ann", "talents", side="red", unit="red-captain", talent=talent, **page).raise_for_status()


def test_a_corrected_result_makes_a_page_stale(client):
    war = War(client)
    for who, side in (("ann", "red"), ("bob", "blue")):
        war.send(who, side).raise_for_status()
    war.type_result(1, {"winner": "red"}).raise_for_status()
    page, replaces = as_loaded(war), re.findall(r'data-replaces="(\w+)"', war.page(path="/results/battle-1"))[0]
    result = {"winner": "red", "sides": {"blue": {"lost": {"blue-line": 2}}}}
    war.type_result(1, result, correction=True, replaces=replaces).raise_for_status()
    assert war.send("ann", "red", **page).status_code == 409


def test_replacements_and_a_muster_are_taken_together_and_once(client):
    war = War(client)
    for who, side in (("ann", "red"), ("bob", "blue")):
        war.send(who, side).raise_for_status()
    war.type_result(1, RED_WINS).raise_for_status()
    before, revision = war.red, war.revision
    assert war.do("ann", "suggestions", side="red").json()["bought"]["red-line"] == 3
    assert "too few are fit" in war.send("ann", "red", bought={"red-line": 1}).json()["error"]
    assert war.send("ann", "red", bought={"nobody": 1}).is_client_error
    assert war.red == before
    presses = [war.send("ann", "red", bought={"red-line": 3}, revision=revision) for _press in range(2)]
    assert [press.status_code for press in presses] == [200, 409]
    war.do("ann", "withdrawals", side="red").raise_for_status()
    war.send("ann", "red", bought={"red-line": 2}).raise_for_status()
    assert (war.red["units"]["red-line"]["fit"], war.red["purse"]) == (7, before["purse"] - 2 * 8)
    talent = war.red["units"]["red-captain"]["officer"]["offers"][0]
    war.do("ann", "withdrawals", side="red").raise_for_status()
    war.do("ann", "talents", side="red", unit="red-captain", talent=talent).raise_for_status()
    assert war.red["units"]["red-captain"]["officer"]["talents"] == [talent]


def test_the_organiser_corrects_the_latest_result_and_the_route_follows(client):
    war = War(client)
    for who, side in (("ann", "red"), ("bob", "blue")):
        war.send(who, side).raise_for_status()
    war.type_result(1, RED_WINS, "bob").raise_for_status()
    assert "The way is open." in war.page() and "correcting it" in war.page()
    assert "correcting it" not in war.page("bob")
    assert war.type_result(1, {"winner": "blue"}, "bob", correction=True).status_code == 403
    war.type_result(1, {"winner": "blue"}, correction=True).raise_for_status()
    assert "Battle 2: Farm" in war.page() and "It had been" in war.page("bob")


@pytest.mark.parametrize("listed", listed_campaigns(), ids=lambda listed: listed.id)
def test_a_bundled_campaign_is_offered_and_played_to_its_end(client, listed):
    war, side = War(client, "scripted"), list(listed.sides)[1]
    assert f"/campaigns?campaign={listed.id}" in war.ask("newcomer", "/").text
    *_least, most = re.findall(r"\d+", re.search('id="length">(.*?)<', war.ask("ann", "/campaigns").text)[1])
    war.key = war.ask("ann", "/api/campaigns", {"campaign": listed.id, "side": side}).raise_for_status().json()["id"]
    fought = 0
    while 'id="ending"' not in war.page():
        assert war.ask("ann", "/api/campaigns/~/picture").json()["frame"]["units"] == []
        war.send_suggested(side)
        war.type_result(fought := fought + 1, {}).raise_for_status()
    assert 1 < fought <= int(most) and war.page().count('class="chapter"') == fought
    assert war.do("ann", "suggestions", side=side).json()["error"] == "The campaign is over."


def test_a_saved_campaign_opens_as_it_was(client):
    war = War(client, "scripted")
    war.send("ann", "red").raise_for_status()
    war.type_result(1, RED_WINS).raise_for_status()
    war.reopen(file := war.file)
    assert "The reds: 1 · The blues: 0" in war.ask("ann", "/").text
    assert war.file == file and "Secret of red" in war.page()


def test_the_stored_sample_opens_and_goes_on(client):
    war = War(client, "human")
    war.reopen(json.loads((STORED / "campaign-1.season.json").read_bytes()))
    assert "Who plays at this screen?" in war.page() and "<b>Line of red:</b> 3 lost." in war.page()
    war.do("ann", "sides", sides=["red", "blue"]).raise_for_status()
    for side in ("red", "blue"):
        war.send_suggested(side)
    assert war.ask("ann", "/api/seasons/~/games/battle-2", {"how": "screen"}).is_success
    war.type_result(2, {"winner": "red"}).raise_for_status()
    assert "The campaign is over. Victory for The reds." in war.page()


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-200],
        lambda text: text.replace('"fit": 8', '"fit": 80'),
        lambda text: text.replace('"at": "ford"', '"at": "moon"'),
        lambda text: text.replace('"turns": 2', '"turns": "many"'),
    ],
)
def test_a_damaged_file_is_refused_and_nothing_is_kept(client, damage):
    war = War(client)
    answer = war.upload("/api/seasons/files?name=war.json", damage(json.dumps(war.file)))
    assert answer.is_client_error and answer.json()["error"]
    assert war.ask("ann", "/").text.count("data-season=") == 1


def test_a_file_at_the_wrong_button_is_told_where_it_belongs(client):
    war = War(client)
    saved, battle = json.dumps(war.file), json.dumps(volleys())
    for path, file, place in [
        ("/api/campaigns/checks", saved, "Open a saved one"),
        ("/api/drafts/files", saved, "Open a saved one"),
        ("/api/records", saved, "Open a saved one"),
        ("/api/campaigns/checks", battle, "Open a battle or a force"),
        ("/api/seasons/files", battle, "Open a battle or a force"),
        ("/api/seasons/files", small_war_file(), "Start a campaign"),
        ("/api/drafts/files", small_war_file(), "page of campaigns"),
    ]:
        assert place in war.upload(path, file).json()["error"]


def test_an_upload_has_all_its_mistakes_told_and_reads_no_other_file(client, tmp_path):
    (other := tmp_path / "other.json").write_text(json.dumps(volleys()), "utf-8")
    file = small_war_file(battles=[str(other), {"scenario": "the-ford", "next": "nowhere"}])
    error = War(client).upload("/api/campaigns/checks?name=mine.json", file).json()["error"]
    assert "other files can't be read from here" in error and "nowhere" in error and "mine.json" in error


def test_a_battle_that_leaves_its_units_to_the_pools_is_shown(client):
    battles = small_war()["battles"]
    for side, top in zip(battles[0]["scenario"]["sides"], (18, 0), strict=True):
        side |= {"units": [], "deploy": [0, top, 24, 6]}
    war = War(client, "scripted", battles=battles)
    assert "Battle 1: Ford" in war.page() and war.ask("ann", "/api/campaigns/~/picture").is_success


def test_a_goals_number_of_figures_is_not_told_until_the_musters_settle_it(client):
    war = War(client, "scripted")
    assert "Engagement" in war.page() and "out of action" not in war.page()
    war.send("ann", "red").raise_for_status()
    assert "out of action" in war.page()


def test_a_crowded_map_is_drawn_without_its_woods(client):
    line = [[n % 2 * 100, n * 0.35] for n in range(200)]
    places = [{"id": f"place-{n}", "at": at} for n, at in enumerate(line)]
    page = War(client, map={"places": places, "rivers": [{"name": "Brook", "line": line}] * 20}).page()
    assert (page.count('href="#map-place"'), page.count(">Brook<"), page.count('href="#map-pine"')) == (200, 20, 0)


def test_names_stay_text(client):
    name, data = "</text><b id=leak>", small_war()
    data["sides"][0] |= {"name": name, "briefing": name}
    for unit in data["sides"][0]["pool"]:
        unit["name"] = name
    data["battles"][0] |= {"name": name, "at": "ford"}
    chart = {"places": [{"id": "ford", "name": name, "at": [0, 0]}], "size": [1, 900]}
    war = War(client, "human", **data | {"name": name, "map": chart})
    for side in ("red", "blue"):
        war.send("ann", side).raise_for_status()
    pages = [war.page()]
    war.type_result(1, RED_WINS).raise_for_status()
    for page in [*pages, war.page(path="/sides/1"), war.ask("ann", "/").text]:
        assert "&lt;b id=leak&gt;" in page and "<b id=leak" not in page


def test_a_goals_fixed_number_of_figures_is_told_before_the_musters(client):
    war = War(client, "scripted", battles=[{"scenario": "river-post", "allowance": 120}])
    assert re.search(r'Objective <small></small><small class="task">[^<]*\b5\b', war.page())


@pytest.mark.parametrize(
    ("back", "wounded", "words"),
    [(4, 3, "Otherwise, on 3 or more"), (5, 6, "at once, and on less"), (7, 3, "On 3 or more"), (7, 7, "no figure")],
)
def test_only_the_dice_that_can_bring_a_figure_back_are_told(client, back, wounded, words):
    assert words in War(client, "scripted", rules={"back": back, "wounded": wounded}).page()
