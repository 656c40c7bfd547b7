"""The computer's strengths, as a player chooses them."""

from powderhorn.wording.language import N_, _
from powderhorn.wording.settings import bot_name

_STRENGTHS = {
    "novice": N_("The computer: easy"),
    "scripted": N_("The computer: normal"),
    "search": N_("The computer: hard"),
}


def strengths() -> dict[str, str]:
    return {bot: _(name) for bot, name in _STRENGTHS.items()}


def opponent_name(bot: str) -> str:
    return _(_STRENGTHS[bot]) if bot in _STRENGTHS else _("The computer: {style}", style=bot_name(bot))
