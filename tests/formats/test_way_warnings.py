"""`check` warns of what can't be got out of or got at, and stops warning once there is a way."""

import random

import pytest

from powderhorn.api import quick_battle
from powderhorn.formats.scenario.loading import bundled_scenarios, load_scenario, read_scenario, scenario_from
from powderhorn.formats.text.reading import document_of
from powderhorn.formats.warnings import unreachable as way_warnings
from powderhorn.formats.warnings.faces import WorkBudget
from powderhorn.formats.warnings.regions import Regions
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.routes import find_route

RED, BLUE, AIM = ("sides", 0, "units", 0), ("sides", 1, "units", 0), ("sides", 0, "objective")
RIVER = {"kind": "water", "line": [[0, 24], [48, 24]], "width": 4}
BRIDGE = {"kind": "bridge", "line": [[30, 21], [30, 27]], "width": 2}
PEN = {"kind": "palisade", "line": [[16, 16], [30, 16], [30, 30], [16, 30], [16, 16]]}
MOAT = {**PEN, "kind": "water", "width": 2}
GATE = {"kind": "gate", "at": [23, 30], "open": False}
HOUSE = {"id": "house", "rect": [20, 20, 6, 4]}
DOOR = {"kind": "door", "at": [23, 24]}
MILL = {"id": "mill", "rect": [20, 10, 6, 4]}
INSIDE = {"at": [[22, 22], [24, 22]]}
RAID = {"red": {"gear": ["torches"]}, "aim": "raid"}


def battle(*terrain, red=None, blue=None, aim="deny", answer="deny", friends=(), **more):
    def unit(name, changes):
        return {"id": name, "profile": "militia", "figures": 2, **(changes or {})}

    sides = [
        {"id": "red", "objective": aim, "units": [unit("reds", red), *friends]},
        {"id": "blue", "objective": answer, "units": [unit("blues", blue)]},
    ]
    return {"terrain": list(terrain), "sides": sides, **more}


def warnings_of(document):
    scenario_from(document)
    return document.report.warnings


def warned(*terrain, **parts):
    return [warning.where for warning in warnings_of(document_of(battle(*terrain, **parts)))]


def house(*openings, **more):
    return {**HOUSE, "openings": list(openings), **more}


def test_a_house_needs_an_opening_on_the_ground_floor():
    [warning] = warnings_of(document_of(battle(red=INSIDE, buildings=[HOUSE])))
    assert warning.where == RED
    assert warning.cause.startswith("'reds' has no way out of 'house'")
    assert warned(red={"deploy": HOUSE["rect"]}, buildings=[HOUSE]) == [RED]
    assert warned(red={"deploy": [18, 18, 10, 10]}, buildings=[HOUSE]) == []
    assert warned(red=INSIDE, buildings=[house({**DOOR, "level": 1}, levels=2)]) == [RED]
    assert warned(red=INSIDE, buildings=[house({**DOOR, "open": False}, turn=33)]) == []
    assert warned(red=INSIDE, buildings=[house({**DOOR, "kind": "window"})]) == []


def test_a_unit_that_is_shut_in_gets_one_warning():
    assert warned(red=INSIDE, buildings=[HOUSE], aim="engagement", answer="engagement") == [RED]


def test_a_house_is_no_battlefield_for_lying_in_the_enemys_zone():
    assert warned(red=INSIDE, blue={"deploy": [0, 0, 48, 30]}, buildings=[HOUSE]) == [RED]


@pytest.mark.parametrize("gap", [0, 0.05])
def test_a_shared_door_leads_only_into_the_next_house(gap):
    shed = {"id": "shed", "rect": [20, 24 + gap, 6, 4]}
    shared, outer = {"kind": "door", "at": [23, 24 + gap]}, {"kind": "door", "at": [26, 26]}
    assert warned(red=INSIDE, buildings=[house(DOOR), shed]) == [RED]
    assert warned(red=INSIDE, buildings=[house(DOOR), {**shed, "openings": [outer]}]) == []
    assert warned(red=INSIDE, buildings=[HOUSE, {**shed, "openings": [shared, outer]}]) == []


def test_a_door_into_water_or_off_the_table_is_no_way_out():
    pond = {"kind": "water", "area": [[14, 24], [34, 24], [34, 32], [14, 32]]}
    canoe = {"id": "canoe", "kind": "canoe", "at": [23, 28]}
    assert warned(pond, red=INSIDE, buildings=[house(DOOR)]) == [RED]
    assert warned(pond, red=INSIDE, buildings=[house(DOOR)], boats=[canoe]) == []
    assert warned(red=INSIDE, buildings=[house(DOOR)], table=[48, 24]) == [RED]


def test_an_upper_floor_needs_move_enough_to_come_down():
    upstairs = {**INSIDE, "level": 1}
    assert warned(red=upstairs, buildings=[house(DOOR, levels=2)]) == []
    assert warned(red=upstairs, buildings=[house(DOOR, levels=2, rules={"floor_cost": 5})]) == [RED]


