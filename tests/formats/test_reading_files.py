"""Files as people really save and type them mean what a clean one does."""

import json
from pathlib import Path

import pytest

from powderhorn import FileError, load_scenario
from powderhorn.formats.drills import BUNDLED_DRILLS, build_drill, load_drills
from powderhorn.formats.scenario.loading import normal_form, tables_of
from powderhorn.formats.text.reading import parse_documents
from powderhorn.laboratory.drill import run_drill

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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings(load, encoding):
    assert load(CLEAN.encode(encoding)).source == load(CLEAN).source


@pytest.mark.parametrize(
    "raw",
    [
        "# one\r\n# two\r\nname: Çà et là".encode("cp1252"),
        "# one\r# two\rname: Брод".encode("cp1251"),
        "# раз\n# два\nname: Брод".encode("utf-8-sig") + b"\x92",
        "# раз\n# два\nname: \ud800!".encode("utf-16", "surrogatepass"),
        "# раз\n# два\nname: Брод".encode("utf-16-be")[:-1],
    ],
    ids=["western", "russian", "a stray byte", "half a pair", "cut short"],
)
def test_what_is_not_unicode_is_refused_at_its_line(load, raw):
    with pytest.raises(FileError, match=r"battle\.yaml:3: .*Save the file as UTF-8"):
        load(raw)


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
        ("18.5", "18,5"),
        ("18.5", '18,5"'),
        ("18.5", "18.5''"),
        ("18.5", "18,5 Дюймов"),
        ("18.5", "18 1/2 IN"),
        ("18.5", "18½″"),
        ("0.25", "0,250"),
        ("[[10, 10]]", '[[10", 10"]]'),
        ("[[10, 10]]", "[[10,10]]"),
        ("[[10, 10]]", "[[10,0, 10]]"),
        ("[[10, 10]]", "[[10; 10]]"),
        ("false", "Нет"),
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


def building(typed):
    return f"{CLEAN}buildings: [{{id: h, rect: {typed}}}]"


@pytest.mark.parametrize(
    ("typed", "point"),
    [
        ("[10,5, 20]", (10.5, 20)),
        ("[10,5]", (10, 5)),
        ("[10,125, 20]", (10.125, 20)),
        ("[10, 20,25]", (10, 20.25)),
        ("[10,5; 20]", (10.5, 20)),
        ("[10,5;20,5]", (10.5, 20.5)),
        ("[[10,5, 20,5]]", (10.5, 20.5)),
        ('[[10,5",20.5"]]', (10.5, 20.5)),
    ],
)
def test_a_decimal_comma_in_a_point(load, typed, point):
    assert load(CLEAN.replace("[[10, 10]]", typed)).units[0].at == (point,)


@pytest.mark.parametrize(("typed", "rect"), [("[1,5, 2, 6, 4]", [1.5, 2, 6, 4]), ("[1,5, 2, 6]", [1, 5, 2, 6])])
def test_a_decimal_comma_in_a_rectangle(load, typed, rect):
    assert normal_form(load(building(typed)))["buildings"][0]["rect"] == rect


def test_a_decimal_comma_in_a_row_of_the_spotting_table(load):
    text = CLEAN.replace("deck: {", "spotting: {distances: {dense: [1,5, 2, 4, 6, 8, 12, 18, 24]}}, deck: {")
    assert load(text).book.spotting.distances["dense"][:2] == (1.5, 2)


@pytest.mark.parametrize(
    "text",
    [
        building("[1,5, 2,6, 4]"),
        CLEAN.replace("[[10, 10]]", "[[10,5,20]]"),
        CLEAN.replace("[[10, 10]]", "[10,25, 12,25]"),
        CLEAN.replace("18.5", "1,000"),
        CLEAN.replace("deck: {", "spotting: {distances: {dense: [1,5, 2]}}, deck: {"),
    ],
    ids=range(5),
)
def test_a_comma_that_can_mean_two_things(load, text):
    with pytest.raises(FileError, match="is ambiguous") as caught:
        load(text)
    assert len(caught.value.problems) == 1


def test_a_whole_file_in_capitals(load):
    text = (Path(__file__).parent / "samples" / "everything.yaml").read_text(encoding="utf-8")
    assert load(text.upper()).source.lower() == load(text).source.lower()


@pytest.mark.parametrize("name", ["guns.yaml", "seeing.yaml"])
def test_drills_in_capitals(tmp_path, name):
    (tmp_path / name).write_text((BUNDLED_DRILLS / name).read_text(encoding="utf-8").upper(), encoding="utf-16")
    assert {len(run_drill(drill).failures) for drill in load_drills(tmp_path / name)} == {0}


def test_a_drill_in_russian():
    text = """
sides:
  - {id: Наши, units: [{id: Линия, profile: регуляры, at: [[10,5, 10], [12, 10]]}]}
  - {id: враг, units: [{id: дозор, profile: ополчение, figures: 6, row: [[8, 29], [13, 29]]}]}
dice: {линия.попадание: [6,1], поражение: 4+, реакция: 6}
script:
  - card: наши регулярные войска
  - {unit: линия, do: {shoot: Дозор, weapon: Мушкет}}
  - expect: {дозор.figures: 5, дозор.reaction: без последствий, линия.1.at: [10,5, 10], дозор.fleeing: нет}
  - expect: {дозор.2 cover from линия.1: без укрытия}
  - turn: следующий
"""
    assert run_drill(build_drill(parse_documents(text, "")[0])).failures == []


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
        (b"\x89PNG\r\n\x1a\n\0\0", 1, "not a text file"),
        ("name: &a [*a]\n", 1, "nested too deeply"),
        ("turns: 3\nname: " + "[" * 100_000, 2, "nested too deeply"),
        ("- " * 2000, 1, "nested too deeply"),
        (f"a: &a {'x' * 100_000}\nb: [{'*a,' * 30}]", 2, "Each alias counts"),
        ("---\n" * 2000, 1002, "Too many documents"),
        ("name: !important\n", 1, "in quotes"),
        ("name: &имя x\n", 1, "Latin letters"),
        ('{\n// a note\n"turns": 3}', 2, "A comment begins with #"),
        (BOMB, 6, "Too many values"),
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
