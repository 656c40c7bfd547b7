"""A tournament's battles and forces: taking them in, and putting them together."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import cast

from powderhorn.api import Scenario, load_scenario
from powderhorn.formats.force.files import Force, load_force
from powderhorn.formats.force.legality import why_illegal
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.problems import FileError
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.formats.text.reading import Data
from powderhorn.formats.text.writing import plain_data
from powderhorn.season.stored import SeasonError, Texts, in_every_language
from powderhorn.season.tournament.parts import Battle, HandedIn
from powderhorn.wording.language import _, in_language
from powderhorn.wording.terms import name_of, title_of


def battle_of(scenario: Scenario) -> Battle:
    first, second = (side.id for side in scenario.sides)
    names = [in_every_language(partial(name_of, scenario, side)) for side in (first, second)]
    name = in_every_language(partial(title_of, scenario))
    return Battle(name=name, sides=(first, second), side_names=(names[0], names[1]), scenario=normal_form(scenario))


def with_players(battle: Battle, players: Sequence[str]) -> Battle:
    """Each side's name has its player's after it, wherever the game shows it."""
    sides = [
        {**side, "name": {code: f"{text} ({player})" for code, text in name.items()}}
        for side, name, player in zip(
            cast(list[Data], battle.scenario["sides"]), battle.side_names, players, strict=True
        )
    ]
    return battle.model_copy(update={"scenario": {**battle.scenario, "sides": sides}})


def _told_apart(scenario: Mapping[str, object], players: Sequence[str]) -> Data:
    """A unit whose name the enemy has too, such as "Officer", has its player's name after it."""

    def names(unit: Data) -> Texts:
        name = cast(str | Texts, unit.get("name", {}))
        return {"en": name} if isinstance(name, str) else name

    def renamed(unit: Data, player: str) -> Data:
        if shared.isdisjoint(names(unit).values()):
            return unit
        return {**unit, "name": {code: f"{text} ({player})" for code, text in names(unit).items()}}

    sides = cast(list[Data], scenario["sides"])
    armies = [cast(list[Data], side["units"]) for side in sides]
    shared = set.intersection(*({text for unit in units for text in names(unit).values()} for units in armies))
    named = [[renamed(unit, player) for unit in units] for units, player in zip(armies, players, strict=True)]
    return {**scenario, "sides": [{**side, "units": units} for side, units in zip(sides, named, strict=True)]}


def with_forces(
    battle: Battle, forces: Sequence[HandedIn | None], plots: bool, players: Sequence[str] = ()
) -> Scenario:
    """A side with no force keeps the battle's own."""
    data: Mapping[str, object] = battle.scenario
    for side, handed_in in enumerate(forces):
        if handed_in:
            data = substitute(load_force(handed_in.force), data, side).scenario
    if players:
        data = _told_apart(data, players)
    return load_scenario(data, options={"side_plots": True} if plots else None)


def vetted(force: Force, limit: int | None, battles: Sequence[Battle]) -> HandedIn:
    """It is tried on both sides of each battle, so that no round finds it unfit.

    Side plots are dealt in each game, so that nobody can choose an easy one.
    """
    units = [unit.form.model_dump(exclude_none=True, exclude={"side_plot"}) for unit in force.units]
    force = load_force({**force.data, "units": plain_data(units)})
    name = in_every_language(lambda: force.name)
    faults = in_every_language(lambda: "\n".join(why_illegal(force, limit)))
    handed_in = HandedIn(force=force.data, name=name, points=force.points, faults=faults)
    for battle in battles:
        for forces in ([handed_in], [None, handed_in]):
            try:
                with_forces(battle, forces, plots=False)
            except FileError as error:
                text = _("This force can't be brought to “{battle}”.", battle=in_language(battle.name))
                raise SeasonError(f"{text}\n{error}") from None
    return handed_in
