"""The rulebook's words in Russian, and in English as people type it."""

import json
from pathlib import Path

import pytest

from powderhorn import FileError, bundled_scenarios, load_scenario
from powderhorn.formats.questions import ask_odds
from powderhorn.formats.rulebook import words
from powderhorn.formats.rulebook.tables import OPTION_CHOICES, bundled_tables, choices_for
from powderhorn.formats.scenario.loading import normal_form, read_scenario, scenario_from
from powderhorn.formats.scenario.tidying import tidied
from powderhorn.formats.text.reading import parse_documents
from powderhorn.model.dice import PURPOSES

SAMPLES = Path(__file__).parent / "samples"
BOTH = """
weather: <rain|Дождь>
options: {<one_use|одноразовое оружие>: <unit|отряд>, hidden_movement: <true|да>}
house_rules:
  weapons: {<musket|Мушкеты>: {range: 18, lethality: 4}, <thrown|томагавк>: {range: 5}}
  profiles: {<militia|ополченцы>: {weapons: [<rifle|ружье>], type: <irregular|иррегулярный>, <defence|Defense>: 4}}
  shooting: {cover: {<dense|плотное>: -1}}
  moving: {foot: {<very_difficult|очень трудная>: 4}}
terrain:
  - {kind: <woods|ЛЕС>, area: [[1, 20], [5, 20], [5, 25]], cover: <light|легкое укрытие>, going: <open|открытая>}
  - {kind: <water|река>, line: [[0, 30], [48, 30]], width: 6}
buildings:
  - id: mill
    rect: [22, 10, 6, 4]
    material: <reinforced|каменно-деревянное>
    rules: {ruins_cover: <heavy|тяжелое>}
    openings: [{kind: <door|дверь>, at: [25, 14], open: <false|нет>}]
boats: [{id: c, kind: <canoe|каноэ>, at: [10, 30]}]
guns: [{id: g, kind: <light|лёгкое орудие>, at: [30, 44], crew: <crew|CREW>}]
sides:
  - id: red
    edge: <south|юг>
    objective: {any: [<engagement|сражение>, {kind: <raid|набег>, buildings: [<mill|Ｍill>]}]}
    units:
      - {id: crew, profile: <gunners|артиллеристы>, figures: 3, gear: [<torches|факел>], traits: [<elite|элита>]}
      - {id: a, profile: <warriors|Native warrior>, figures: 3, weapons: [<sabre|saber>, <thrown|tomahawk>]}
  - id: blue
    objective: <defence|defense>
    units: [{id: b, profile: <light_infantry|Лёгкая пехота>, figures: 4, reserve: {edge: <east|восточный>}}]
"""
SIDES = [{"id": "red", "units": [{"id": "a", "profile": "officer"}]}]


def spelt(column):
    pieces = BOTH.replace(">", "<").split("<")
    text = "".join(piece.split("|")[column] if i % 2 else piece for i, piece in enumerate(pieces))
    return parse_documents(text, "battle.yaml")[0]


def with_unit(top=None, **unit):
    return load_scenario(
        {"sides": [*SIDES, {"id": "blue", "units": [{"id": "b", "figures": 2, **unit}]}], **(top or {})}
    )


def test_a_russian_file_is_the_english_one():
    assert scenario_from(spelt(1)).source == scenario_from(spelt(0)).source
    assert tidied(spelt(1)) == tidied(spelt(0))


def test_every_word_has_a_russian_name_and_no_name_has_two_meanings():
    tables = bundled_tables()
    lists = [list(tables[key]) for key in ("profiles", "terrain", "weather", "boats", "guns", "options")]
    lists += [choices_for(tables, key) for key in ("type", "weapons", "material", "cover", "going", "traits", "gear")]
    for known in [*lists, *OPTION_CHOICES.values(), list(PURPOSES)]:
        names = words._names(tuple(known), True).values()
        assert {name.word for name in names if not name.text.isascii()} == set(known)
    for kind, known in words._kinds().items():
        assert all(words.meaning(name.text, known) == name.word for name in words._names_of(kind, True))


@pytest.mark.parametrize("name", ["tomahawk", "штуцер"])
def test_a_house_rule_s_own_entry_wins(name):
    scenario = with_unit(
        {"house_rules": {"weapons": {name: {"range": 3, "lethality": 2}}}}, profile="chief", weapons=name
    )
    assert [(weapon.name, weapon.range) for weapon in scenario.units[1].profile.weapons] == [(name, 3)]
    assert (scenario.book.weapons["thrown"].range, scenario.book.weapons["rifle"].range) == (6, 72)
    assert load_scenario(normal_form(scenario)).source == scenario.source


@pytest.mark.parametrize(
    ("top", "profile", "hint"),
    [
        ({}, "гренодеры", "Did you mean 'гренадеры'?"),
        ({}, "щщщ", "Choose from: регуляры, гренадеры"),
        ({}, "rangres", "Did you mean 'rangers'?"),
        ({"guns": [{"id": "g", "kind": "лёгкое укрытие", "at": [9, 9]}]}, "chief", "not a known value for 'kind'"),
        ({"house_rules": {"weapons": {"musket": {}, "мушкет": {}}}}, "chief", "'мушкет' is given twice"),
    ],
)
def test_a_wrong_word_gets_the_nearest_in_its_alphabet(top, profile, hint):
    with pytest.raises(FileError) as caught:
        with_unit(top, profile=profile)
    assert hint in str(caught.value)


def test_a_reference_in_another_case_must_fit_only_one_id():
    assert words.id_meant("MILL", {"mill", "barn"}) == "mill"
    assert words.id_meant("MILL", {"mill", "Mill"}) == "MILL"


def test_odds_may_be_asked_in_russian():
    asked = ask_odds("shoot", shooter="регуляры:4:винтовка", target="ополчение:4", range=9, cover="плотное")
    assert asked == ask_odds("shoot", shooter="regulars:4:rifle", target="militia:4", range=9, cover="dense")


@pytest.mark.parametrize("source", [*bundled_scenarios()[:3], SAMPLES / "everything.yaml"], ids=lambda s: Path(s).name)
def test_a_tidied_scenario_is_the_same_one(source):
    data = json.loads(json.dumps(tidied(read_scenario(source))))
    assert load_scenario(data).source == load_scenario(source).source


def test_tidying_adds_no_default_and_keeps_mistakes_of_meaning():
    text = """Buildings: [{id: h, rect: [1, 1, 4", '4,5'], openings: [{kind: Дверь, at: [9, 9]}]}]
sides: [{id: red, objective: Набег, units: [{id: a, profile: pirates, reserve: да}]}]"""
    assert tidied(parse_documents(text, "")[0]) == {
        "buildings": [{"id": "h", "rect": [1, 1, 4, 4.5], "openings": [{"kind": "door", "at": [9, 9]}]}],
        "sides": [{"id": "red", "objective": "raid", "units": [{"id": "a", "profile": "pirates", "reserve": True}]}],
    }
    with pytest.raises(FileError, match="'rect' must look like"):
        tidied(parse_documents(text.replace("1, 1, ", ""), "")[0])