def test_a_pen_needs_a_gate_however_it_was_drawn():
    ends = [[[16, 16], [30, 16]], [[30.05, 16], [30, 31]], [[16, 30], [30, 30]], [[16, 29.95], [16, 16]]]
    strokes = [{"kind": "palisade", "line": line} for line in ends]
    assert warned(PEN, red=INSIDE) == warned(*strokes, red=INSIDE) == [RED]
    assert warned({**PEN, "openings": [{**GATE, "kind": "loophole"}]}, red=INSIDE) == [RED]
    assert warned({**PEN, "openings": [GATE]}, red=INSIDE) == warned(*strokes[1:], red=INSIDE) == []
    assert warned({"kind": "palisade", "line": [[0, 40], [8, 40], [8, 48]]}, red={"at": [[2, 44], [4, 44]]}) == [RED]


def test_an_island_needs_a_bridge_unless_the_battle_is_on_it():
    assert warned(MOAT, red=INSIDE) == [RED]
    assert warned(MOAT, {"kind": "bridge", "line": [[23, 28], [23, 32]], "width": 1}, red=INSIDE) == []
    assert warned(MOAT, red=INSIDE, blue={"at": [[20, 26], [22, 26]]}) == []


def test_riders_cannot_leave_a_yard_through_a_house():
    yard = {"kind": "palisade", "line": [[20, 24], [20, 32], [26, 32], [26, 24]]}
    through = [house(DOOR, {"kind": "door", "at": [23, 20]})]
    men = {"at": [[22, 28], [24, 28]]}
    assert warned(yard, red=men, buildings=through) == []
    assert warned(yard, red={**men, "profile": "dragoons"}, buildings=through) == [RED]


@pytest.mark.parametrize(
    ("parts", "where"),
    [
        (RAID, ("buildings", 0)),
        ({"answer": "defence"}, ("buildings", 0)),
        ({"aim": {"kind": "breakthrough", "figures": 2, "edge": "north"}}, AIM),
        ({"aim": {"any": ["deny", {"kind": "breakthrough", "figures": 2, "edge": "north"}]}}, (*AIM, "any", 1)),
        ({"aim": "scouting"}, AIM),
        ({"aim": "engagement"}, BLUE),
        ({"aim": "pillage", "blue": {"profile": "civilians"}}, BLUE),
    ],
)
def test_a_target_behind_a_river_needs_a_crossing(parts, where):
    def across(*terrain, **more):
        return warned(*terrain, buildings=[MILL], **parts, **more)

    reaches = [{**RIVER, "line": line} for line in ([[0.05, 24], [20, 24]], [[20.05, 24], [48, 24]])]
    ford = [{**RIVER, "line": line} for line in ([[0, 24], [20, 24]], [[23, 24], [48, 24]])]
    assert across(RIVER) == across(*reaches) == across(RIVER, {**BRIDGE, "line": [[30, 23], [30, 27]]}) == [where]
    assert across(RIVER, BRIDGE) == across(RIVER, {**BRIDGE, "line": [[30, 22.08], [30, 26]]}) == []
    assert across(*ford, {"kind": "stream", "line": [[20, 24], [23, 24]], "width": 4}) == []
    assert across(RIVER, boats=[{"id": "canoe", "kind": "canoe", "at": [9, 24], "facing": 90}]) == []


def test_a_boat_serves_only_its_own_water():
    pond = {"kind": "water", "area": [[2, 30], [12, 30], [12, 38], [2, 38]]}
    canoe = {"id": "canoe", "kind": "canoe", "at": [7, 34]}
    assert warned(RIVER, pond, buildings=[MILL], boats=[canoe], **RAID) == [("buildings", 0)]


def test_what_can_be_shot_needs_no_crossing():
    near, wall = {"at": [[20, 18], [22, 18]]}, {"kind": "palisade", "line": [[0, 24], [48, 24]]}
    assert warned(RIVER, aim="engagement", blue=near) == []
    assert warned(RIVER, aim="engagement", red={"weapons": ["rifle"]}) == []
    assert warned(RIVER, aim="engagement", blue=near, red={"weapons": ["thrown"]}) == [BLUE]
    assert warned(wall, aim="engagement", blue=near) == [BLUE]
    assert warned({**wall, "openings": [{"kind": "loophole", "at": [21, 24]}]}, aim="engagement", blue=near) == []
    gun = {"id": "gun", "kind": "light", "at": [24, 40], "crew": "reds"}
    assert warned(RIVER, aim="raid", red={"profile": "gunners"}, buildings=[MILL], guns=[gun]) == []


def test_a_torch_reaches_over_water_but_not_through_a_palisade():
    close = [[19, 9], [27, 9], [27, 15], [19, 15], [19, 9]]
    assert warned({"kind": "water", "line": close, "width": 1}, buildings=[MILL], **RAID) == []
    assert warned({"kind": "palisade", "line": close}, buildings=[MILL], **RAID) == [("buildings", 0)]


