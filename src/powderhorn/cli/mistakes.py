"""What is wrong with a command line. Typer's kinds of error are private, so they are told apart by what they hold."""

from typing import Any

from pydantic import ValidationError
from typer import BadParameter, TyperException

from powderhorn.formats.invalid_values import cause_in
from powderhorn.formats.problems import FileError, file_error, must, shown
from powderhorn.wording.language import _
from powderhorn.wording.terms import choose_from, suggestion

Context = Any  # Typer's


def _mistake(context: Context, *sentences: str) -> FileError:
    advice = _("For help, run: {command} --help", command=context.command_path)
    return file_error("", f"{advice}\n{' '.join(filter(None, sentences))}")


def too_many(context: Context, extra: list[str]) -> FileError:
    return _mistake(context, _("This is more than the command takes: {words}.", words=shown(" ".join(extra))))


def no_such_command(context: Context, name: str) -> FileError:
    cause = _("There is no command '{name}'.", name=shown(name))
    return _mistake(context, cause, suggestion(name, list(context.command.commands)))


def reworded(context: Context, error: TyperException) -> FileError:
    if isinstance(error, BadParameter):
        return _mistake(context, _bad_value(error))
    name = getattr(error, "option_name", None)
    if name is None:
        return _mistake(context, _("Name a command."), choose_from(list(context.command.commands)))
    options = [each for each in context.command.get_params(context) if each.param_type_name == "option"]
    flags = {flag: option for option in options for flag in option.opts}
    if name not in flags:
        return _mistake(context, _("There is no flag '{name}'.", name=shown(name)), suggestion(name, list(flags)))
    if flags[name].is_flag:
        return _mistake(context, _("'{name}' takes no value.", name=name))
    return _mistake(context, _("'{name}' needs a value after it.", name=name))


def _bad_value(error: BadParameter) -> str:
    assert error.param is not None
    name = error.param.opts[0] if error.param.param_type_name == "option" else error.param.display_name_raw
    if isinstance(error.__cause__, ValidationError):
        return must((name,), cause_in(error.__cause__.errors()[0]))
    if hasattr(error, "param_type"):
        return _("'{key}' is missing.", key=name)
    return _("'{key}' names a file or a folder that can't be read.", key=name)
