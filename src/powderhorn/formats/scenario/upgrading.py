"""Works the lists' entries, upgrades and prices into a scenario's units, so that its normal form needs no list."""

from collections.abc import Iterator

from powderhorn.formats.force.counts import check_mixed, size_of
from powderhorn.formats.force.points import gun_points
from powderhorn.formats.force.troops import Upgrades, field_troops, spell_out, take_upgrades, wasted_upgrades
from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.form import (
    MOST_FIGURES,
    MOST_GUN_POINTS,
    ContingentForm,
    GunForm,
    ScenarioForm,
    UnitForm,
)
from powderhorn.wording.language import _


def units_of(form: ScenarioForm) -> Iterator[tuple[Where, UnitForm]]:
    return ((("sides", i, "units", j), unit) for i, side in enumerate(form.sides) for j, unit in enumerate(side.units))


def spell_out_units(form: ScenarioForm, tables: Tables, report: Report) -> None:
    """Their upgrades are left as they were typed."""
    for where, unit in units_of(form):
        spell_out(unit, tables, where, report)
    if sum(size_of(unit) or 1 for _where, unit in units_of(form)) > MOST_FIGURES:  # counted weapons may have added some
        report.add(("sides",), _("Too many figures: the limit is {count}.", count=MOST_FIGURES), "too_large")
        raise report.error()


def apply_upgrades(form: ScenarioForm, tables: Tables, report: Report) -> list[GunForm]:
    """Leaves every unit and gun with its points, where those are not simply its profile's.

    Returns the guns that were bought, but that the scenario does not put on the table. They still need an id.
    """
    bought = []
    for where, unit in units_of(form):
        if unit.upgrades is None and unit.mixed is None and not (unit.gear or unit.columns()):
            continue
        upgrades: Upgrades = {}
        take_upgrades(unit, upgrades, where, report)
        check_mixed(unit, size_of(unit) or (1 if _is_officer(unit, tables) else MOST_FIGURES), where, report)
        if report.doubtful(where, "upgrades"):
            report.doubt((*where, "gear"))  # or a raid would be found to lack its misspelt torches
        for cause in wasted_upgrades(unit, upgrades):
            report.warn((*where, "upgrades"), cause)
        if unit.profile in tables["profiles"]:
            bought += _upgrade(form, unit, upgrades, tables, where, report)
    for gun in form.guns:
        gun.points = gun_points(gun) or gun.points
    return bought


def _is_officer(unit: UnitForm, tables: Tables) -> bool:
    return "officer" in (tables["profiles"].get(unit.profile, {}) | unit.columns()).get("traits", [])


def _upgrade(
    form: ScenarioForm, unit: UnitForm, upgrades: Upgrades, tables: Tables, where: Where, report: Report
) -> list[GunForm]:
    fielded = field_troops(unit, size_of(unit) or 1, upgrades, tables)
    data: Tables = fielded.unit
    for key in ("move", "weapons", "traits", "points", "gear") if unit.upgrades else ():
        setattr(unit, key, data.get(key))
    if data["points"] != tables["profiles"][unit.profile]["points"]:
        unit.points = data["points"]
    unit.upgrades, unit.mixed = None, [ContingentForm(**each) for each in data.get("mixed", [])] or None
    if fielded.gun is None:
        return []
    if fielded.columns["type"] != "artillery":
        report.warn((*where, "upgrades"), _("Only gunners can work artillery (rule 10.2)."))
    gun = next((gun for gun in form.guns if gun.crew == unit.id), None)
    points = min(fielded.unit_cost, MOST_GUN_POINTS)
    if gun is None:
        return [GunForm(id=fielded.gun, kind=fielded.gun, crew=unit.id, points=points)]
    if gun.kind != fielded.gun and gun.kind in tables["guns"]:
        cause = _("Unit '{id}' buys one kind of gun, but is the crew of another: '{gun}'.", id=unit.id, gun=gun.id)
        report.add((*where, "upgrades"), cause)
    gun.points = points if gun.points is None else gun.points
    return []
