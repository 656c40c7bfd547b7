"""6.10: turns a unit's counted weapons and upgrades, such as `{musket: 7, rifle: 1}`, into its `mixed` figures."""

from collections import Counter

from powderhorn.formats.problems import Report, Where
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.rulebook.words import meaning
from powderhorn.formats.scenario.form import MOST_FIGURES, ContingentForm, UpgradedForm
from powderhorn.wording.language import _


def size_of(unit: UpgradedForm) -> int | None:
    """If it says."""
    return unit.figures or len(getattr(unit, "at", None) or []) or None


def share_out_weapons(unit: UpgradedForm, tables: Tables, where: Where, report: Report) -> None:
    """The weapons of most of its figures become its own."""
    if not isinstance(unit.weapons, dict):
        return
    counts: dict[str, int | None] = {}
    for typed, count in unit.weapons.items():
        if (weapon := meaning(typed, tables["weapons"])) in counts:
            report.twice((*where, "weapons", typed))
        counts[weapon] = count
    main = [weapon for weapon in counts if _is_main(tables, weapon)]
    in_all = sum(counts[weapon] or 0 for weapon in main)
    if size_of(unit) is None and in_all <= MOST_FIGURES and all(counts[weapon] for weapon in main):
        unit.figures = in_all if all(w in main or count in (None, in_all) for w, count in counts.items()) else None
    size, unit.weapons = size_of(unit) or 0, list(counts)
    most = max(in_all, *(count or 0 for count in counts.values()))
    if not size:
        unit.figures = None  # which is reported with those of other units
    elif most > size:
        report.add((*where, "weapons"), _too_many(most, size))
    else:
        usual = tables["profiles"].get(unit.profile, {}).get("weapons", [])
        (own, _most), *others = Counter(map(tuple, _dealt(tables, counts, size, usual))).most_common()
        unit.weapons = list(own)
        _add(unit, [ContingentForm(figures=count, weapons=list(weapons)) for weapons, count in others])
        report.rename((*where, "weapons"), "mixed")


def _is_main(tables: Tables, weapon: str) -> bool:
    """A figure has one such weapon: a musket or a bow, but not a pistol or a sabre."""
    kind = tables["weapons"].get(weapon)
    return kind is None or bool(kind["range"] and not kind["one_use"] and not kind["blast"])


def _dealt(tables: Tables, counts: dict[str, int | None], size: int, usual: list[str]) -> list[list[str]]:
    """Each figure's weapons. Where the counts leave some with no main weapon, the profile's are what they have."""
    shared = [weapon for weapon, count in counts.items() if count in (None, size)]
    few = {weapon: count for weapon, count in counts.items() if count and weapon not in shared}
    one_each = sum(few.values()) == size and not any(_is_main(tables, weapon) for weapon in shared)
    firsts = [weapon for weapon, count in few.items() if one_each or _is_main(tables, weapon) for _n in range(count)]
    if few and len(firsts) < size and not any(_is_main(tables, weapon) for weapon in shared):
        shared = list(dict.fromkeys([*usual, *shared]))
    lesser = [weapon for weapon in shared if not _is_main(tables, weapon)]
    rest = [weapon for weapon in shared if weapon not in lesser] + lesser
    figures = [rest.copy() for _n in range(size - len(firsts))] + [[weapon, *lesser] for weapon in firsts]
    for weapon, count in few.items():
        if weapon not in firsts:
            for i, weapons in enumerate(figures):
                weapons[:] = [own for own in weapons if own != weapon] + [weapon] * (i >= size - count)
    return figures


def share_out_upgrades(unit: UpgradedForm, where: Where, report: Report) -> None:
    """Each upgrade that has a count goes to figures of its own."""
    if isinstance(unit.upgrades, dict):
        some = {word: count for word, count in unit.upgrades.items() if count not in (None, size_of(unit))}
        unit.upgrades = [word for word in unit.upgrades if word not in some]
        _add(unit, [ContingentForm(figures=count or 1, upgrades=[word]) for word, count in some.items()])
        report.rename((*where, "upgrades"), "mixed")


def _add(unit: UpgradedForm, contingents: list[ContingentForm]) -> None:
    if contingents:
        unit.mixed = [*(unit.mixed or []), *contingents]


def check_mixed(unit: UpgradedForm, size: int, where: Where, report: Report) -> None:
    """Leaves it armed alike if it can't be as it says."""
    for i, contingent in enumerate(unit.mixed or []):
        here = (*where, "mixed", i)
        if contingent.weapons is None and not contingent.upgrades and not report.doubtful(here):
            report.add(here, _("Say what these figures carry: give them 'weapons' or 'upgrades'."))
    count = sum(contingent.figures for contingent in unit.mixed or [])
    if count > size:
        if not report.doubtful(where, "figures", "at"):
            report.add((*where, "mixed"), _too_many(count, size))
        unit.mixed = None


def _too_many(count: int, size: int) -> str:
    return _("Weapons are given to more figures than the unit has: {count} of {size}.", count=count, size=size)
