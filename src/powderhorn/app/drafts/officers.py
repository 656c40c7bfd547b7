"""An officer's side plots and talents, as the editor and the force builder offer them."""

from typing_extensions import TypedDict

from powderhorn.formats.goals.officers import talent_points
from powderhorn.model.goals.story import RANDOM
from powderhorn.wording.goals.plots import PLOT_WORDS
from powderhorn.wording.language import _, signed
from powderhorn.wording.traits import TALENT_WORDS


class OfficerChoice(TypedDict):
    key: str
    name: str
    text: str


class OfficerChoices(TypedDict):
    plots: list[OfficerChoice]
    talents: list[OfficerChoice]


def officer_choices() -> OfficerChoices:
    """The one that is left to chance comes first."""
    plots = [
        (key, _(words.name), _(words.text, officer=_("The officer"), chosen="…")) for key, words in PLOT_WORDS.items()
    ]
    talents = [(key, _(name), _(text)) for key, (name, text) in TALENT_WORDS.items()]
    return {
        "plots": [
            {"key": key, "name": name, "text": text}
            for key, name, text in [(RANDOM, _("dealt in secret"), ""), *sorted(plots, key=lambda plot: plot[1])]
        ],
        "talents": [
            {"key": key, "name": f"{name} ({signed(talent_points([key]))})", "text": text}
            for key, name, text in [(RANDOM, _("a rolled talent"), ""), *sorted(talents, key=lambda talent: talent[1])]
        ],
    }