def test_one_unit_may_be_cut_off():
    friend = {"id": "friends", "profile": "militia", "figures": 2, "deploy": [0, 14, 48, 6]}
    assert warned(RIVER, red={"weapons": []}, friends=[friend]) == [RED]
    assert warned(RIVER, friends=[friend]) == []


def test_a_crew_needs_a_way_to_its_gun_and_time_to_go():
    gun, crew = {"id": "gun", "kind": "light", "at": [23, 22], "crew": "reds"}, {"profile": "gunners"}
    assert warned(PEN, red=crew, guns=[gun]) == warned(PEN, red=crew, guns=[{**gun, "crew": None}]) == [("guns", 0)]
    assert warned({**PEN, "openings": [GATE]}, red=crew, guns=[gun]) == []
    swivel = {"id": "gun", "kind": "swivel", "at": [23, 22], "level": 1}
    assert warned(guns=[swivel], buildings=[house(levels=2)]) == [("guns", 0)]
    assert warned(guns=[swivel], buildings=[house(DOOR, levels=2)]) == []
    assert warned(red={**crew, "at": [[2, 46], [4, 46]]}, guns=[gun], turns=1) == [("guns", 0)]


@pytest.mark.parametrize("inches", [0, 0.3])
def test_a_reserve_needs_some_of_its_edge(inches):
    wall, late = {"kind": "palisade", "line": [[0, 48 - inches], [48, 48 - inches]]}, {"reserve": True}
    shore = {"kind": "water", "line": [[0, 46 - inches], [48, 46 - inches]], "width": 4}
    assert warned(wall, red=late) == [(*RED, "reserve")]
    assert warned(shore, red=late) == [(*RED, "reserve")]
    assert warned({**wall, "openings": [{"kind": "gate", "at": [9, 48 - inches]}]}, red=late) == []
    assert warned(shore, red={"reserve": {"edge": "east"}}) == []


def test_a_figure_on_a_line_or_a_seam_is_warned_of_once():
    ponds = [{"kind": "water", "area": [[18, y], [28, y], [28, y + 4], [18, y + 4]]} for y in (18, 22)]
    assert warned({"kind": "fence", "line": [[10, 22], [30, 22]]}, red=INSIDE) == [RED]
    assert warned(*ponds, red=INSIDE) == [RED]


def test_nothing_is_guessed_once_the_allowance_is_spent(monkeypatch):
    monkeypatch.setattr(way_warnings, "MOST_STEPS", 500)
    assert warned(PEN, red=INSIDE) == []


def test_loading_does_not_look_for_ways(monkeypatch):
    monkeypatch.delattr(way_warnings, "Regions")
    assert load_scenario(battle(PEN, red=INSIDE)).units[0].id == "reds"


def test_sound_battles_have_no_warning():
    documents = [*map(read_scenario, bundled_scenarios()), *(document_of(quick_battle(seed)) for seed in range(5))]
    assert [warning for document in documents for warning in warnings_of(document)] == []


def untidy_table(luck):
    """On a coarse grid, so that pieces often touch, lie on one another or miss by a hair."""

    def point():
        return [luck.randrange(0, 25, 4) + luck.choice([0, 0, 0, 0.05, -0.05]) for _axis in "xy"]

    terrain = []
    for kind in luck.choices(["palisade", "water", "bridge"], [3, 2, 1], k=7):
        a, b = point(), point()
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 3 and all(0 < (p + q) / 2 < 24 for p, q in zip(a, b, strict=True)):
            terrain.append({"kind": kind, "line": [a, b]} | ({} if kind == "palisade" else {"width": 2}))
            if kind == "palisade" and luck.random() < 0.3:
                terrain[-1]["openings"] = [{"kind": "gate", "at": [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]}]
    houses = [
        {"id": f"h{x}{y}", "rect": [x, y, 4, 4], "openings": [{"kind": "door", "at": [x + dx, y + dy]}]}
        for x, y in luck.sample([(x, y) for x in (4, 8, 12) for y in (8, 12)], 3)
        for dx, dy in [luck.choice([(2, 0), (0, 2), (4, 2), (2, 4)])]
    ]
    off = {"reserve": True, "profile": luck.choice(["militia", "dragoons"])}
    return load_scenario(battle(*terrain, red=off, blue=off, buildings=houses, table=[24, 24]))


@pytest.mark.parametrize("seed", [*range(10), 83, 162])
def test_two_places_are_in_one_region_just_when_the_referee_finds_a_route(seed):
    luck = random.Random(seed)
    scenario = untidy_table(luck)
    regions, spec = Regions(scenario, WorkBudget(10**9)), scenario.units[0]
    spots = [(luck.uniform(1, 23), luck.uniform(1, 23)) for _each in range(12)]
    first, *others = [p for p in spots if regions.has_footing(spec, p)]
    start = scenario.table.place(first, 0, spec.profile.radius)
    for p in others:
        route = find_route(Ground(regions.state, spec, []), start, p, 0, 300.0, rough=True)
        assert (regions.at(spec, p) is regions.at(spec, first)) == (route is not None), (first, p)
