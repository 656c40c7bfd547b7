"""Goals, triggers, places and objects, made in the editor as a game master makes them."""

from pathlib import Path

import pytest
from game_master import Editor
from playwright.sync_api import expect
from typed_battles import meaning

from powderhorn.formats.scenario.loading import load_scenario
from powderhorn.model.goals.conditions import COUNTS, EFFECTS, JOINTS, TESTS
from powderhorn.wording.language import catalogue

CLUBS = Path(__file__).parent.parent / "clubs"
CONDITION, EFFECT = (f""".clause[data-key='["triggers",0,"{key}"]']""" for key in ("if", "then"))
BANDS = """
buildings: [{id: mill, rect: [30, 20, 4, 4]}]
sides:
  - {id: british, units: [{id: major, profile: officer}, {id: line, profile: regulars, figures: 8},
                          {id: rangers, profile: rangers, figures: 6}]}
  - {id: french, units: [{id: canadians, profile: canadians, figures: 8}]}
"""
WRITTEN = """async (key) => {
  const { store } = await import(new URL("draft/store.js", document.querySelector("script[src*='editor/main']").src));
  if (store.sketch.scene.sides[0].id !== "british") throw new Error("The server could not read the sentence");
  return Object.keys(store.data.triggers[0][key]);
}"""


class Author(Editor):
    """Knows each control by its English label, whatever the page's language."""

    def __init__(self, player):
        super().__init__(player)
        self.words = catalogue(self.page.locator("html").get_attribute("lang"))

    def say(self, english):
        return self.words.get(english, english)

    def press(self, name, within="body"):
        super().press(self.say(name), within)

    def last(self, label, within="#panel"):
        part, colon, _nothing = label.partition(": add another")
        text = self.say("{part}: add another").format(part=self.say(part)) if colon else self.say(label)
        return self.page.locator(within).get_by_label(text, exact=True).last

    def pick(self, label, line, within="#panel"):
        self.last(label, within).select_option(label=self.say(line))
        self.settle()

    def choose(self, label, value, within="#panel"):
        self.last(label, within).select_option(value)
        self.settle()

    def type(self, label, value, within="#panel"):
        self.last(label, within).fill(value)
        self.keys("Tab")

    def tick(self, label, within="#panel"):
        self.last(label, within).check()
        self.settle()

    def is_ready(self):
        expect(self.page.locator("#remarks")).to_have_attribute("data-state", "ready")


@pytest.fixture
def author(player):
    return Author(player)


def muster(author):
    author.press("Forces")
    for side, profile, start in [
        (0, "officer", ""),
        (0, "militia", ""),
        (0, "militia", ""),
        (0, "rangers", "called"),
        (1, "canadians", ""),
    ]:
        author.choose("Add a unit…", profile, f"[data-side='{side}']")
        if start:
            author.choose("Starts", start)
        if profile == "officer":
            author.choose("Side plot", "random")
            author.choose("Chosen talent", "brave")
            author.player.snap(f"editor-officer-{author.say('Camp')}")
    author.page.locator("[data-side='0'] summary", has_text=author.say("Its edge and deployment zone")).click()
    author.choose("Deploys in", "place", "[data-side='0']")


def add_group(author, name, first, *others):
    author.press("Add a group")
    author.type("The group's name", name, "#groups")
    author.choose("Members", first, "#groups")
    for member in others:
        author.choose("Members: add another", member, "#groups")


