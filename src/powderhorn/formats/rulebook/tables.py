"""The rulebook's data, with house rules laid over it. The bundled file is its own schema: it gives each key's kind."""

import re
from collections.abc import Callable
from copy import deepcopy
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from powderhorn.formats.forms import as_list, as_words, must, read_flag, read_number, read_share, read_whole, read_word
from powderhorn.formats.problems import Report, Where, key_of, shown
from powderhorn.formats.rulebook.entries import KEPT, NEW_ENTRY, WORD_LISTS, bounds, lacking_keys
from powderhorn.formats.rulebook.words import meaning, nearest, plain
from powderhorn.formats.text.decimal_commas import Unsure, ambiguity, fitted
from powderhorn.formats.text.reading import read_documents
from powderhorn.model import rulebook as rb
from powderhorn.wording.language import _

Tables = dict[str, Any]  # checked against the bundled file's shape, and not by the type checker
T = TypeVar("T")

DATA = Path(__file__).parents[2] / "data"
MOST_ENTRIES = 200  # in one table
BUILDING_OPTIONS = ("scouts_pass_openings", "stairs", "building_damage")
OPTION_CHOICES = {
    "one_use": ["figure", "unit"],
    "grenade_fuse": ["next_activation", "next_action"],
    "grenade_blast": ["stopped", "through_walls"],
    "stairs": ["place", "free"],
    "building_damage": ["next_shot", "cumulative"],
}


@cache
def _bundled() -> Tables:
    data = read_documents(DATA / "rulebook.yaml")[0].data
    assert isinstance(data, dict)
    for table, blank in NEW_ENTRY.items():
        if isinstance(blank, dict):
            data[table] = {name: {**blank, **entry} for name, entry in data[table].items()}
    return data


def bundled_tables() -> Tables:
    return deepcopy(_bundled())


class Overlay:
    """Lays typed-in values over tables. Words are checked last, as they may name an entry that is added later."""

    def __init__(self, tables: Tables, report: Report, exact: bool = False) -> None:
        self.exact = exact  # a record's tables were spelt out once, and each of their words is its own
        self.tables = tables
        self.report = report
        self._words: list[tuple[Where, Tables, Tables, object]] = []  # with the two that hold it, and what it replaced

    def lay(self, base: Tables, typed: object, where: Where) -> Tables:
        """Changes `base`, and returns what was typed in its normal form."""
        if not isinstance(typed, dict):
            self.report.add(
                where, _("'{key}' must be a set of keys and values, like {{key: value}}.", key=key_of(where))
            )
            self._set_aside(where, typed)
            return {}
        table = next((name for name in NEW_ENTRY if base is self.tables[name]), None)
        normal: Tables = {}
        for raw, value in typed.items():
            if self.report.overflows():
                break
            key, here = plain(str(raw)), (*where, raw)
            key = key if self.exact else meaning(key, base, loosely=table is None or bool(lacking_keys(table, value)))
            if key in normal:
                self.report.twice(here)
            if key not in base and table is None:
                self.report.unknown_key(here, list(base))
                self._set_aside((*where, *get_close_matches(key[:80], base, n=1)), value)
                continue
            if key not in base and len(base) >= MOST_ENTRIES and not self.exact:
                self.report.add(here, _("Too many entries: the limit is {count}.", count=MOST_ENTRIES))
                raise self.report.error()
            if key not in base and table is not None:
                self._check_new_entry(table, key, value, list(base), here)
                base[key] = deepcopy(NEW_ENTRY[table])
            if isinstance(base[key], dict):
                normal[key] = self.lay(base[key], value, here)
                continue
            model = base[key]
            try:
                normal[key] = base[key] = self._like(model, value, key)
            except ValueError as cause:
                self.report.add(here, must(here, cause))
                self.report.doubt((*where, key))
                continue
            if key in WORD_LISTS or isinstance(model[0] if isinstance(model, list) else model, str):
                self._words.append(((*where, key), base, normal, model))
        return normal

    def _set_aside(self, where: Where, value: object) -> None:
        self.report.doubt(where)
        self.report.excuse(value)

    def _check_new_entry(self, table: str, name: str, entry: object, known: list[str], where: Where) -> None:
        """A new entry must say what it is, so that a misspelt change is not taken for one."""
        if name in KEPT.get(table, ()) or not re.fullmatch(r"\w{1,40}", name):
            self.report.add(
                where, _("'{name}' can't be the name of a new entry in '{table}'.", name=shown(name), table=table)
            )
        if table == "weather" and get_close_matches(name, known, cutoff=0.75):
            cause = _("'{name}' is taken for a new kind of weather.", name=name)
            self.report.warn(where, f"{cause} {nearest(name, known)}")
        if lacking := lacking_keys(table, entry):
            cause = _(
                "'{name}' is new to '{table}', so it needs: {keys}.",
                name=name,
                table=table,
                keys=", ".join(sorted(lacking)),
            )
            self.report.add(where, f"{cause} {nearest(name, known)}")
            self.report.doubt(where)

    def _like(self, model: object, value: object, key: str) -> object:
        if isinstance(model, float) and value == model and not isinstance(value, bool):
            return model  # even a 0 that stands for "none", where a typed number must be more
        if isinstance(model, list):
            value = _row(value, len(model)) if model and isinstance(model[0], float) else value
            items = as_words(value) if key in WORD_LISTS else as_list(value)
            assert isinstance(items, (list, tuple))
            if not items and key not in WORD_LISTS:
                raise ValueError(_("can't be empty"))
            return [self._like(WORD_LISTS[key] if key in WORD_LISTS else model[0], item, key) for item in items]
        if isinstance(model, bool):
            return read_flag(value)
        if isinstance(model, float):
            return read_share(value) if key.endswith("share") else read_number(value, *bounds(key, model))
        if isinstance(model, int):
            return read_whole(value, *map(int, bounds(key, model)))
        if key == "reacts_as" and value == "":
            return value
        return read_word(value)

    def check_spotting(self) -> None:
        spotting, where = self.tables["spotting"], ("house_rules", "spotting")
        lengths = {len(row) for row in spotting["distances"].values()}
        if self.report.doubtful(where):
            return
        if len(lengths) > 1:
            self.report.add((*where, "distances"), _("Every row of 'distances' must have the same number of columns."))
        elif spotting["column"] > min(lengths):
            self.report.add(
                (*where, "column"), _("The spotting table has no column {number}.", number=spotting["column"])
            )

    def check_words(self) -> None:
        """Puts each as the rulebook spells it. One that means nothing leaves the table as it was."""
        for where, base, normal, before in self._words:
            key = key_of(where)
            known, many = choices_for(self.tables, key), isinstance(normal[key], list)
            words = [meaning(word, known) for word in (normal[key] if many else [normal[key]])]
            normal[key] = words if many else words[0]
            sound = all([self.report.known(where, word, known) for word in words if word])
            base[key] = normal[key] if sound else before
            if not sound:
                self.report.doubt(where)
        self._words = []


