"""Quick battles: what is generated, and the command and the route that offer it."""

import hashlib
import json
import shlex
from itertools import combinations

import pytest
from fastapi.testclient import TestClient
from try_quick_battles import examined, played

from powderhorn.api import FileError, load_scenario, quick_battle
from powderhorn.cli.main import run
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.formats.scenario.schema import scenario_schema
from powderhorn.generator import battle
from powderhorn.generator.chance import Chance
from powderhorn.generator.land import Land
from powderhorn.generator.landscapes import LANDSCAPES
from powderhorn.generator.outlines import contours
from powderhorn.generator.stories import STORIES
from powderhorn.geometry.shapes import Polygon
from powderhorn.server.app import create_app


@pytest.mark.parametrize(("seed", "story"), list(enumerate(STORIES)))
def test_each_story_is_sound_and_plays_to_the_end(monkeypatch, seed, story):
    monkeypatch.setattr(battle, "STORIES", {story: STORIES[story]})
    scenario, faults = examined(seed, max(100, STORIES[story].least_points))
    assert faults == []
    assert played(scenario, seed)[0].startswith({"relief": "overrun"}.get(story, story))


@pytest.mark.parametrize(("seed", "points"), [(0, 137), (5, 300), (10, 450), (15, 200), (6, 1000)])
def test_forces_are_legal_and_led(seed, points):
    """The first four seeds set a nation against itself."""
    scenario, faults = examined(seed, points)
    assert faults == []
    least, most = bundled_lists().sizes
    for side in scenario.sides:
        units = [spec for spec in scenario.units if spec.side == side.index]
        led = {spec.profile.troop_type for spec in units if spec.profile.officer}
        assert led
        assert led <= {spec.profile.troop_type for spec in units if not spec.profile.officer}
        assert all(least <= spec.size <= most for spec in units if not spec.profile.officer)
    first, second = (scenario.texts[f"{side.id}.name"] for side in scenario.sides)
    assert first != second
    assert {"name", "summary", *[f"{side.id}.briefing" for side in scenario.sides]} <= set(scenario.texts)
    assert all(set(texts) == {"en", "ru"} for texts in scenario.texts.values())


@pytest.mark.parametrize("landscape", LANDSCAPES)
def test_buildings_stand_clear_and_woods_do_not_overlap(landscape):
    land = Land(Chance(landscape), 48, 48, False, False)
    LANDSCAPES[landscape](land)
    sides = [{"id": side, "units": [{"id": f"{side}s", "profile": "rangers", "figures": 4}]} for side in "ab"]
    table = load_scenario({"terrain": land.terrain, "buildings": land.buildings, "sides": sides}).table
    for building in table.buildings:
        assert {opening.kind for opening in building.openings} == {"door", "window"}
        assert all(piece.distance(p) > 0 for piece in table.pieces for p in building.box.corners)
    assert any(piece.kind == "woods" for piece in table.pieces)
    for pair in combinations(table.pieces, 2):
        for wood, other in (pair, pair[::-1]):
            points = [p for p in other.outline.points if table.holds(p, 0)]
            assert wood.kind != "woods" or all(wood.distance(p) > 0 for p in points)


def test_a_hollow_runs_the_other_way_round():
    heights = {(x, y): 1.0 if max(abs(x), abs(y)) == 1 else -1.0 for x in range(-2, 3) for y in range(-2, 3)}
    assert sorted(Polygon(loop).signed_area() for loop in contours(heights, 1)) == [-0.5, 8.5]


def test_a_seed_gives_the_same_battle_on_every_machine():
    """A change to the generator or the lists changes this, and with it every battle that players have shared."""
    battles = [quick_battle(seed, 300, ("british", "native")) for seed in range(3)]
    shapes = json.dumps(json.loads(json.dumps(battles), object_hook=lambda part: "" if "en" in part else part))
    assert hashlib.sha256(shapes.encode()).hexdigest()[:12] == "c7f47d9af12d"
    assert quick_battle("2", 300, ["Британцы", " NATIVE "]) == battles[2] != battles[1]


@pytest.mark.parametrize(
    ("points", "nations", "cause"),
    [
        (99, ["british", "french"], "from 100 to 1000 points"),
        (300, ["british"], "Name two nations"),
        (300, ["british", "frensh"], "Did you mean 'french'"),
    ],
)
def test_bad_choices_are_named(points, nations, cause):
    with pytest.raises(FileError, match=cause):
        quick_battle(1, points, nations)


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("POWDERHORN_LANGUAGE", "en")

    def call(*words):
        with pytest.raises(SystemExit) as stop:
            run([str(word) for word in words])
        return stop.value.code, *capsys.readouterr()

    return call


def test_the_command_saves_a_file_that_says_how_to_make_it_again(command, tmp_path):
    file = tmp_path / "battle.yaml"
    assert command("quick", "--points", 100, "--nations", "native,american", "--out", file)[0] == 0
    text = file.read_text(encoding="utf-8")
    status, printed, _errors = command(*shlex.split(text.splitlines()[0])[2:], "--json")
    assert status == 0
    assert normal_form(load_scenario(json.loads(printed))) == normal_form(load_scenario(file))
    status, _printed, errors = command("quick", "--out", file)
    assert (status, file.read_text(encoding="utf-8")) == (2, text)
    assert "exists already" in errors


def test_the_schema_command_prints_the_schema(command):
    status, printed, _errors = command("schema")
    assert (status, json.loads(printed)) == (0, scenario_schema())


def test_the_route_gives_the_same_battle_and_refuses_bad_choices(tmp_path):
    with TestClient(create_app(tmp_path), base_url="http://127.0.0.1") as client:
        answer = client.post("/api/setups/quick", json={"seed": "7", "points": 100})
        assert answer.json()["data"] == quick_battle(7, 100)
        refused = client.post("/api/setups/quick", json={"seed": "7", "nations": ["british", "dutch"]})
        assert refused.status_code == 400
        assert "'dutch'" in refused.json()["error"]