@pytest.mark.parametrize("screen", [{}, {"locale": "ru-RU"}])
def test_the_timber_camp_is_built_from_a_blank_table(author, player):
    relief, garrison, british, french = (
        author.say("Relief"),
        author.say("Garrison"),
        *(f"[data-side='{i}']" for i in "01"),
    )
    author.take("circle")
    author.drag((24, 24), (32, 24))
    author.type("Name", author.say("Camp"))
    player.snap(f"editor-place-{relief}")
    author.take("stretch")
    author.drag((47, 20), (47.5, 28))
    muster(author)
    author.press("Goals")
    add_group(author, garrison, "militia", "militia-2")
    add_group(author, relief, "rangers")

    author.pick("Add a goal…", "A goal of your own", british)
    expect(author.page.locator(f"{british} .clause .remark")).to_have_text(
        author.say("Something is still to be chosen here.")
    )
    player.snap(f"editor-blank-goal-{relief}")
    author.type("Name", author.say("Hold until relieved"), british)
    author.type("Points", "3", british)
    author.pick("What is counted", "Relief", british)
    author.pick("Where", "Camp", british)
    author.pick("More words", "and also…", british)
    author.pick("Condition", "are alive", british)
    author.pick("What is counted", "Garrison", british)
    author.tick("Ends the game", british)
    author.pick("Add a goal…", "A goal of your own", french)
    author.pick("Condition", "are lost", french)
    author.pick("What is counted", "Garrison", french)
    author.pick("How many", "all", french)
    author.page.locator(british).evaluate("side => side.scrollIntoView()")
    player.snap(f"editor-goals-{relief}")

    author.pick("Add a trigger…", "A trigger of your own")
    author.pick("Condition", "a roll succeeds on", "#triggers")
    author.pick("More words", "changing from turn to turn", CONDITION)
    author.type("From turn", "3")
    author.type("The roll needed", "5")
    author.press("Add a later turn")
    author.pick("bring on", "Relief")
    author.pick("More words", author.say("through {value}").format(value="…"), "#triggers")
    author.choose(author.say("through {value}").format(value="…"), "place-2")
    author.press("Add a degree of victory")
    author.is_ready()
    author.page.locator("#triggers").evaluate("part => part.scrollIntoView()")
    player.snap(f"editor-triggers-{relief}")

    saved = author.saved()
    assert saved["places"]["place"] == {"name": author.say("Camp"), "around": [24, 24], "within": 8}
    assert [saved["places"]["place-2"][key] for key in ("edge", "from", "to")] == ["east", 20, 28]
    assert saved["groups"] == {garrison: ["militia", "militia-2"], relief: ["rangers"]}
    assert saved["sides"][0]["goals"][0]["if"] == {
        "all": [{"present": [relief], "in": ["place"], "at_least": 1}, {"alive": [garrison], "at_least": 1}]
    }
    assert saved["sides"][1]["goals"][0]["if"] == {"lost": [garrison], "at_least": "all"}
    assert saved["triggers"] == [
        {"when": "turn_start", "if": {"roll": {"3": 5, "4": 4}}, "then": {"arrive": [relief], "through": "place-2"}}
    ]
    battle = load_scenario(saved)
    assert (battle.sides[0].goals[0].points, battle.sides[0].goals[0].ends_game, battle.results) == (3, True, (1,))
    assert (len(battle.plots), battle.units[1].deploy.id) == (1, "place")


def test_the_clubs_files_are_shown_and_saved_with_nothing_lost(author, player):
    for path in sorted(CLUBS.glob("*.yaml")):
        text = path.read_text(encoding="utf-8")
        author.upload(text)
        author.is_ready()
        author.press("Goals")
        expect(author.page.locator("#panel option", has_text="(?)")).to_have_count(0)
        player.snap(f"editor-{path.stem}")
        author.press("Battle")
        author.type("Turns", "9")
        assert meaning(author.download()) == meaning(text) | {"turns": 9}


