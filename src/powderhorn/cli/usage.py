"""Help and usage errors in the language in force.

Typer has no catalogue for its own words, so they are recognised in what it writes. Any that it rewords stay English.
"""

import io
import re
from functools import cache
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from powderhorn.wording.language import LOCALES, N_, _, language

_HELP_OPTION = N_("Show this message and exit.")
_HEADINGS = (N_("Arguments:"), N_("Options:"), N_("Commands:"))
_MISUSES = (
    N_("No such command {name}. Did you mean {others}?"),
    N_("No such command {name}."),
    N_("No such option: {name} (Possible options: {others})"),
    N_("No such option: {name}"),
    N_("Missing argument {name}."),
    N_("Option {name} requires an argument."),
    N_("Option {name} does not take a value."),
    N_("Got unexpected extra argument(s) ({others})"),
    N_("Invalid value for {name}: {cause}"),
    N_("Input should be greater than or equal to {limit}"),
    N_("Input should be less than or equal to {limit}"),
    N_("Input should be a valid integer, unable to parse string as an integer"),
)


@cache
def _entries(code: str) -> list[str]:
    """Those of a catalogue, unparsed, with their wrapped lines joined."""
    return (LOCALES / f"{code}.po").read_text(encoding="utf-8").replace('"\n"', "").split("\n\n")


def _quickly(message: str, **facts: object) -> str:
    """As `_` does, but from one entry. To parse a whole catalogue takes as long as all the rest of `--help`."""
    if language() != "en":
        from babel.messages.pofile import escape, read_po

        wanted = f"msgid {escape(message)}\n"
        entry = next((entry for entry in _entries(language()) if wanted in entry), "")
        found = read_po(io.StringIO(entry)).get(message)
        if found is not None and found.string and not found.fuzzy:
            message = str(found.string)
    return message.format(**facts)


class _Translated:
    """Typer builds its commands anew for each run, so their texts can be changed in place."""

    help: str | None
    params: list[Any]

    def format_usage(self, ctx: Any, formatter: Any) -> None:  # noqa: ANN401 - typer keeps these types private
        pieces = " ".join(ctx.command.collect_usage_pieces(ctx))
        formatter.write_usage(ctx.command_path, pieces, prefix=_quickly(N_("Usage:")) + " ")

    def get_help(self, ctx: Any) -> str:  # noqa: ANN401
        for part in [self, *ctx.command.get_params(ctx), *getattr(self, "commands", {}).values()]:
            part.help = part.help and _quickly(part.help)
        for param in self.params:
            if param.show_default and isinstance(param.default, str | int) and not isinstance(param.default, bool):
                param.help += "  " + _quickly(N_("[default: {value}]"), value=param.default)
                param.show_default = False
        formatter = ctx.make_formatter()
        ctx.command.format_help(ctx, formatter)
        lines = formatter.getvalue().replace("[required]", _quickly(N_("[required]"))).splitlines()
        return "\n".join(_quickly(line) if line in _HEADINGS else line for line in lines)


class Command(_Translated, TyperCommand):
    pass


class Group(_Translated, TyperGroup):
    pass


def misuse_text(error: typer.TyperException) -> str:
    text = _("Error: {cause}", cause=_translated(error.format_message()))
    context = getattr(error, "ctx", None)
    if context is None:
        return text
    hint = _("Try '{command} --help' for help.", command=context.command_path)
    return f"{context.get_usage()}\n{hint}\n\n{text}"


def _translated(sentence: str) -> str:
    for template in _MISUSES:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(template))
        if match := re.fullmatch(pattern, sentence):
            return _(template, **{key: _translated(fact) for key, fact in match.groupdict().items()})
    return sentence
