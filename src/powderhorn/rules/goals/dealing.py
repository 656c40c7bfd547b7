"""Section 13: what is dealt or rolled before a game: side plots, talents and the weather."""

from dataclasses import replace
from typing import Final

from powderhorn.geometry.plane import Point, beyond, snap
from powderhorn.model.dice import Dice
from powderhorn.model.events import Event, TalentRolled, WeatherSet
from powderhorn.model.goals.conditions import SidePlot
from powderhorn.model.goals.plots import ON_THE_TABLE, PLOTS
from powderhorn.model.goals.story import RANDOM, with_plots, with_talents
from powderhorn.model.scenario import Scenario
from powderhorn.model.table import Table
from powderhorn.model.traits import TALENTS

SECRET_ROLLS: Final = "plot"  # how many were made would tell which plot was dealt
WEATHER_ROLL: Final = {1: "mist", 2: "rain", 6: "dusk"}  # 13.4: on any other face it is as the scenario says
_INLAND: Final = 12.0
_ALONG: Final[tuple[float, ...]] = (0.2, 0.35, 0.5, 0.65, 0.8)


def _spots(table: Table, edge: str, inward: float) -> list[Point]:
    """On open ground, along a line so far in from an edge."""
    points = [snap(table.on_edge(edge, (table.width * share, table.depth * share), inward)) for share in _ALONG]
    places = [table.place(p, 0, 0.5) for p in points]
    return [p.at for p in places if p.building is None and not any(a.going == "impassable" for a in p.areas)]


def ways_to_deal(scenario: Scenario, officer: int, name: str) -> list[SidePlot]:
    """The plot, once for each thing that it could be about. There are none if it does not suit this battle."""
    about, table, side = PLOTS[name].about, scenario.table, scenario.units[officer].side
    units = [spec for spec in scenario.units if not spec.marker]
    enemy = next(other for other in scenario.sides if other.index != side)
    across = table.depth if enemy.edge in ("north", "south") else table.width
    names: list[str] = []
    numbers: list[tuple[float, ...]] = []
    if about == "own_unit":
        names = [s.id for s in units if s.side == side and not (s.profile.officer or s.profile.civilian)]
    elif about == "enemy_officer":
        names = [spec.id for spec in units if spec.side != side and spec.profile.officer]
    elif about == "civilians":
        names = [spec.id for spec in units if spec.profile.civilian]
    elif about == "civilian":
        names = [f"{spec.id}.{n + 1}" for spec in units if spec.profile.civilian for n in range(spec.size)]
    elif about == "inland_building":
        for building in table.buildings:
            west, north, east, south = building.box.bounds
            inland = beyond(min([west, north, table.width - east, table.depth - south]), _INLAND)
            enterable = any(opening.admits for opening in building.openings)
            names += [building.id] if inland and enterable and not scenario.units[officer].profile.cavalry else []
    elif about == "own_edge":
        numbers = [(x, y) for x, y in _spots(table, scenario.sides[side].edge, 2.0)]
    elif about == "enemy_half":
        numbers = [(x, y) for x, y in _spots(table, enemy.edge, across * 0.4)]
    elif about == "three_to_five":
        numbers = [(3.0,), (4.0,), (5.0,)]
    elif not about or any(scenario.units[plot.officer].side != side for plot in scenario.plots):
        names = [""]
    return [SidePlot(officer, name, each) for each in names] + [SidePlot(officer, name, "", each) for each in numbers]


def deal_plots(scenario: Scenario, dice: Dice, has_table: bool = True) -> Scenario:
    """13.1. No two officers of a side get the same one by lot, unless there are too few."""
    plots = list(scenario.plots)
    names = [name for name, kind in PLOTS.items() if has_table or kind.about not in ON_THE_TABLE]
    for i, plot in enumerate(plots):
        if plot.about or plot.numbers:
            continue
        side = scenario.units[plot.officer].side
        taken = [other.name for other in plots if scenario.units[other.officer].side == side]
        ways = [] if plot.name == RANDOM else ways_to_deal(scenario, plot.officer, plot.name)
        if not ways:
            suitable = [found for name in names if (found := ways_to_deal(scenario, plot.officer, name))]
            suitable = [found for found in suitable if found[0].name not in taken] or suitable
            ways = suitable[dice.pick(SECRET_ROLLS, len(suitable))]
        plots[i] = ways[dice.pick(SECRET_ROLLS, len(ways))]
    return with_plots(scenario, tuple(plots))


def deal(scenario: Scenario, dice: Dice, has_table: bool = True) -> tuple[Scenario, list[Event]]:
    """The scenario as one game plays it, and what everyone is told of that.

    If it is only two forces, with no table to speak of, no plot is dealt that is about a spot on one.
    """
    events: list[Event] = []
    if scenario.book.options.random_weather:
        die = dice.d6("weather")
        scenario = replace(scenario, weather=WEATHER_ROLL.get(die, scenario.weather))
        events.append(WeatherSet("13.4", scenario.weather, die))
    talents: list[tuple[int, str]] = []
    for index in scenario.talents_due:
        spec = scenario.units[index]
        free = [name for name in TALENTS if name not in spec.profile.traits and (index, name) not in talents]
        if free:
            talents.append((index, free[dice.pick("talent", len(free))]))
            events.append(TalentRolled("13.2", spec.id, talents[-1][1]))
    return deal_plots(with_talents(scenario, tuple(talents)), dice, has_table), events
