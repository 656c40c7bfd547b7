"""How a unit departs from its nation's list. What counts is what it fields and pays, however that is written."""

from collections.abc import Iterator
from itertools import combinations

from powderhorn.formats.force.files import Force, ForceUnit, profile_name
from powderhorn.formats.force.lists import KIT, ListEntry, Upgrade, armings, bundled_lists
from powderhorn.formats.force.offers import OFFICER, offered_entries, offered_upgrades
from powderhorn.formats.force.troops import field_entry, field_troops, takers, upgrade_name
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.wording.agreements import key_name
from powderhorn.wording.language import _, in_language, inches
from powderhorn.wording.terms import term

_VALUES = ("type", "reacts_as", "move", "shoot", "attack", "defence")
_LONG_ARMS = ("musket", "carbine")


def departures(force: Force, unit: ForceUnit) -> list[str]:
    offered = offered_upgrades(force, unit)
    if offered is None:
        return [unlisted_profile(force, unit)]
    causes = list(_of_upgrades(force, unit, offered))
    listed = [
        each for entry in offered_entries(force, unit) for each in _ways_to_field(_suited(entry, force, unit), offered)
    ]
    for figure in _figures(force, unit, offered):
        nearest = min(listed, key=lambda each: (len(_differences(figure, each)), each["points"]))
        causes += _of_figure(figure, nearest)
    return list(dict.fromkeys(causes))


def unlisted_profile(force: Force, unit: ForceUnit) -> str:
    nation = bundled_lists().nations.get(force.form.nation)
    name = in_language(nation.name) if nation else force.form.nation
    return _("The list '{nation}' does not offer '{profile}'.", nation=name, profile=profile_name(unit.form.profile))


def unlisted_upgrade(force: Force, key: str) -> str:
    return _("The list does not offer '{upgrade}' to this unit.", upgrade=upgrade_name(force.form.upgrades or {}, key))


def upgrades_taken(unit: ForceUnit) -> list[str]:
    return list(dict.fromkeys(key for taker in takers(unit.form) for key in taker.upgrades or []))


def _of_upgrades(force: Force, unit: ForceUnit, offered: list[str]) -> Iterator[str]:
    copies = force.form.upgrades or {}
    for key in upgrades_taken(unit):
        if key not in offered:
            yield unlisted_upgrade(force, key)
            continue
        copy, listed, name = copies[key], bundled_lists().upgrades[key], upgrade_name(copies, key)
        if _effects(copy) != _effects(listed):
            yield _("The force's copy of '{upgrade}' does not give what the list's does.", upgrade=name)
        for paid, price in ((copy.cost, listed.cost), (copy.unit_cost, listed.unit_cost)):
            if paid < price:
                yield _(
                    "The force's copy of '{upgrade}' costs {paid}, and the list asks {price}.",
                    upgrade=name,
                    paid=paid,
                    price=price,
                )


def _effects(upgrade: Upgrade) -> tuple[object, ...]:
    return (*(set(getattr(upgrade, key)) for key in (*KIT, "replaces")), upgrade.move, upgrade.gun)


def _figures(force: Force, unit: ForceUnit, offered: list[str]) -> list[Tables]:
    """One of each arming. They have only the list's own upgrades, since a fault in those is told once already."""
    form = unit.form.model_copy(deep=True)
    for taker in takers(form):
        taker.upgrades = [key for key in taker.upgrades or [] if key in offered]
    fielded = field_troops(form, unit.figures, dict(bundled_lists().upgrades), force.tables)
    return [fielded.columns | {"gear": fielded.unit.get("gear", [])} | each for each in armings(fielded)]


def _suited(entry: ListEntry, force: Force, unit: ForceUnit) -> ListEntry:
    """1.3: an officer may have the troop type and the Move of men whom he leads. Our ruling: he may be slower, may
    do without his entry's traits, and may carry a musket or a carbine."""
    if entry.profile != OFFICER:
        return entry
    own, plain = unit.fielded.columns, field_entry(entry, 1).columns
    led = [
        each.fielded.columns
        for each in force.units
        if each.fielded.columns["type"] == own["type"] != "civilian"
        and not {"officer", "cavalry"} & set(each.fielded.columns["traits"])
    ]
    return entry.model_copy(
        update={
            "type": own["type"] if led else plain["type"],
            "move": min(own["move"], max(each["move"] for each in [plain, *led])),
            "traits": [trait for trait in plain["traits"] if trait == "officer" or trait in own["traits"]],
            "weapons": [*plain["weapons"], *_long_arm(own["weapons"])],
        }
    )


def _long_arm(carried: list[str]) -> list[str]:
    return [weapon for weapon in carried if weapon in _LONG_ARMS][:1]


def _ways_to_field(entry: ListEntry, offered: list[str]) -> Iterator[Tables]:
    """A figure with each choice of upgrades. A gun is left out: it is had only by an upgrade, and is vetted as one."""
    for count in range(len(offered) + 1):
        for chosen in combinations(offered, count):
            fielded = field_entry(entry, 1, chosen)
            yield fielded.columns | {"gear": fielded.unit.get("gear", [])}


def _differences(figure: Tables, listed: Tables) -> list[tuple[str, str]]:
    """Each column's key, with the word in it that differs. To leave a weapon behind is no fault."""
    found = [(key, "") for key in _VALUES if _value(figure, key) != _value(listed, key)]
    found += [(key, word) for key in KIT for word in figure[key] if word not in listed[key]]
    return found + [("traits", word) for word in listed["traits"] if word not in figure["traits"]]


def _value(figure: Tables, key: str) -> object:
    return figure[key] or figure["type"] if key == "reacts_as" else figure[key]


def _of_figure(figure: Tables, listed: Tables) -> Iterator[str]:
    for key, word in _differences(figure, listed):
        name = term("trait" if key == "traits" else "weapon", word)
        if key == "reacts_as" and not (figure[key] or listed[key]):
            continue  # it only follows the troop type
        if key in _VALUES:
            values = {"own": _shown(figure, key), "listed": _shown(listed, key)}
            yield _("{column}: it has {own}, and the list has {listed}.", column=key_name(key), **values)
        elif word in figure[key]:
            yield _("The list does not offer '{upgrade}' to this unit.", upgrade=name)
        else:
            yield _("It lacks the trait '{trait}', which the list gives it.", trait=name)
    if figure["points"] < (price := _price(figure, listed)):
        yield _("A figure costs {paid}, and the list asks {price}.", paid=figure["points"], price=price)


def _price(figure: Tables, listed: Tables) -> int:
    """Rangers typed with `weapons: [rifle]` have left their tomahawks behind, and need not pay for them (1.3)."""
    tomahawks = bundled_lists().upgrades["tomahawks"]
    left_behind = set(tomahawks.weapons) <= set(listed["weapons"]) - set(figure["weapons"])
    return int(listed["points"]) - tomahawks.cost * (left_behind and "officer" not in listed["traits"])


def _shown(figure: Tables, key: str) -> str:
    if key in ("type", "reacts_as"):
        return term("card", str(_value(figure, key)))
    return inches(figure[key]) if key == "move" else f"{figure[key]}+"
