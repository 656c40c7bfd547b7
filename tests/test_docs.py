"""The reference pages name everything that there is, and their examples run."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from markdown_it import MarkdownIt
from typer.main import get_command

import powderhorn
from powderhorn.app.requests import OrderForm
from powderhorn.app.storage.store import Store
from powderhorn.cli.main import app, run
from powderhorn.formats.drills import DrillStepForm, build_drill
from powderhorn.formats.forms import Form
from powderhorn.formats.goals import form as goals_form
from powderhorn.formats.order_form import JobForm
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.scenario import form as scenario_form
from powderhorn.formats.scenario.loading import scenario_from, tables_of
from powderhorn.formats.text.reading import parse_documents
from powderhorn.laboratory.drill import run_drill
from powderhorn.model.dice import PURPOSES, commitment
from powderhorn.model.rulebook import RULE_IDS
from powderhorn.server.app import create_app
from powderhorn.wording.goals.objectives import OBJECTIVE_WORDS
from powderhorn.wording.manual import MANUALS, rule_titles, rules_markdown

DOCS = Path(__file__).parent.parent / "docs"
PAGES = sorted([*DOCS.glob("*.md"), *DOCS.parent.glob("README*.md")])
LANGUAGES = [path.suffixes[0][1:] for path in sorted(MANUALS.glob("rules.*.md"))]
SOURCE_PATH = re.compile(r"\.?[a-z][\w-]*/[\w./-]*|\w+\.(py|js|toml)")
NOT_SOURCE = (".venv", "dist/", "generated/", "greedy.py")  # made by a command, or by the reader
SIDES = [{"id": side, "units": [{"id": f"{side}s", "profile": "officer"}]} for side in ("red", "blue")]


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def examples(name, kind):
    found = re.findall(rf"^```{kind}\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)
    assert found
    return found


def unmentioned(name, words):
    """Those that the page never sets as code."""
    prose = re.sub(r"```.*?```", "", page(name), flags=re.DOTALL)
    return set(words) - set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`]+)`", prose))))


def keys_in(tables):
    return [word for key, value in tables.items() for word in [key, *(keys_in(value) if type(value) is dict else [])]]


@pytest.mark.parametrize("text", examples("scenarios", "yaml"), ids=lambda text: text[:20])
def test_scenario_examples_load_with_no_warning(text):
    [document] = parse_documents(text, "scenarios.md")
    document.data.setdefault("sides", SIDES)
    scenario_from(document)
    assert document.report.warnings == []


@pytest.mark.parametrize("text", examples("drills", "yaml"), ids=lambda text: text[6:30])
def test_drill_examples_pass(text):
    assert run_drill(build_drill(*parse_documents(text, "drills.md"))).failures == []


def run_all(lines):
    for line in lines.splitlines():
        with pytest.raises(SystemExit) as stop:
            run(shlex.split(line, comments=True)[1:])
        assert stop.value.code == 0, line


@pytest.mark.parametrize("name", ["commands", "odds"])
def test_command_examples_run(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    run_all("".join(examples(name, "sh")))


def test_the_readmes_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = examples("../README", "console")[1].replace("python3 run.py", "powderhorn")
    run_all(lines.replace("--open", "--games 2 --jobs 1 --no-styles").replace("quick", "quick --points 100"))


def test_hosting_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Store(tmp_path).close()
    run_all(examples("hosting", "sh")[0].replace("#", "--data . #"))
    assert len(list(tmp_path.glob("club*.sqlite3"))) == 1
    check = examples("hosting", "python")[0].replace("THE SEED", b"secret".hex())
    *setting_up, last = check.strip().splitlines()
    exec("\n".join(setting_up), names := {})
    assert eval(last, names) == commitment(b"secret")


def test_the_servers_example_orders_are_well_formed():
    kinds = [type(OrderForm.model_validate_json(line).order()) for line in examples("server", "json")[0].splitlines()]
    assert [kind.__name__ for kind in kinds] == ["Action", "Deploy", "Reveal", "EndCard", "Choose", "EndGame"]


def test_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "greedy.py").write_text(examples("python", "python")[0], encoding="utf-8")
    result = doctest.testfile(str(DOCS / "python.md"), False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert result.attempted and not result.failed
    run_all("".join(examples("python", "sh")))


def test_every_scenario_key_is_documented():
    forms = [form for form in vars(scenario_form).values() if isinstance(form, type) and issubclass(form, Form)]
    forms += [form for form in vars(goals_form).values() if isinstance(form, type) and issubclass(form, Form)]
    keys = [key for form in forms for key in form.model_fields] + keys_in(bundled_tables())
    assert unmentioned("scenarios", keys) & unmentioned("goals", keys) == set()


def test_every_step_job_and_purpose_is_documented():
    assert unmentioned("drills", [*DrillStepForm.model_fields, *JobForm.model_fields, *PURPOSES]) == set()


def test_every_command_and_flag_is_documented():
    commands = get_command(app).commands
    assert set(commands) <= set(re.findall(r"^## (\w+)", page("commands"), re.MULTILINE))
    flags = [flag for command in commands.values() for p in command.params for flag in p.opts if flag[0] == "-"]
    assert unmentioned("commands", flags) == set()


def test_every_public_name_is_documented():
    assert [name for name in powderhorn.__all__ if not re.search(rf"\b{name}\b", page("python"))] == []


@pytest.mark.parametrize("source", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(source):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", source.read_text(encoding="utf-8")):
        path = source.parent / (target or source.name)
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("source", PAGES, ids=lambda path: path.name)
def test_source_paths_exist(source):
    """A path starts at the top of the repository, or of the package."""
    prose = re.sub(r"```.*?```", "", source.read_text(encoding="utf-8"), flags=re.DOTALL)
    words = " ".join(re.findall(r"`([^`]+)`", prose)).split()
    paths = {word for word in words if SOURCE_PATH.fullmatch(word) and not word.startswith(NOT_SOURCE)}
    roots = [DOCS.parent, DOCS.parent / "src" / "powderhorn"]
    assert sorted(path for path in paths if not any((root / path).exists() for root in roots)) == []


def test_the_readme_lists_every_page():
    readme = (DOCS.parent / "README.md").read_text(encoding="utf-8")
    assert [path.name for path in DOCS.glob("*.md") if f"(docs/{path.name}) |" not in readme] == []


def test_the_rules_page_is_fresh():
    assert page("rules").endswith(rules_markdown(bundled_tables())), "run scripts/write_manual.py"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manual_has_every_rule_with_its_standing(language):
    assert list(rule_titles(language)) == RULE_IDS
    rules = re.split(r"^### ", rules_markdown(bundled_tables(), language), flags=re.MULTILINE)[1:]
    assert [rule.split()[0] for rule in rules if re.search(r"\*\*\([SRH](, [RH])?\)\*\*", rule)] == RULE_IDS


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_manuals_tables_are_whole(language):
    text = rules_markdown(bundled_tables(), language)
    assert "|" not in MarkdownIt().enable("table").render(text)
    for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        assert len({row.count("|") for row in table.splitlines()}) == 1, table


def test_every_manual_draws_on_the_same_data():
    def used(language):
        text = (MANUALS / f"rules.{language}.md").read_text(encoding="utf-8")
        text += " ".join(words.rule for words in OBJECTIVE_WORDS.values()).replace("{", "{{").replace("}", "}}")
        return set(re.findall(r"\w+", " ".join(re.findall(r"\{[{%].*?[}%]\}", text, re.DOTALL))))

    tables = bundled_tables()
    fixed = ["deck", "cover", "spotting", "moving", "firing_line", "shooting", "buildings", "melee", "artillery"]
    keys = {key for name in [*fixed, "bases", "options", "reaction", "winning"] for key in tables[name]}
    assert {language: keys - used(language) for language in LANGUAGES} == {language: set() for language in LANGUAGES}


def test_the_manual_shows_house_rules():
    weapons = {"musket": {"range": 18}, "wall_gun": {"range": 40, "lethality": 2}}
    scenario = powderhorn.load_scenario({"sides": SIDES, "house_rules": {"weapons": weapons}}, {"one_use": "unit"})
    text = rules_markdown(tables_of(scenario))
    for shown in ("| musket | 18″ | 3+ |", "including 9″", "| wall gun | 40″ | 2+ |", "`unit` (in force)"):
        assert shown in text


def test_a_language_with_no_manual_gets_english():
    assert rules_markdown(bundled_tables(), "../xx") == rules_markdown(bundled_tables())
    assert rule_titles("xx")["6.5"] == "Long shots"


def test_the_servers_example_gives_an_order(tmp_path):
    names = {}
    exec(examples("server", "python")[0], names)
    with TestClient(create_app(tmp_path), base_url="http://127.0.0.1:1757") as http:
        assert names["first_order"](http).json()["steps"]
