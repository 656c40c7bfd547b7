"""A unit of a scenario or of a force, in the words of the nations' lists: their entries and their upgrades."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations

from powderhorn.formats.force.counts import share_out_upgrades, share_out_weapons
from powderhorn.formats.force.lists import Fielded, ListedUpgrade, ListEntry, Nation, Upgrade, bundled_lists, upgraded
from powderhorn.formats.force.points import figure_points
from powderhorn.formats.forms import read_word
from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.tables import Tables, bundled_tables
from powderhorn.formats.rulebook.words import meaning
from powderhorn.formats.scenario.form import ContingentForm, TroopsForm, UpgradedForm
from powderhorn.wording.language import _, in_language

Upgrades = dict[str, Upgrade]  # a force's own, and a copy of each that is taken from the lists


def _entries() -> Iterator[tuple[str, ListEntry]]:
    return (each for nation in bundled_lists().nations.values() for each in nation.entries.items())


def profile_words(tables: Tables) -> list[str]:
    """What a unit's `profile` may be."""
    return list(dict.fromkeys([*tables["profiles"], *(key for key, _entry in _entries())]))


def spell_out(unit: UpgradedForm, tables: Tables, where: Where, report: Report) -> ListEntry | None:
    """Leaves it with a profile of the rulebook, and with no counts. Returns the entry that it named, if any."""
    unit.profile = meaning(unit.profile, tables["profiles"])
    entry = None if unit.profile in tables["profiles"] else _entry_meant(unit.profile, tables, where, report)
    if entry is not None:
        unit.profile = entry.profile
        for key, value in entry.model_copy(deep=True).columns().items():
            if getattr(unit, key) is None:
                setattr(unit, key, value)
    share_out_weapons(unit, tables, where, report)
    share_out_upgrades(unit, where, report)
    if entry is not None and entry.comes_with:
        unit.upgrades = [*_still_with(entry, unit), *(unit.upgrades or [])]
    return entry


def _entry_meant(typed: str, tables: Tables, where: Where, report: Report) -> ListEntry | None:
    names: dict[str, ListEntry] = {}
    for key, listed in _entries():
        for name in (key, *listed.name.values()):
            names.setdefault(read_word(name), listed)
    known = profile_words(tables)
    entry = names.get(meaning(typed, known)) or names.get(meaning(typed, names))
    if entry is None:
        report.known((*where, "profile"), typed, known)
        report.spoil((*where, "profile"))
    return entry


def _still_with(entry: ListEntry, unit: UpgradedForm) -> list[str]:
    """The upgrades that an entry comes with, but for any that the unit names again or has something else for."""
    listed = bundled_lists().upgrades
    own = [listed[key] for key in map(_upgrade_key, unit.upgrades or []) if key in listed]
    return [
        key
        for key in entry.comes_with
        if not any(upgrade is listed[key] or upgrade.undoes(listed[key]) for upgrade in own)
        and not (listed[key].replaces and unit.weapons is not None)
    ]


def _names(listed: Mapping[str, Nation | ListedUpgrade], keys: Iterable[str]) -> dict[str, str]:
    return {
        read_word(name): key
        for key, thing in listed.items()
        for name in [*(thing.name.values() if isinstance(thing.name, dict) else []), *thing.aliases]
    } | {key: key for key in [*listed, *keys]}


def listed_key(
    typed: str, keys: Iterable[str], listed: Mapping[str, Nation | ListedUpgrade], where: Where, report: Report
) -> str | None:
    """One of `keys`; or a listed nation or upgrade, which also goes by its name in any language, or by an alias.

    Any other word is reported, with the nearest in its own alphabet.
    """
    keys = list(dict.fromkeys([*listed, *keys]))
    names = _names(listed, keys)
    word = meaning(typed, names)
    if word not in names:
        report.known(where, word, keys if word.isascii() else [name for name in names if not name.isascii()])
    return names.get(word)


def takers(unit: UpgradedForm) -> list[UpgradedForm | ContingentForm]:
    """All of it that may have upgrades."""
    return [unit, *(unit.mixed or [])]


def respell_upgrades(unit: UpgradedForm) -> None:
    """As the lists spell them. What means nothing is left as it was typed."""
    for taker in takers(unit):
        taker.upgrades = [_upgrade_key(word) for word in taker.upgrades or []] or None


def _upgrade_key(typed: str) -> str:
    names = _names(bundled_lists().upgrades, [])
    return names.get(meaning(typed, names), typed)


def take_upgrades(unit: UpgradedForm, upgrades: Upgrades, where: Where, report: Report) -> None:
    """Leaves it with their keys, and adds each to `upgrades`. One that it can't have is reported and left out."""
    _take(unit, upgrades, where, report)
    for i, contingent in enumerate(unit.mixed or []):
        _take(contingent, upgrades, (*where, "mixed", i), report)


