"""The side plots, in words."""

from dataclasses import dataclass

from powderhorn.model.goals.conditions import SidePlot
from powderhorn.model.scenario import Scenario
from powderhorn.wording.goals.conditions import point_text
from powderhorn.wording.language import N_, _, digits
from powderhorn.wording.terms import name_of


@dataclass(frozen=True)
class PlotWords:
    name: str
    text: str  # of its card


PLOT_WORDS = {
    "protector": PlotWords(
        N_("Protector"),
        N_("{officer} has sworn to guard this house: {chosen}. End the game with him inside it, and no enemy there."),
    ),
    "capture": PlotWords(
        N_("Capture"),
        N_(
            "{officer} wants a prisoner to question. He takes one when he brings down an enemy in melee, and must "
            "then leave the table with him."
        ),
    ),
    "negotiations": PlotWords(
        N_("Negotiations"),
        N_(
            "{officer} has terms to offer these people: {chosen}. Each turn that ends with him within 2″ of them, "
            "they agree on 4+."
        ),
    ),
    "hateful_heart": PlotWords(
        N_("Hateful heart"),
        N_(
            "{officer} has a debt of blood to collect. He must kill 6 with his own hand, each in melee counting "
            "double, and live."
        ),
    ),
    "disdained": PlotWords(
        N_("Disdained"),
        N_(
            "The men think nothing of {officer}. He must kill {chosen}, each in melee counting double. Until then he "
            "steadies nobody."
        ),
    ),
    "truce": PlotWords(
        N_("Truce"),
        N_("{officer} has given his word to keep the peace. His side must not shoot or charge before the enemy has."),
    ),
    "decipher": PlotWords(
        N_("Decipher"),
        N_(
            "{officer} carries a letter in cipher. For each action that he spends waiting he rolls two dice, and "
            "needs 12, less 1 for each earlier try."
        ),
    ),
    "afraid": PlotWords(
        N_("Afraid"),
        N_(
            "{officer} has lost his nerve, and hides it. He must never end a move within 6″ of an enemy, and he must "
            "live."
        ),
    ),
    "traitor": PlotWords(
        N_("Traitor"),
        N_(
            "{officer} is in the enemy's pay, and his own side must kill him. From turn 3 he makes for the enemy as "
            "each turn starts. When a turn ends with one of his men within 8″ of him, he is shot on 4+."
        ),
    ),
    "emotive": PlotWords(
        N_("Emotive"), N_("{officer} can't bear to see his men suffer. His side's Morale card must never be drawn.")
    ),
    "spy": PlotWords(
        N_("Spy"), N_("{officer} must not be recognised. End the game with him alive, and where no enemy can spot him.")
    ),
    "usurper": PlotWords(
        N_("Usurper"),
        N_(
            "{officer} is not who he claims to be. From the first turn on, he must never be within 4″ of his own rank"
            " and file."
        ),
    ),
    "mad": PlotWords(
        N_("Mad"), N_("{officer} is not himself. As each turn starts, on 4+ he wanders toward the enemy. He must live.")
    ),
    "oath": PlotWords(
        N_("Oath"),
        N_("{officer} has promised to bring these men home: {chosen}. They must lose less than half their number."),
    ),
    "grudge": PlotWords(
        N_("Grudge"), N_("{officer} has an old quarrel with these men: {chosen}. He means to see them wiped out.")
    ),
    "thwart": PlotWords(
        N_("Thwart"),
        N_(
            "{officer} suspects that the enemy's commander has business of his own. No side plot of the enemy's may "
            "succeed."
        ),
    ),
    "old_friend": PlotWords(
        N_("Old friend"), N_("{officer} once shared a campfire with an enemy: {chosen}. That man must live.")
    ),
    "precious_item": PlotWords(
        N_("Precious item"),
        N_("{officer} has buried something precious, {chosen}. No enemy may ever come within 8″ of the spot."),
    ),
    "pacifist": PlotWords(N_("Pacifist"), N_("{officer} has seen enough of killing. He must kill nobody.")),
    "rescue": PlotWords(
        N_("Rescue"),
        N_(
            "A friend of {officer} lies bound, {chosen}. He frees him by coming within 2″. End the game with the "
            "friend held by his side, or carried off the table."
        ),
    ),
    "romance": PlotWords(N_("Romance"), N_("{officer} is in love: {chosen}. That civilian must live.")),
}


def plot_text(scenario: Scenario, plot: SidePlot, officer: str = "", chosen: str = "") -> str:
    """A printed card may have other words for its `officer`, and for what is `chosen`."""
    about = name_of(scenario, plot.about)
    if plot.numbers:
        about = digits(plot.numbers[0]) if len(plot.numbers) == 1 else point_text(plot.numbers)
    officer = officer or name_of(scenario, scenario.units[plot.officer].id)
    return _(PLOT_WORDS[plot.name].text, officer=officer, chosen=chosen or about)
