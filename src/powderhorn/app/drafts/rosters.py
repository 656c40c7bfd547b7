"""The lists and a force's roster, in the reader's language, as the builder shows them."""

from collections import Counter

from powderhorn.app.application import Caller
from powderhorn.app.drafts.force_models import (
    EnlistedForce,
    EnlistingForm,
    OfferedLists,
    OfferedUnit,
    Roster,
    RosterCard,
    RosterForm,
    RosterUnit,
    RosterUpgrade,
)
from powderhorn.app.drafts.officers import officer_choices
from powderhorn.app.limits import check_force_size
from powderhorn.formats.force.files import Force, ForceUnit, load_force, profile_name, text_in, upgrade_data
from powderhorn.formats.force.legality import why_illegal
from powderhorn.formats.force.lists import ListEntry, Upgrade, armings, bundled_lists
from powderhorn.formats.force.offers import offered_upgrades
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.force.troops import field_entry
from powderhorn.formats.force.warnings import force_warnings
from powderhorn.formats.rulebook.tables import Tables, build_rulebook, bundled_tables, choices_for
from powderhorn.model.rulebook import Rulebook, Weapon
from powderhorn.wording.agreements import choice_name, key_name
from powderhorn.wording.language import _, in_language, inches, listed, ngettext, signed
from powderhorn.wording.terms import term

_WORDED = ("type", "reacts_as", "weapons", "traits")


def offers() -> OfferedLists:
    """What each nation may field, the upgrades, and the words for a profile of one's own."""
    lists, tables = bundled_lists(), bundled_tables()
    return {
        "nations": {
            key: {"name": in_language(nation.name), "entries": [_entry(entry) for entry in nation.entries.values()]}
            for key, nation in lists.nations.items()
        },
        "upgrades": {key: upgrade_data(upgrade) for key, upgrade in lists.upgrades.items()},
        "profiles": {key: {"name": profile_name(key), "columns": row} for key, row in tables["profiles"].items()},
        "figures": lists.sizes[0],
        "names": {key: key_name(key) for key in tables["profiles"]["officer"]},
        "choices": {key: [(word, choice_name(key, word)) for word in choices_for(tables, key)] for key in _WORDED},
        "officers": officer_choices(),
    }


def _entry(entry: ListEntry) -> OfferedUnit:
    least = entry.usual_size[0]
    fielded = field_entry(entry, least)
    unit = {"name": entry.name, "profile": entry.profile, "figures": least, **entry.columns()}
    return {
        "name": in_language(entry.name),
        "rare": entry.rare,
        "officer": "officer" in fielded.columns["traits"],
        "figures": least,
        "points": fielded.points,
        "kit": listed([term("weapon", key) for key in [*fielded.columns["weapons"], *filter(None, [fielded.gun])]]),
        "unit": unit | ({"upgrades": entry.comes_with} if entry.comes_with else {}),
    }


def enlist(caller: Caller, form: EnlistingForm) -> EnlistedForce:
    """The scenario with this force in place of a side's units."""
    force = load_force(form.force)
    check_force_size(caller, force)
    enlisted = substitute(force, form.scenario, form.side)
    return {"scenario": enlisted.scenario, "notes": enlisted.notes}


def roster(form: RosterForm) -> Roster:
    """A force's points, each unit as it would fight, its cards, the warnings, and why it is not legal."""
    return roster_of(load_force(form.force))


def roster_of(force: Force) -> Roster:
    book = build_rulebook(force.tables)
    nation = bundled_lists().nations.get(force.form.nation)
    return {
        "name": force.name,
        "nation": in_language(nation.name) if nation else force.form.nation,
        "points": force.points,
        "strength": force.strength,
        "limit": force.form.limit,
        "size": listed(
            [ngettext("{n} unit", "{n} units", len(force.units)), ngettext("{n} figure", "{n} figures", force.figures)]
        ),
        "units": [_unit(force, unit, book) for unit in force.units],
        "profiles": list(force.form.profiles or {}),
        "cards": _cards(force, book),
        "warnings": [{"unit": each.unit, "text": each.cause, "rule": each.rule} for each in force_warnings(force)],
        "whyIllegal": why_illegal(force),
    }


