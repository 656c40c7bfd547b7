"""The computer's strengths, as a player chooses them, and the comings and goings at a game's seats."""

from powderhorn.wording.language import N_, _
from powderhorn.wording.lines import Line
from powderhorn.wording.settings import bot_name

_STRENGTHS = {
    "novice": N_("The computer: easy"),
    "scripted": N_("The computer: normal"),
    "search": N_("The computer: hard"),
}
_WHO = {"owner": N_("The server's owner"), "host": N_("The host"), "guest": N_("A guest")}
_SEAT_CHANGES = {
    "taken": N_("{who} takes a seat: {seat}."),
    "shared": N_("{who} takes a seat that somebody holds already: {seat}."),
    "left": N_("{who} leaves a seat: {seat}."),
    "relinked": N_("{who} makes a new link to a seat: {seat}."),
    "carried": N_("{who} brings a seat to another device: {seat}."),
    "handed": N_("{who} makes a link that brings a seat to another device: {seat}."),
}


def strengths() -> dict[str, str]:
    return {bot: _(name) for bot, name in _STRENGTHS.items()}


def opponent_name(bot: str) -> str:
    return _(_STRENGTHS[bot]) if bot in _STRENGTHS else _("The computer: {style}", style=bot_name(bot))


def seat_line(what: str, seat: str, who: str) -> Line:
    return Line(_(_SEAT_CHANGES[what], who=_(_WHO[who]), seat=seat), "", "seat")
