"""Files as people really save and type them mean what a clean one does."""

import json
from pathlib import Path

import pytest

from powderhorn import FileError, load_scenario
from powderhorn.files.reading import parse_documents
from powderhorn.files.scenarios import normal_form, tables_of

CLEAN = """\
name: Сторожевая башня
weather: rain
house_rules: {weapons: {musket: {range: 18.5, lethality: 4}}, deck: {morale_share: 0.25}}
sides:
  - id: red
    units:
      - {id: a, profile: light_infantry, weapons: [musket, pistol], at: [[10, 10]], hidden: false}
  - {id: blue, units: [{id: b, profile: militia, figures: 4}]}
"""


@pytest.fixture
def load(tmp_path):
    def read(content):
        path = tmp_path / "battle.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_scenario(path)

    return read


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_encodings(load, encoding):
    assert load(CLEAN.encode(encoding)).source == load(CLEAN).source


def test_western_windows_text_is_not_taken_for_russian(load):
    text = CLEAN.replace("Сторожевая башня", "Île aux Noix, été")
    assert normal_form(load(text.encode("cp1252")))["name"] == "Île aux Noix, été"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n"),
        (": ", ":\xa0"),
        ("weather: rain", "Weather: RAIN"),
        ("rain", "ｒａｉｎ"),
        ("house_rules", "House rules"),
        ("light_infantry", "Light infantry"),
        ("18.5", '18.5"'),
        ("18.5", "'18,5'"),
        ("lethality: 4", "lethality: 4+"),
        ("0.25", "1/4"),
        ("0.25", "25%"),
        ("figures: 4", "figures: 4.0"),
        ("false", "no"),
        ("[musket, pistol]", "'musket, pistol'"),
        ("[[10, 10]]", "[10, 10]"),
        ("profile: militia", "<<: {profile: militia, figures: 9}"),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
        (CLEAN, f"---\n{CLEAN}---\n"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_ways_of_typing(load, clean, typed):
    assert clean in CLEAN
    assert load(CLEAN.replace(clean, typed)).source == load(CLEAN).source


def test_typed_numbers_reach_the_rulebook(load):
    scenario = load(CLEAN)
    assert (scenario.book.weapons["musket"].range, scenario.book.deck.morale_share) == (18.5, 0.25)
    assert tables_of(scenario)["weapons"]["carbine"]["range"] == 16


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_json_with_escaped_emoji(load, indent):
    data = {**normal_form(load(CLEAN)), "name": "Fire 🔥"}
    assert normal_form(load(json.dumps(data, indent=indent))) == data


@pytest.mark.parametrize("name", ["1.10", "007", "true", "1757-08-09"])
def test_a_name_stays_as_typed(load, name):
    assert normal_form(load(CLEAN.replace("Сторожевая башня", name)))["name"] == name


@pytest.mark.filterwarnings("error")
def test_an_anchor_may_be_used_again():
    assert parse_documents("[&a 1, *a, &a 2, *a]", "")[0].data == [1, 1, 2, 2]


def test_a_rule_id_keeps_its_last_zero():
    assert parse_documents("rules: [7.10, 7.1]", "")[0].data == {"rules": ["7.10", "7.1"]}


BOMB = "a: &a [1,1,1,1,1,1,1,1,1]\n" + "".join(
    f"{n}: &{n} [{f'*{p},' * 9}]\n" for p, n in zip("abcdefg", "bcdefgh", strict=True)
)


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("", 1, "empty"),
        ("# only this\n", 1, "empty"),
        ("- a\n", 1, "Keys and values are expected"),
        ("turns: 3\nname: Fort: Henry\n", 2, "in quotes"),
        ("sides:\n\t- a\n", 2, "tab"),
        ("name: x\ntable: [48, 48\nturns: 3\n", 3, "begins on line 2"),
        ("name: *nope\n", 1, "nope"),
        ("turns: 3\nname: a\0b\n", 2, "control character"),
        ('turns: 3\nname: "\\e[31m"\n', 2, "control character"),
        ('turns: 3\nname: "\\U99999999"\n', 2, "not valid YAML"),
        (b"\x89PNG\r\n\x1a\n\0\0", 2, "not a text file"),
        ("name: &a [*a]\n", 1, "nested too deeply"),
        ("turns: 3\nname: " + "[" * 100_000, 2, "nested too deeply"),
        ("- " * 2000, 1, "nested too deeply"),
        (BOMB, 1, "Too many values"),
        (str([1] * 600_000), 1, "Too many values"),
        ("#" * 2_000_001, None, "2 MB"),
        (f"{CLEAN}---\n{CLEAN}", 10, "A second begins here"),
        (f"```\n{CLEAN}turns: 0\n```", 10, "'turns' must be from 1"),
        (CLEAN + "<<: 3\n", 9, "'<<' copies"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_cannot_be_read(load, content, line, cause):
    with pytest.raises(FileError) as caught:
        load(content)
    [problem] = caught.value.problems
    assert (Path(problem.file).name, problem.line) == ("battle.yaml", line)
    assert cause in problem.cause