def _take(taker: UpgradedForm | ContingentForm, upgrades: Upgrades, where: Where, report: Report) -> None:
    taken: list[str] = []
    for i, word in enumerate(taker.upgrades or []):
        listed, here = bundled_lists().upgrades, (*where, "upgrades", i)
        key = listed_key(word, upgrades, listed, here, report)
        if key is None:
            report.doubt(here)
        elif key in taken:
            report.add(here, _("The upgrade '{upgrade}' is given twice.", upgrade=key))
        elif isinstance(taker, ContingentForm) and not (upgrades.get(key) or listed[key]).is_of_weapons_alone():
            cause = _(
                "'{upgrade}' is for a whole unit. Its figures may differ only in their weapons (rule 6.10).",
                upgrade=key,
            )
            report.add(here, cause)
            report.doubt(here)
        else:
            upgrades[key] = upgrades.get(key) or listed[key]
            taken.append(key)
    taker.upgrades = taken or None


def field_entry(entry: ListEntry, figures: int, upgrades: Sequence[str] | None = None) -> Fielded:
    """With no `upgrades` given, it has those that it comes with."""
    taken = [bundled_lists().upgrades[key] for key in (entry.comes_with if upgrades is None else upgrades)]
    unit: Tables = {"name": dict(entry.name), "profile": entry.profile, "figures": figures, **entry.columns()}
    return _field_alike(unit, _profiles()[entry.profile], taken)


@cache
def _profiles() -> Mapping[str, Tables]:
    profiles: Tables = bundled_tables()["profiles"]
    return profiles


def _field_alike(unit: Tables, profile: Tables, upgrades: Sequence[Upgrade]) -> Fielded:
    """`unit` is a scenario's unit, with its `figures`, before any upgrade. It is armed alike throughout."""
    own = {key: value for key, value in unit.items() if key in profile or key == "gear"}
    columns = upgraded(profile | own, upgrades) | {"points": figure_points(profile, own, upgrades)}
    gear, unit_cost = columns.pop("gear"), sum(upgrade.unit_cost for upgrade in upgrades)
    changed = {key: value for key, value in columns.items() if value != profile[key] or key in unit or key == "points"}
    return Fielded(
        unit={**unit, **changed, **({"gear": gear} if gear else {})},
        columns=columns,
        gun=next((upgrade.gun for upgrade in reversed(upgrades) if upgrade.gun), None),
        points=columns["points"] * unit["figures"] + unit_cost,
        unit_cost=unit_cost,
    )


def field_troops(unit: UpgradedForm, size: int, upgrades: Upgrades, tables: Tables) -> Fielded:
    """With its upgrades worked into its columns, and into those of its `mixed` figures."""
    typed = unit.model_dump(exclude_none=True, include=TroopsForm.model_fields.keys() - {"id"}) | {"figures": size}
    profile, taken = tables["profiles"][unit.profile], [upgrades[key] for key in unit.upgrades or []]
    whole = _field_alike(typed, profile, taken)
    mixed, points = [], whole.points
    for contingent in unit.mixed or []:
        own = [upgrades[key] for key in contingent.upgrades or []]
        shared = [upgrade for upgrade in taken if _is_for(contingent, upgrade, own)]
        columns = contingent.model_dump(exclude_none=True, include={"weapons", "points"})
        armed = _field_alike(typed | columns, profile, shared + own).columns
        mixed.append({"figures": contingent.figures, "weapons": armed["weapons"], "points": armed["points"]})
        points += contingent.figures * (armed["points"] - whole.columns["points"])
    return replace(whole, unit={**whole.unit, "mixed": mixed}, points=points) if mixed else whole


def _is_for(contingent: ContingentForm, upgrade: Upgrade, own: list[Upgrade]) -> bool:
    """They neither get nor pay for a weapon of the unit's in whose place they have their own."""
    replaced = bool(upgrade.replaces and contingent.weapons is not None) or any(each.undoes(upgrade) for each in own)
    return not (upgrade.is_of_weapons_alone() and (replaced or upgrade in own))


def upgrade_name(upgrades: Upgrades, key: str) -> str:
    name = upgrades[key].name
    return (in_language(name) if isinstance(name, dict) else name) or key.replace("_", " ")


def wasted_upgrades(unit: UpgradedForm, upgrades: Upgrades) -> Iterator[str]:
    """A warning for each that a later one undoes."""
    for taker in takers(unit):
        undone: dict[str, str] = {}
        for key, later in combinations(taker.upgrades or [], 2):
            if upgrades[later].undoes(upgrades[key]):
                undone.setdefault(key, later)
        for key, later in undone.items():
            names = {"first": upgrade_name(upgrades, key), "second": upgrade_name(upgrades, later)}
            yield _("'{second}' takes the place of '{first}', which is still paid for.", **names)
