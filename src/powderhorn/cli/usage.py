"""Typer's help, and what it finds wrong with a command line, in the language in force."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from typer import TyperException
from typer.core import TyperCommand, TyperGroup

from powderhorn.wording.language import LOCALES, N_, language

_HELP_OPTION = N_("Show this message and exit.")
_TYPERS_WORDS = (N_("Usage:"), N_("Arguments:"), N_("Options:"), N_("Commands:"), N_("[required]"), N_("[default:"))
_TYPE_NAME = re.compile(r" <(str|path|list\[\w+\])>")  # Python's, which Typer puts after an argument


@cache
def _entries(code: str) -> list[str]:
    """Those of a catalogue, unparsed, with their wrapped lines joined."""
    return (LOCALES / f"{code}.po").read_text(encoding="utf-8").replace('"\n"', "").split("\n\n")


def _quickly(message: str) -> str:
    """As `_` does, but from one entry. To parse a whole catalogue takes as long as all the rest of `--help`."""
    if language() == "en":
        return message
    from babel.messages.pofile import escape, read_po

    entry = next((entry for entry in _entries(language()) if f"msgid {escape(message)}\n" in entry), "")
    found = read_po(io.StringIO(entry)).get(message)
    return str(found.string) if found is not None and found.string else message


@contextmanager
def _reworded(ctx: Any) -> Iterator[None]:  # noqa: ANN401 - Typer keeps this type private
    try:
        yield
    except TyperException as error:
        from powderhorn.cli.mistakes import reworded

        raise reworded(ctx, error) from None


class _Translated:
    def get_help(self, ctx: Any) -> str:  # noqa: ANN401 - Typer keeps this type private
        """Typer builds its commands anew for each run, so their texts can be changed in place."""
        command, formatter = ctx.command, ctx.make_formatter()
        for part in [command, *command.get_params(ctx), *getattr(command, "commands", {}).values()]:
            part.help = part.help and _quickly(part.help)
        for option in command.get_params(ctx):
            if option.param_type_name == "option" and not option.is_flag:
                option.metavar = option.metavar or ("N" if option.type_descriptor.annotation is int else "WORD")
                option.min = option.max = None  # or it shows them as `x>=1`
        command.format_help(ctx, formatter)
        text: str = _TYPE_NAME.sub(lambda name: " " * len(name[0]), formatter.getvalue().rstrip("\n"))
        for word in _TYPERS_WORDS:
            text = text.replace(word, _quickly(word))
        return text


class Command(_Translated, TyperCommand):
    allow_extra_args = True  # so that they are refused here

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:  # noqa: ANN401
        with _reworded(ctx):
            extra = super().parse_args(ctx, args)
        if extra:
            from powderhorn.cli.mistakes import too_many

            raise too_many(ctx, extra)
        return extra


class Group(_Translated, TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:  # noqa: ANN401
        with _reworded(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> object:  # noqa: ANN401
        with _reworded(ctx):  # it has been given no command
            return super().invoke(ctx)

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:  # noqa: ANN401
        if args[0] not in self.commands:
            from powderhorn.cli.mistakes import no_such_command

            raise no_such_command(ctx, args[0])
        return super().resolve_command(ctx, args)
