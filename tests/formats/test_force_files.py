"""A force's file: its points, its warnings, its mistakes, and the ways that people save it."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from mutation import mutate_data, mutate_text

from powderhorn import FileError
from powderhorn.app.drafts.rosters import roster_of
from powderhorn.cli.main import run
from powderhorn.formats.force import files as force_files
from powderhorn.formats.force import lists, troops
from powderhorn.formats.force import warnings as force_warnings
from powderhorn.formats.force.files import force_from, load_force
from powderhorn.formats.kinds import only_document
from powderhorn.formats.text.reading import parse_documents

HERE = Path(__file__).parent
SAMPLE = HERE / "samples" / "rangers.yaml"
TEXT = SAMPLE.read_text(encoding="utf-8")
POINTS = [25, 8 * (9 + 1 + 1), 5 * (7 - 1), 6 * 6, 3 * 6 + 40]
ENTRIES = [(key, entry) for key, nation in lists.bundled_lists().nations.items() for entry in nation.entries.values()]


def read(text):
    return force_from(only_document(parse_documents(text, "f")))


def warnings_of(*units, **top):
    return force_warnings.force_warnings(load_force({"nation": "british", "units": list(units), **top}))


def command(*words):
    with pytest.raises(SystemExit) as stop:
        run(list(map(str, words)))
    return stop.value.code


def test_points_count_figures_upgrades_and_guns():
    force = load_force(SAMPLE)
    assert [unit.fielded.points for unit in force.units] == [25, 96, 35, 36, 38]
    assert force.units[2].fielded.columns["weapons"] == ["bow", "thrown"]
    assert force_warnings.force_warnings(force) == []
    assert load_force(force.data).data == force.data


def test_a_stored_force_opens_the_same_with_no_lists_at_all(monkeypatch):
    empty = lists.Lists(sizes=(4, 12), crews=(3, 5), upgrades={}, nations={})
    for module in (force_files, force_warnings, troops):
        monkeypatch.setattr(module, "bundled_lists", lambda: empty)
    force = load_force(HERE / "stored" / "force-1.yaml")
    assert [unit.fielded.points for unit in force.units] == POINTS
    assert (force.units[1].fielded.unit["gear"], force.units[4].fielded.gun) == (["torches"], "light")
    assert force_warnings.force_warnings(force) == []


def test_a_forces_own_copy_of_an_upgrade_comes_before_the_lists():
    unit = {"profile": "militia", "figures": 4, "upgrades": ["факелы"]}
    assert load_force({"nation": "french", "upgrades": {"torches": {"cost": 5}}, "units": [unit]}).points == 32


def test_all_that_the_lists_offer_is_allowed_by_the_rules():
    for nation, entry in ENTRIES:
        unit = {"profile": entry.profile, **entry.columns()}
        choices = [entry.comes_with, *([key] for key in entry.upgrades)]
        units = [{**unit, "figures": size, "upgrades": taken} for size in entry.usual_size for taken in choices]
        assert warnings_of(*units, nation=nation) == [], entry.name
        assert set(entry.name) == {"en", "ru"}


@pytest.mark.parametrize(
    ("unit", "rule", "words"),
    [
        ({"profile": "rangers", "weapons": ["bow"]}, "6.3", "only Native warriors carry bows"),
        ({"profile": "regulars", "upgrades": ["bows"]}, "6.3", "only Native warriors carry bows"),
        ({"profile": "regulars", "upgrades": ["lances"]}, "6.3", "cavalry only"),
        ({"profile": "regulars", "weapons": ["sabre"]}, "8.4", "on foot"),
        ({"profile": "regulars", "figures": 3}, "1.3", "4 to 12"),
        ({"profile": "regulars", "figures": 13}, "1.3", "4 to 12"),
        ({"profile": "chief", "figures": 2}, "1.3", "unit of one"),
        ({"profile": "gunners", "figures": 6, "upgrades": ["light_gun"]}, "10.2", "3 to 5"),
        ({"profile": "militia", "upgrades": ["heavy_gun"]}, "10.2", "Only gunners"),
        ({"profile": "gunners"}, None, "no gun"),
        ({"profile": "gunners", "upgrades": ["light_gun", "heavy_gun"]}, None, "still paid for"),
        ({"profile": "militia", "points": 0}, None, "costs nothing"),
        ({"profile": "canadians"}, None, "does not offer 'Canadians'"),
        ({"profile": "grenadiers", "upgrades": ["elite"]}, None, "does not offer 'Elite'"),
    ],
)
def test_what_is_forbidden_loads_with_a_warning(unit, rule, words):
    first = warnings_of({"figures": 4, **unit})[0]
    assert (first.unit, first.rule) == (0, rule)
    assert words in first.cause


def test_the_limit_may_be_reached_but_not_passed():
    assert warnings_of({"profile": "officer"}, limit=25) == []
    assert "25 of 24" in warnings_of({"profile": "officer"}, limit=24)[0].cause


RUSSIAN = {"british": "Британцы", "irregular": "иррегулярные", "pistol, thrown": "Пистолет, метательное оружие"}
RUSSIAN |= {"officer": "офицер", ": rangers": ": Рейнджеры", "sharpshooters, torches": "меткие стрелки, ФАКЕЛЫ"}
RUSSIAN |= {"warriors": "индейцы", "bows": "лук", "gunners": "артиллеристы", "light_gun": "легкое орудие"}


def retyped(changes):
    text = TEXT
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize(
    "raw",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "  \r\n").encode(),
        retyped(RUSSIAN).encode(),
        retyped({"nation: british": "Nation:  BRITISH", "units": "UNITS", "light_gun": "Light Gun"}).encode(),
        retyped({"4.5": "4,5", "move: 6": 'move: 6"', "shoot: 5": "shoot: 5+", "[bows]": "Bows"}).encode(),
        retyped({"sailors: {": "Sailors: {", "defence": "Defense"}).encode(),
        json.dumps(parse_documents(TEXT, "")[0].data, indent="\t").encode(),
    ],
    ids=["bom", "utf-16", "crlf", "russian", "case", "numbers", "own", "json"],
)
def test_a_force_saved_another_way_is_the_same(raw, tmp_path):
    (tmp_path / "force").write_bytes(raw)
    assert load_force(tmp_path / "force").data == load_force(SAMPLE).data


def problems_of(text):
    with pytest.raises(FileError) as refused:
        read(text)
    return [(problem.line, problem.cause) for problem in refused.value.problems]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (
            {"british": "britsh", ": rangers": ": рейнжеры", "[bows]": "[факилы]", "light_gun": "ligt_gun"},
            [(3, "'british'"), (9, "'рейнджеры'"), (13, "'факелы'"), (15, "'light_gun'")],
        ),
        ({"limit": "limt", "figures: 8": "figures: many"}, [(4, "'limit'"), (9, "must be a number")]),
        ({"limit": "limt", ": rangers": ": rangres"}, [(4, "'limit'"), (9, "'rangers'")]),
        ({"limit: 300": "nation: french"}, [(4, "given twice")]),
        ({"[bows]": "[bows, луки]"}, [(13, "given twice")]),
        ({", figures: 8": ""}, [(9, "needs 'figures'")]),
        ({"limit: 300": "format: 2\nbanner: red"}, [(4, "newer Powderhorn")]),
        ({"limit: 300": "sides: []"}, [(4, "a scenario")]),
    ],
)
def test_every_mistake_is_told_at_once_with_its_line(changes, expected):
    found = problems_of(retyped(changes))
    assert [line for line, _cause in found] == [line for line, _words in expected]
    assert all(words in cause for (_line, cause), (_same, words) in zip(found, expected, strict=True)), found


def test_a_mutated_force_is_used_or_refused_with_a_cause():
    stored, refused = load_force(SAMPLE).data, 0
    for seed in range(300):
        try:
            force = load_force(mutate_data(stored, Random(seed))) if seed % 6 else read(mutate_text(TEXT, Random(seed)))
        except FileError as error:
            assert all(problem.cause and (problem.line or seed % 6) for problem in error.problems)
            refused += 1
        else:
            assert roster_of(load_force(force.data)) == roster_of(force)
    assert 0 < refused < 300


def test_check_tells_points_and_warnings(tmp_path, capsys):
    path = tmp_path / "force.yaml"
    path.write_text(retyped({"figures: 8": "figures: 2"}), encoding="utf-8")
    assert command("check", path) == 0
    told = capsys.readouterr()
    assert "In all: 17 figures. Points: 158." in told.out
    assert re.search(r"force.yaml:9: .*4 to 12", told.err)
    assert command("check", path, "--json") == 0
    assert load_force(json.loads(capsys.readouterr().out)).data == load_force(path).data
    assert command("simulate", path) != 0
    assert "This is a force" in capsys.readouterr().err


def test_the_manual_has_every_key_and_upgrade_and_its_examples_load():
    page = (HERE.parent.parent / "docs" / "forces.md").read_text(encoding="utf-8")
    forms = [force_files.ForceForm, force_files.UpgradedForm, lists.Upgrade]
    assert [key for form in forms for key in form.model_fields if f"`{key}`" not in page] == []
    for key, upgrade in lists.bundled_lists().upgrades.items():
        assert f"| `{key}` | {upgrade.cost or upgrade.unit_cost}".replace("-", "−") in page
    examples = re.findall(r"^```yaml\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert [force_warnings.force_warnings(read(text)) for text in examples] == [[], []]