def _unit(force: Force, unit: ForceUnit, book: Rulebook) -> RosterUnit:
    columns, gun = unit.fielded.columns, unit.fielded.gun
    lots = armings(unit.fielded)
    carried = Counter(key for lot in lots for key in lot["weapons"] * lot["figures"])
    kit = [_weapon(book.weapons[key]) + f" × {count}" * (count < unit.figures) for key, count in carried.items()]
    kit += [_weapon(book.guns[gun].shot)] if gun else []
    kit += [term("weapon", "torches")] * ("gear" in unit.fielded.unit)
    return {
        "name": unit.name,
        "profile": profile_name(unit.form.profile),
        "card": term("card", columns["type"]),
        "each": columns["points"],
        "points": unit.fielded.points,
        "officer": "officer" in columns["traits"],
        "stats": _stats(columns),
        "kit": listed(kit),
        "traits": listed([term("trait", key) for key in columns["traits"]] + _of_an_officer(unit)),
        "upgrades": _upgrades(force, unit),
    }


def _of_an_officer(unit: ForceUnit) -> list[str]:
    """His talents and his side plot, so that a printed roster has them."""
    choices, plot = officer_choices(), unit.form.side_plot
    talents = [each["name"] for each in choices["talents"] if each["key"] in (unit.form.talents or [])]
    plots = [each["name"] for each in choices["plots"] if plot and each["key"] == plot.plot]
    return talents + [_("side plot: {plot}", plot=name) for name in plots]


def _weapon(weapon: Weapon) -> str:
    reach = _("{reach}, kills on {kills}+", reach=inches(weapon.range), kills=weapon.lethality)
    return term("weapon", weapon.name) + f" ({reach})" * bool(weapon.range)


def _stats(columns: Tables) -> list[tuple[str, str]]:
    needs = {_("Shoot"): "shoot", _("Attack"): "attack", _("Defence"): "defence"}
    return [(_("Move"), inches(columns["move"])), *((name, f"{columns[key]}+") for name, key in needs.items())]


def _upgrades(force: Force, unit: ForceUnit) -> list[RosterUpgrade]:
    """Any may be taken. The force's own copy of one comes before today's."""
    today, offered = bundled_lists().upgrades, offered_upgrades(force, unit) or []
    return [
        {
            "key": key,
            "name": text_in(upgrade.name) or key.replace("_", " "),
            "cost": signed(upgrade.cost * unit.figures + upgrade.unit_cost),
            "offered": key in offered or key not in today,
            "forSome": upgrade.is_of_weapons_alone(),
            "gives": _gives(upgrade) + (f" ({today[key].rule})" if key in today else ""),
        }
        for key, upgrade in {**today, **(force.form.upgrades or {})}.items()
    ]


def _gives(upgrade: Upgrade) -> str:
    things = [term("weapon", key) for key in [*upgrade.weapons, *upgrade.gear, *filter(None, [upgrade.gun])]]
    return listed(things + [term("trait", key) for key in upgrade.traits])


def _cards(force: Force, book: Rulebook) -> list[RosterCard]:
    """2.1, 2.2"""
    cards = [
        _card(key, kind.cards, [unit for unit in force.units if unit.fielded.columns["type"] == key])
        for key, kind in book.troop_types.items()
    ]
    leaders = [unit for unit in force.units if {"officer", "elite"} & set(unit.fielded.columns["traits"])]
    return [*(card for card in cards if card["units"]), _card("forward", (book.deck.forward_actions,), leaders)]


def _card(kind: str, actions: tuple[int, ...], units: list[ForceUnit]) -> RosterCard:
    return {"name": term("card", kind), "actions": actions, "units": listed([unit.name for unit in units])}
