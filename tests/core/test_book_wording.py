"""What a player who owns the book looks for is said in the previews, the log and the manual."""

import pytest
from pydantic_core import to_jsonable_python
from tables import begin, scenario, unit

from powderhorn import events, load_scenario, orders
from powderhorn.app.games.menus import Menu
from powderhorn.app.requests import MenuForm
from powderhorn.formats.record.codec import decode, encode
from powderhorn.rules.turn.deployment import set_out
from powderhorn.wording.crossrefs import cross_linked
from powderhorn.wording.goals.scoring import aims_text
from powderhorn.wording.log import tell

HOUSE = {"id": "house", "rect": [14, 14, 6, 6], "levels": 2, "openings": [{"kind": "door", "at": [17, 20]}]}
FOE = unit("foe", "regulars", (17, 28))


def slip(own, target, foe=FOE, **more):
    """The rows of the first choice against a target, each as its text and its notes."""
    battle = scenario([own], [foe], **more)
    game = begin(battle, dealt=False)
    game.draw("red", battle.units[0].profile.troop_type)
    menu = Menu(game.view("red"), MenuForm(revision=0, unit="own")).data()
    rows = to_jsonable_python(menu["targets"][target][0]["rows"])
    return [[row["text"], *(note["text"] for note in row["notes"])] for row in rows]


def test_a_shot_names_its_weapons_numbers_and_special_rules():
    assert slip(unit("own", "riflemen", (17, 24)), "foe") == [
        ["1 shot: hit on 3+, kill on 3+", "Shoot 4+", "+1 rifle", "Lethality 3+"],
        ["Distance: 3″", "reload markers: 2", "−1 to their reaction test"],
    ]
    assert slip(unit("own", "officer", (17, 24)), "foe")[1] == ["Distance: 3″", "one-use weapon"]


def test_a_third_man_at_a_door_is_told_why_he_holds_his_fire():
    rows = slip(unit("own", "regulars", (16, 19.5), (17, 19.5), (18, 19.5)), "foe", buildings=[HOUSE])
    assert rows[-1] == ["Not all take part. Own no. 3 has no room to fire: the opening is full.", "7.6"]


def test_a_bombardment_reads_the_table_for_each_face():
    gun = {"id": "gun", "kind": "light", "at": [10, 30], "facing": 20, "crew": "own"}
    crew = unit("own", "gunners", (8.5, 30), (11.5, 30))
    assert slip(crew, "house", guns=[gun], buildings=[{**HOUSE, "material": "reinforced"}]) == [
        ["One die", "no roll to hit", "−1 reinforced building"],
        ["1–3: nothing happens"],
        ["4–5: damaged, +1 to the next shot"],
        ["6: badly damaged, +2 to the next shot"],
    ]


def test_the_log_says_where_an_umpire_put_figures():
    battle = scenario([unit("own", "officer", (5, 5))], [FOE], buildings=[HOUSE])
    game = begin(battle)
    outside, upstairs = (game.rule(orders.Put("own", (1,), *to))[0] for to in [((8, 9.5), 0), ((16, 16), 1)])
    outside, older = decode(encode(outside)), events.Ruled("", "moved", "own", (1,), "")
    assert [
        line.text.removeprefix("The umpire moved figures of Own: no. 1.")
        for line in tell([outside, upstairs, older], battle)
    ] == [
        " They now stand 8″ from the west edge and 9.5″ from the north.",
        " They are now inside: House, upper floor 1.",
        "",
    ]


@pytest.mark.parametrize(("stairs", "cost"), [("place", " (−3″ change of floor)"), ("free", "")])
def test_a_climb_on_the_spot_is_logged_by_its_floor(stairs, cost):
    house = {**HOUSE, "stairs": [16, 16]}
    battle = scenario([unit("own", "officer", (16, 16))], [FOE], buildings=[house], options={"stairs": stairs})
    game = begin(battle, dealt=False)
    game.draw("red", "regular")
    happened = game.apply(orders.Action("own", [orders.Move(((16, 16),), level=1)]))
    assert [str(line) for line in tell(happened, battle)] == [f"Own: now on upper floor 1.{cost}"]


def test_rule_numbers_become_links_and_distances_do_not():
    assert cross_linked("### 7.1 Own\nSee 7.10. Not 1.5″, 0.1 or 17.2.", "/rules").splitlines() == [
        "### 7.1 Own [examples](/examples#7.1)",
        "See [7.10](/rules#7.10). Not 1.5″, 0.1 or 17.2.",
    ]


def test_scouts_are_told_how_many_must_come_home():
    scouts = {"id": "red", "objective": "scouting", "units": [{"id": "own", "profile": "rangers", "figures": 10}]}
    battle = load_scenario({"sides": [scouts, {"id": "blue", "units": [FOE]}]})
    text = aims_text(set_out(battle), 0)
    assert text.endswith("then bring 4 figures home to report.")
