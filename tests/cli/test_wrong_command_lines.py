"""Every command and flag, misused: the message is Powderhorn's own, in the reader's language."""

from pathlib import Path

import pytest
from library_words import foreign_words
from test_commands import command  # noqa: F401 - a fixture
from typer.main import get_command

from powderhorn.cli.main import app


def commands(group, words=()):
    for name, each in group.commands.items():
        yield from commands(each, (*words, name)) if hasattr(each, "commands") else [([*words, name], each)]


def wrong_lines():
    yield from (["zzz"], ["--zzz"], ["odds"], ["odds", "zzz"])
    for words, each in commands(get_command(app)):
        yield [*words, "--zzz"]
        if any(param.required for param in each.params):
            yield words
        for option in [param for param in each.params if param.param_type_name == "option"]:
            yield [*words, option.opts[0] + "=zzz" * option.is_flag]
            if option.type_descriptor.annotation is int:
                yield [*words, option.opts[0], "1.5"]
            if option.min is not None:
                yield [*words, option.opts[0], "-1"]
    yield from (["schema", "zzz"], ["check", "bad.yaml"], ["check", "small.yaml/zzz"], ["check", "z" * 300])
    yield ["quick", "--out", "small.yaml/zzz.yaml"]
    yield ["odds", "shoot", "--shooter", "regulars", "--target", "militia", "--range", "1000000"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_wrong_command_line(command, monkeypatch, language):  # noqa: F811
    monkeypatch.setenv("POWDERHORN_LANGUAGE", language)
    Path("bad.yaml").write_text("name: [a")
    for line in wrong_lines():
        status, out, err = command(line)
        assert (status, out, bool(err), foreign_words(err, language)) == (2, "", True, None), (line, err)


def test_help_names_no_type_of_pythons(command, monkeypatch):  # noqa: F811
    monkeypatch.setenv("POWDERHORN_LANGUAGE", "ru")
    for words, _each in commands(get_command(app)):
        assert foreign_words(command([*words, "--help"]).out, "en") is None, words


def test_it_names_the_flag_and_the_cause(command):  # noqa: F811
    assert command("simulate small.yaml --games 0").err.endswith("'--games' must be 1 or more, not 0.\n")
    assert "There is no flag '--gmes'. Did you mean '--games'?" in command("simulate --gmes").err
