"""Section 13 on paper: the plot cards, and the tables that are rolled on."""

from powderhorn.app.printing.layout import point_of
from powderhorn.app.results import PageData
from powderhorn.model.goals.conditions import SidePlot
from powderhorn.model.goals.event_cards import EVENTS
from powderhorn.model.goals.story import RANDOM
from powderhorn.model.scenario import Scenario
from powderhorn.rules.goals.dealing import WEATHER_ROLL, ways_to_deal
from powderhorn.wording.goals.event_cards import EVENT_WORDS
from powderhorn.wording.goals.plots import PLOT_WORDS, plot_text
from powderhorn.wording.language import N_, _, digits
from powderhorn.wording.terms import name_of, term
from powderhorn.wording.traits import TALENT_WORDS

_BLANK = "________"
_FACES = 6
_VICTIMS = {
    "unit": N_("Any unit, by lot"),
    "loaded": N_("A loaded unit, by lot"),
    "unloaded": N_("An unloaded unit, by lot"),
    "marker": N_("A hidden marker, by lot"),
    "reserve": N_("A unit in reserve, by lot"),
    "fire": N_("A building with fire markers, by lot"),
}


def _about(scenario: Scenario, way: SidePlot) -> str:
    if len(way.numbers) > 1:
        return point_of((way.numbers[0], way.numbers[1]))
    return digits(way.numbers[0]) if way.numbers else name_of(scenario, way.about)


def plot_card(scenario: Scenario, plot: SidePlot, officer: str = "") -> PageData | None:
    """What it is about is left blank if that is still to be rolled for. None if it does not suit this battle."""
    ways = [plot] if plot.about or plot.numbers else ways_to_deal(scenario, plot.officer, plot.name)
    if not ways:
        return None
    lots = [_about(scenario, way) for way in ways[:: -(-len(ways) // _FACES)]] if len(ways) > 1 else []
    text = plot_text(scenario, ways[0], officer, _BLANK if lots else "")
    return {
        "key": plot.name,
        "name": _(PLOT_WORDS[plot.name].name),
        "text": text,
        "lots": lots if _BLANK in text else [],
    }


def plots_of(scenario: Scenario, side: int) -> PageData:
    """The cards that are `given` to its officers; and a `deck` for those who are still `drawing` one."""
    own = [plot for plot in scenario.plots if scenario.units[plot.officer].side == side]
    cards = {plot.officer: plot_card(scenario, plot) for plot in own if plot.name != RANDOM}
    drawing = [plot.officer for plot in own if not cards.get(plot.officer)]
    officer = _("Your officer") if len(drawing) > 1 else ""
    deck = [plot_card(scenario, SidePlot(index, name), officer) for index in drawing[:1] for name in PLOT_WORDS]
    return {
        "given": list(filter(None, cards.values())),
        "deck": list(filter(None, deck)),
        "drawing": [name_of(scenario, scenario.units[index].id) for index in drawing],
    }


def rolls_of(scenario: Scenario, dealt: bool) -> PageData:
    """A game that is `dealt` has had its rolls for talents and the weather."""
    options = scenario.book.options
    events = [(kind, *EVENT_WORDS[key]) for key, kind in EVENTS.items() if options.events]
    weather = [(die, term("weather", word)) for die, word in WEATHER_ROLL.items()]
    talents = [(_(name).capitalize(), _(effect)) for name, effect in TALENT_WORDS.values()]
    return {
        "events": [
            (kind.roll, _(name), _(text, subject=kind.about and _(_VICTIMS[kind.about]))) for kind, name, text in events
        ],
        "weather": weather if options.random_weather and not dealt else [],
        "talents": talents if scenario.talents_due and not dealt else [],
    }
