"""What the rules forbid in a force, and what its nation's list lacks. None of it stops the force from being used."""

from collections.abc import Iterator
from dataclasses import dataclass

from powderhorn.formats.force.departures import unlisted_profile, unlisted_upgrade, upgrades_taken
from powderhorn.formats.force.files import Force, ForceUnit
from powderhorn.formats.force.lists import armings, bundled_lists
from powderhorn.formats.force.offers import offered_upgrades
from powderhorn.formats.force.troops import wasted_upgrades
from powderhorn.formats.goals.officers import has_too_many
from powderhorn.formats.problems import Where
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.side_checks import misplaced_arms
from powderhorn.formats.warnings.numbers import odd_columns
from powderhorn.wording.language import _

Found = Iterator[tuple[str, str | None]]  # each cause, and the rule that it cites


@dataclass(frozen=True)
class ForceWarning:
    unit: int | None  # its place in the force
    cause: str
    rule: str | None
    where: Where


def force_warnings(force: Force) -> list[ForceWarning]:
    warnings = [
        ForceWarning(i, cause, rule, ("units", i))
        for i, unit in enumerate(force.units)
        for check in (wrong_size, _arms, _upgrades, too_many_talents, _list, _cost)
        for cause, rule in check(force, unit)
    ]
    warnings += [warning for i in range(len(force.units)) for warning in _numbers(force, i)]
    limit = force.form.limit
    if limit is not None and force.points > limit:
        warnings.append(ForceWarning(None, over_limit(force, limit), None, ("limit",)))
    return warnings


def over_limit(force: Force, limit: int) -> str:
    return _("The force is over its limit. Points: {points} of {limit}.", points=force.points, limit=limit)


def _numbers(force: Force, i: int) -> Iterator[ForceWarning]:
    """Each at the place where it was typed: in the unit, an upgrade or the force's own profile."""
    form, columns = force.units[i].form, force.units[i].fielded.columns
    sources: list[tuple[Where, Tables]] = [(("units", i), form.columns())]
    sources += [(("upgrades", key), (force.form.upgrades or {})[key].model_dump()) for key in form.upgrades or []]
    sources += [(("profiles", form.profile), force.tables["profiles"][form.profile])]
    for (key, *_rest), cause in odd_columns(columns):
        where = next((where for where, typed in sources if typed.get(str(key)) == columns[str(key)]), ("units", i))
        yield ForceWarning(i, cause, "1.3", (*where, key))


def wrong_size(_force: Force, unit: ForceUnit) -> Found:
    columns, lists = unit.fielded.columns, bundled_lists()
    if "officer" in columns["traits"]:
        if unit.figures > 1:
            yield _("An officer is a unit of one (rule 1.3)."), "1.3"
    elif columns["type"] == "artillery":
        least, most = lists.crews
        if not least <= unit.figures <= most:
            yield _("A gun has {least} to {most} gunners (rule 10.2).", least=least, most=most), "10.2"
    else:
        least, most = lists.sizes
        if not least <= unit.figures <= most:
            yield _("A unit has {least} to {most} figures (rule 1.3).", least=least, most=most), "1.3"


def _arms(force: Force, unit: ForceUnit) -> Found:
    columns, carried = unit.fielded.columns, [weapon for each in armings(unit.fielded) for weapon in each["weapons"]]
    yield from misplaced_arms(force.tables, columns | {"weapons": carried})
    gunners = columns["type"] == "artillery"
    if unit.fielded.gun and not gunners:
        yield _("Only gunners can work artillery (rule 10.2)."), "10.2"
    if gunners and not unit.fielded.gun and not carried:
        yield _("These gunners have no gun."), None


def _upgrades(force: Force, unit: ForceUnit) -> Found:
    return ((cause, None) for cause in wasted_upgrades(unit.form, force.form.upgrades or {}))


def too_many_talents(_force: Force, unit: ForceUnit) -> Found:
    if has_too_many(unit.form.talents or []):
        yield _("An officer may have one chosen talent and one rolled (rule 13.2)."), "13.2"


def _cost(_force: Force, unit: ForceUnit) -> Found:
    if not unit.fielded.points and unit.fielded.columns["type"] != "civilian":
        yield _("This unit costs nothing. Give its profile some points."), None


def _list(force: Force, unit: ForceUnit) -> Found:
    lists, offered = bundled_lists(), offered_upgrades(force, unit)
    if force.form.nation not in lists.nations or unit.form.profile in (force.form.profiles or {}):
        return
    if offered is None:
        yield unlisted_profile(force, unit), None
        return
    for key in upgrades_taken(unit):
        if key in lists.upgrades and key not in offered:
            yield unlisted_upgrade(force, key), None
