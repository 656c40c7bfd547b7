"""Every language says all that English does."""

import ast
import re
from functools import cache
from string import Formatter

import pytest
from messages import PACKAGE, read_catalogue, source_messages
from typer.main import get_command

from powderhorn.api import bundled_scenarios, load_scenario, make_bot, play, start_game, tell
from powderhorn.cli.main import app, run
from powderhorn.wording.goals.conditions import STATES
from powderhorn.wording.language import _, inches, languages, ngettext, speaking
from powderhorn.wording.manual import MANUALS

each_language = pytest.mark.parametrize("code", languages()[1:])
source = cache(source_messages)
catalogue = cache(read_catalogue)


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def ids(messages):
    return {message.id for message in messages if message.id}


def placeholders(text):
    return {name for _text, name, _form, _conversion in Formatter().parse(text) if name is not None}


def latin_words(text):
    return set(re.findall(r"[A-Za-z]{2,}", text))


def test_no_message_is_written_where_babel_misses_it():
    """It does not look into an f-string, or at an `N_` inside a `_`."""
    nodes = [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]
    marked = [
        node.args[0] for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_")
    ]
    assert [each.value for each in marked if isinstance(each, ast.Constant) and each.value not in source()] == []


def test_russian_is_offered():
    assert "ru" in languages()


@each_language
def test_the_catalogue_has_the_sources_messages_and_no_others(code):
    assert ids(catalogue(code)) == ids(source()), "run scripts/messages.py"
    assert not catalogue(code).obsolete


@each_language
def test_every_message_is_translated_in_every_form(code):
    def is_whole(message):
        wanted = catalogue(code).num_plurals if message.pluralizable else 1
        return not message.fuzzy and len([form for form in forms(message.string) if form.strip()]) == wanted

    assert [message.id for message in catalogue(code) if message.id and not is_whole(message)] == []


@each_language
def test_translations_keep_their_placeholders(code):
    wrong = [
        form
        for message in catalogue(code)
        for form in forms(message.string)
        if message.id and form and placeholders(form) != placeholders(forms(message.id)[-1])
    ]
    assert wrong == []


@each_language
@pytest.mark.parametrize("name", bundled_scenarios())
def test_bundled_scenarios_name_and_tell_everything(name, code):
    scenario = load_scenario(name)
    table = scenario.table
    units = [unit for unit in scenario.units if not unit.marker]
    named = [
        f"{thing.id}.name" for thing in [*scenario.sides, *units, *table.buildings, *scenario.guns, *scenario.boats]
    ]
    assert [key for key in ["name", *named, *scenario.texts] if not scenario.texts.get(key, {}).get(code)] == []


@each_language
@pytest.mark.parametrize("page", [path.name.split(".")[0] for path in sorted(MANUALS.glob("*.en.md"))])
def test_manual_pages_have_the_same_rules(page, code):
    def rules(language):
        text = (MANUALS / f"{page}.{language}.md").read_text(encoding="utf-8")
        return re.findall(r"^(?:### |\| |- \*\*)(\d+\.\d+)", text, re.MULTILINE)

    assert rules("en")
    assert rules(code) == rules("en")


@pytest.mark.parametrize(
    ("count", "text"),
    [
        (1, "потеряна 1 фигурка"),
        (2, "потеряны 2 фигурки"),
        (5, "потеряно 5 фигурок"),
        (11, "потеряно 11 фигурок"),
        (21, "потеряна 21 фигурка"),
    ],
)
def test_russian_plurals(count, text):
    with speaking("ru"):
        assert ngettext("lost {n} figure", "lost {n} figures", count) == text


@pytest.mark.parametrize("state", STATES.values())
def test_a_russian_condition_has_no_verb_that_must_agree_with_a_name(state):
    with speaking("ru"):
        assert not re.search(r"(ено|ано|яно|ло|ется)\b", _(state, place="", by=""))


@pytest.mark.parametrize(("code", "expected"), [("en", ["1.5″", "12″"]), ("ru", ["1,5″", "12″"])])
def test_the_decimal_mark(code, expected):
    with speaking(code):
        assert [inches(1.5), inches(12.0)] == expected


@pytest.mark.parametrize("name", ["watchtower", "the-ford"])
def test_a_russian_log_has_no_latin_word(name):
    scenario = load_scenario(name)
    game = start_game(scenario, seed=1)
    list(play(game, {side.id: make_bot() for side in scenario.sides}))
    with speaking("ru"):
        lines = tell([event for entry in game.history for event in entry.events], scenario)
    assert lines[-1].tone == "verdict"
    assert latin_words("\n".join(map(str, lines))) == set()


@pytest.fixture
def in_russian(monkeypatch, capsys):
    """Runs a command, and gives its exit status and all that it printed."""
    monkeypatch.setenv("POWDERHORN_LANGUAGE", "ru")

    def command(line):
        with pytest.raises(SystemExit) as stop:
            run(line.split())
        return stop.value.code, "".join(capsys.readouterr())

    return command


def prose(text):
    """Without what is typed, or stands for it."""
    names = "|".join(get_command(app).commands)
    return re.sub(rf"--[\w-]+|<[^>]+>|'[\w.:=,]+'|\b([A-Z]+|[Pp]owderhorn|Dask|scripted|{names})\b", "", text)


@pytest.mark.parametrize("command", ["", *[command.callback.__name__ for command in app.registered_commands]])
def test_help_is_russian(in_russian, command):
    status, text = in_russian(f"{command} --help")
    assert (status, latin_words(prose(text))) == (0, set())
    assert text.startswith("Использование: powderhorn")
