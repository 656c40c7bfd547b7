"""The figures and labels of a report. Its findings come as the data that docs/laboratory.md describes."""

from typing import Any

from powderhorn.wording.goals.plots import PLOT_WORDS
from powderhorn.wording.language import N_, _, decimal, ngettext
from powderhorn.wording.settings import bot_name

Data = dict[str, Any]  # JSON: files/, which has the name for it, lies above this layer

_HEADLINES = {
    "fair": N_("Fair: both sides have a good chance."),
    "leans": N_("An edge for {side}."),
    "unfair": N_("Unfair: a clear advantage for {side}."),
    "unsure": N_("Too few games to tell."),
    "drawn": N_("Too many draws: {drawn} of the games have no winner."),
}
# With a different bot on each side, the scenario can't be praised or blamed.
_OF_A_MATCH = {
    **_HEADLINES,
    "fair": N_("An even match."),
    "unfair": N_("A clear advantage for {side}."),
}
_ENDINGS = {
    "decisive": N_("the objective achieved"),
    "beaten": N_("the enemy has no troops left"),
    "objective": N_("the objective held to the end"),
    "centre": N_("more figures in the middle"),
    "plot": N_("a side plot"),
    "points": N_("more points"),
    "draw": N_("nothing tells the sides apart"),
}


def percent(share: float) -> str:
    """Never 0% or 100% for what is not quite."""
    whole = round(100 * share)
    return f"{decimal(100 * share, '.1f')}%" if whole in (0, 100) and 0.0005 < share < 0.9995 else f"{whole}%"


def span(share: Data) -> str:
    return f"{percent(share['low'])[:-1]}–{percent(share['high'])}"


def shift(value: float, form: str = ".1f") -> str:
    digits = decimal(abs(value), form)
    return digits if not digits.strip("0.,") else ("+" if value > 0 else "−") + digits


def games_text(count: int) -> str:
    return ngettext("{n} game in all", "{n} games in all", count)


def ending_text(reason: str) -> str:
    return _(_ENDINGS[reason])


def plot_label(plot: str) -> str:
    return _("Side plot: {plot}", plot=_(PLOT_WORDS[plot].name))


def side_name(found: Data, side: str | None) -> str:
    return next((each["name"] for each in found["sides"] if each["id"] == side), "")


def pairing(found: Data, bots: Data) -> str:
    first, second = bots.values()
    if first == second:
        return _("both {style}", style=bot_name(first))
    return "; ".join(f"{side['name']}: {bot_name(bots[side['id']])}" for side in found["sides"])


def labelled_trials(found: Data) -> list[tuple[str, Data]]:
    """Every trial of a study, in the order that they were played."""
    trials = [(trial["label"], trial) for trial in found["trials"]]
    if sweep := found.get("sweep"):
        fresh = [(_("{setting}, with new dice", setting=label), trial) for label, trial in trials]
        trials = [(f"{sweep['name']} = {step['label']}", step) for step in sweep["steps"]] + fresh
    return trials + [
        (_("Bots: {bots}", bots=pairing(found, trial["bots"])), trial)
        for trial in found.get("styles", {}).get("trials", [])
    ]


def verdict_line(found: Data, trial: Data) -> str:
    side = side_name(found, trial["favours"])
    headlines = _OF_A_MATCH if is_mixed(trial["bots"]) else _HEADLINES
    line = _(headlines[trial["verdict"]], side=side, drawn=percent(trial["draws"]["share"]))
    if trial["verdict"] == "drawn" and side:
        return line + " " + _("The rest favour {side}.", side=side)
    return line


def is_mixed(bots: Data) -> bool:
    return len(set(bots.values())) > 1


def has_nearest(sweep: Data) -> bool:
    """Whether one of its values is worth naming."""
    return not sweep["tied"] and any(step["verdict"] != "drawn" for step in sweep["steps"])


def stopped_text(played: int, planned: int) -> str:
    if not played:
        return _("Stopped before any game was finished.")
    return _("Stopped early. Games finished and counted: {played} of {planned}.", played=played, planned=planned)


def exhibit_text(found: Data, game: Data) -> tuple[str, str]:
    """A title, and how it went."""
    side = side_name(found, game["winner"])
    if game["why"] == "quickest":
        title = _("The quickest win: {side}", side=side)
    else:
        title = _("A typical win for {side}", side=side) if side else _("A typical draw")
    losses = ", ".join(f"{each['name']} {game['losses'][each['id']]}" for each in found["sides"])
    return title, _(
        "Game {number}, over on turn {turn}: {ending}. Figures lost: {losses}.",
        number=game["number"],
        turn=game["turns"],
        ending=ending_text(game["reason"]),
        losses=losses,
    )
