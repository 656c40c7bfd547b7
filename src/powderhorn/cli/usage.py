"""Typer's help, in the language in force. Its messages about a wrong command line are its own, and in English."""

import io
from functools import cache
from typing import Any

from typer.core import TyperCommand, TyperGroup

from powderhorn.wording.language import LOCALES, N_, language

_HELP_OPTION = N_("Show this message and exit.")
_TYPERS_WORDS = (N_("Usage:"), N_("Arguments:"), N_("Options:"), N_("Commands:"), N_("[required]"), N_("[default:"))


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


class _Translated:
    def get_help(self, ctx: Any) -> str:  # noqa: ANN401 - Typer keeps this type private
        """Typer builds its commands anew for each run, so their texts can be changed in place."""
        command, formatter = ctx.command, ctx.make_formatter()
        for part in [command, *command.get_params(ctx), *getattr(command, "commands", {}).values()]:
            part.help = part.help and _quickly(part.help)
        command.format_help(ctx, formatter)
        text: str = formatter.getvalue().rstrip("\n")
        for word in _TYPERS_WORDS:
            text = text.replace(word, _quickly(word))
        return text


class Command(_Translated, TyperCommand):
    pass


class Group(_Translated, TyperGroup):
    pass