def _row(value: object, usual: int) -> object:
    """A row of lengths may have any number of them, so only its usual number can show that a comma is decimal."""
    row = fitted(value, usual)
    if isinstance(row, Unsure) and len(row) != usual and len(row.halves) < len(row) - 1:
        raise ambiguity(row)
    return row


def choices_for(tables: Tables, key: str) -> list[str]:
    """The words that a key of the rulebook may have."""
    if key.endswith("cover"):
        return list(rb.COVERS)
    named = {"type": "troop_types", "reacts_as": "troop_types", "weapons": "weapons", "material": "materials"}
    fixed: dict[str, tuple[str, ...]]
    fixed = {"going": rb.GOINGS, "traits": rb.TRAITS, "reactions": rb.REACTIONS, "shape": ("line", "area", "strip")}
    fixed |= {"gear": ("torches",), "opening": ("door", "window", "gate", "loophole")}
    return list(tables[named[key]] if key in named else fixed[key] if key in fixed else OPTION_CHOICES[key])


def building_table(tables: Tables, material: str) -> Tables:
    """All that one building's `rules` may change (7.1)."""
    options = {key: tables["options"][key] for key in BUILDING_OPTIONS}
    return {**tables["buildings"], **tables["materials"][material], **options}


def _frozen(entry: Tables) -> Tables:
    return {k: tuple(v) if isinstance(v, list) else _frozen(v) if isinstance(v, dict) else v for k, v in entry.items()}


def _each(kind: Callable[..., T], entries: Tables) -> dict[str, T]:
    return {name: kind(**entry) for name, entry in entries.items()}


def _gun(name: str, entry: Tables, artillery: rb.ArtilleryRules) -> rb.GunKind:
    step = artillery.range_step if entry["artillery"] else 0.0
    shot = rb.Weapon(name, entry["range"], entry["lethality"], True, entry["markers"], range_step=step)
    canister = rb.Weapon(
        "canister", artillery.canister_range, artillery.canister_lethality, to_hit=artillery.canister_to_hit
    )
    rest = {key: entry[key] for key in ("base", "artillery", "bounce_dice", "canister_dice", "bombard")}
    return rb.GunKind(shot, canister, **rest)


def _weapon(name: str, entry: Tables) -> rb.Weapon:
    """Black powder always leaves a marker (6.4), and a weapon with a blast is always carried."""
    least = {"markers": int(entry["black_powder"]), "carried": int(entry["blast"] > 0)}
    return rb.Weapon(name, **{**entry, **{key: max(entry[key], value) for key, value in least.items()}})


def build_rulebook(tables: Tables) -> rb.Rulebook:
    frozen = _frozen(tables)
    artillery = rb.ArtilleryRules(**frozen["artillery"])
    return rb.Rulebook(
        options=rb.Options(**frozen["options"]),
        bases=rb.Bases(**frozen["bases"]),
        troop_types=_each(rb.TroopType, frozen["troop_types"]),
        deck=rb.DeckRules(**frozen["deck"]),
        terrain=_each(rb.TerrainKind, frozen["terrain"]),
        cover=rb.CoverRules(**frozen["cover"]),
        spotting=rb.SpottingRules(**frozen["spotting"]),
        weather=frozen["weather"],
        moving=rb.MovingRules(**frozen["moving"]),
        firing_line=rb.FiringLineRules(**frozen["firing_line"]),
        boats=_each(rb.BoatKind, frozen["boats"]),
        shooting=rb.ShootingRules(**frozen["shooting"]),
        weapons={name: _weapon(name, entry) for name, entry in frozen["weapons"].items()},
        buildings={name: rb.BuildingRules(**building_table(frozen, name)) for name in frozen["materials"]},
        melee=rb.MeleeRules(**frozen["melee"]),
        guns={name: _gun(name, entry, artillery) for name, entry in frozen["guns"].items()},
        artillery=artillery,
        reaction=rb.ReactionRules(**frozen["reaction"]),
        winning=rb.WinningRules(**frozen["winning"]),
    )