def test_each_starter_gives_a_battle_that_can_be_played(author, player):
    author.upload(BANDS)
    author.press("Goals")
    for story in ["Hold until relieved", "Carry off the loot", "Escort the wagons", "Hold the ground"]:
        author.pick("Add a goal…", story, "[data-side='0']")
    for trigger in ["Roll for the end", "Roll for reinforcements", "A change of weather"]:
        author.pick("Add a trigger…", trigger)
    for _twice in range(2):
        author.pick("Add a goal…", "A ready-made objective", "[data-side='1']")
    author.choose("Objective", "engagement", "[data-side='1']")
    author.page.locator("#full-game [data-key=full_game] input").check()
    author.is_ready()
    expect(author.page.locator("#remarks li")).to_have_count(0)
    player.snap("editor-starters")
    battle = load_scenario(author.saved())
    assert [len(side.goals) for side in battle.sides] == [4, 6]
    assert (len(battle.triggers), len(author.saved()["objects"])) == (5, 2)  # the full game rolls for the end too


def test_every_condition_and_effect_can_be_chosen_with_all_its_words(author, player):
    author.upload(BANDS)
    author.press("Goals")
    author.pick("Add a trigger…", "A trigger of your own")
    for label, line, key, kinds in [
        ("Condition", CONDITION, "if", COUNTS | TESTS),
        ("Effect", EFFECT, "then", EFFECTS),
    ]:
        for kind, others in kinds.items():
            author.choose(label, kind, line)
            while {kind, *others} - set(author.page.evaluate(WRITTEN, key)):
                author.choose("More words", "1" if kind == "roll" else "0", line)
    for joint in [joint for joint in JOINTS if joint not in ("any", "at_end")]:
        author.choose("Condition", joint, CONDITION)
    player.snap("editor-nested")
    assert "weather" in author.saved()["triggers"][0]["if"]["ever"]["all"][0]


def test_places_and_objects_are_dragged_renamed_and_deleted(author, player):
    author.upload((CLUBS / "timber-camp.yaml").read_text(encoding="utf-8"))
    author.drag((24, 16), (26, 15))
    author.drag((34, 23), (36, 23))
    author.type("Id in the file", "yard")
    author.take("area")
    author.drag((2, 22), (8, 27))
    author.take("object")
    author.click((5, 24))
    author.drag((5, 24), (12, 24))
    author.press("Add more bearers")
    expect(author.page.locator("battle-map [data-object]")).to_have_count(1)
    player.snap("editor-object")
    saved = author.saved()
    assert saved["places"]["yard"] == {"around": [26, 23], "within": 10}
    assert (saved["places"]["place"]["rect"], saved["objects"][0]["at"]) == ([2, 22, 6, 5], [12, 24])
    assert saved["sides"][0]["deploy"] == "yard"
    author.is_ready()

    author.click((26, 13))
    author.keys("Delete")
    author.page.locator("#remarks button", has_text="Hold until relieved").click()
    expect(author.page.locator(".clause", has_text="Yard (?)").locator(".remark")).to_contain_text("not in the battle")
    player.snap("editor-deleted-place")
    author.keys("Control+z")
    author.is_ready()


def test_a_gun_that_is_bought_is_drawn(author):
    author.upload(BANDS.replace("profile: rangers, figures: 6", "profile: gunners, figures: 3, upgrades: [light_gun]"))
    expect(author.page.locator("battle-map [data-gun]")).to_have_count(1)


def test_a_part_that_is_changed_twice_keeps_only_its_last_choice(author):
    author.upload(BANDS)
    author.press("Forces")
    author.press("Major")
    for talent in ("agile", "brave"):
        author.choose("Chosen talent", talent)
    author.press("Goals")
    add_group(author, "Foot", "line")
    author.type("The group's name", "Redcoats", "#groups")
    author.pick("Add a goal…", "A goal of your own")
    for kind, name in [("alive", "rangers"), ("destroyed", "Redcoats")]:
        author.choose("Condition", kind)
        author.choose("What is counted", name)
    author.pick("How many", "at most")
    author.type("At most", "1/2")
    saved = author.saved()
    assert (saved["sides"][0]["units"][0]["talents"], saved["groups"]) == (["brave"], {"Redcoats": ["line"]})
    assert saved["sides"][1]["goals"][0]["if"] == {"destroyed": ["Redcoats"], "at_most": "1/2"}
