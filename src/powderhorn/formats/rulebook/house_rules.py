"""Lays typed-in rules over the rulebook's data, and checks them. That data is their form: it gives each key's kind."""

import re
from copy import deepcopy

from powderhorn.formats.forms import as_list, as_words, read_flag, read_number, read_share, read_whole, read_word
from powderhorn.formats.problems import Report, Where, key_of, must, shown
from powderhorn.formats.rulebook.tables import NEW_ENTRY, Tables, choices_for
from powderhorn.formats.rulebook.words import by_plain_keys, key_meant, meaning, nearest, plain
from powderhorn.formats.text.decimal_commas import Unsure, ambiguity, fitted
from powderhorn.wording.language import _
from powderhorn.wording.slips import slip_for

_MOST_ENTRIES = 200  # in one table
_NEEDED = {
    "weapons": ["range", "lethality"],
    "profiles": ["type", "move", "shoot", "attack", "defence"],
    "guns": ["range", "lethality"],
    "terrain": ["cover", "going"],
    "boats": ["holds"],
    "materials": ["actions_per_size"],
    "troop_types": ["cards"],
}
_KEPT = {"troop_types": ("forward", "morale"), "weapons": ("canister",), "profiles": ("marker",)}  # the referee's words
_WORD_LISTS = ("weapons", "traits")  # which may be empty
# Divisors and sizes, which can't be nothing; and counts, which can't be less.
_LEAST = {
    **dict.fromkeys(["range_step", "width_per_figure", "foot", "rider", "marker", "base"], 0.1),
    **dict.fromkeys(["section", "scouting_square"], 1.0),
    **dict.fromkeys(["cards", "turns", "units_per_dummy", "holds", "rowers", "gunners", "actions_per_size"], 1),
    **dict.fromkeys(["collapse_factor", "per_enemy", "rounds", "ranks", "figures", "column", "forward_actions"], 1),
    **dict.fromkeys(["shoot", "attack", "defence", "lethality", "canister_lethality", "recoil", "flight"], 1),
    **dict.fromkeys(["markers", "carried", "bounce_dice", "canister_dice", "points", "outnumber"], 0),
}


def bounds(key: str, model: float) -> tuple[float, float]:
    """Of a number that replaces this one."""
    if isinstance(model, int):
        return _LEAST.get(key, -100), 1000 if key == "points" else 100
    return _LEAST.get(key, 0), 1 if key.endswith("share") else 1000


def lay_typed(tables: Tables, base: Tables, typed: object, where: Where, report: Report) -> Tables:
    """Changes `base`, which is `tables` or some part of them, and returns what was typed in its normal form.

    A word that means nothing is reported and returned, but leaves `base` as it was.
    """
    overlay = _Overlay(tables, report)
    normal = overlay.lay(base, typed, where)
    overlay.check_words()
    return normal


def check_spotting(tables: Tables, report: Report) -> None:
    spotting, where = tables["spotting"], ("house_rules", "spotting")
    lengths = {len(row) for row in spotting["distances"].values()}
    if report.doubtful(where):
        return
    if len(lengths) > 1:
        report.add((*where, "distances"), _("Every row of 'distances' must have the same number of columns."))
    elif spotting["column"] > min(lengths):
        report.add((*where, "column"), _("The spotting table has no column {number}.", number=spotting["column"]))


class _Overlay:
    """Words are checked last, as they may name an entry that is added later."""

    def __init__(self, tables: Tables, report: Report) -> None:
        self.tables = tables
        self.report = report
        self._words: list[tuple[Where, Tables, Tables]] = []  # with the table to change, and its normal form

    def lay(self, base: Tables, typed: object, where: Where) -> Tables:
        report, normal = self.report, Tables()
        if not isinstance(typed, dict):
            report.add(where, _("'{key}' must be a set of keys and values, like {{key: value}}.", key=key_of(where)))
            report.spoil(where, typed)
            return normal
        table = next((name for name in NEW_ENTRY if base is self.tables[name]), None)
        for raw, value in typed.items():
            if report.overflows():
                break
            key = meaning(plain(str(raw)), base, loosely=table is None or bool(_lacking_keys(table, value)))
            here = (*where, key)
            if key in normal:
                report.twice((*where, raw))
            if key != raw:
                report.rename((*where, raw), key)
            if key not in base and table is None:
                report.unknown_key((*where, raw), list(base))
                report.doubt((*where, *filter(None, [key_meant(key, base)])))
                report.excuse(value)
                continue
            if key not in base and table is not None:
                self._add_entry(table, key, value, here)
            if isinstance(base[key], dict):
                normal[key] = self.lay(base[key], value, here)
                continue
            try:
                normal[key] = _read_like(base[key], value, key)
            except ValueError as cause:
                report.add(here, must((raw,), cause))
                report.doubt(here)
                continue
            if key in _WORD_LISTS or isinstance(base[key][0] if isinstance(base[key], list) else base[key], str):
                self._words.append((here, base, normal))
            else:
                base[key] = normal[key]
        return normal

    def _add_entry(self, table: str, name: str, entry: object, where: Where) -> None:
        """A new entry must say what it is, so that a misspelt change is not taken for one."""
        report, known = self.report, list(self.tables[table])
        if len(known) >= _MOST_ENTRIES:
            report.add(where, _("Too many entries: the limit is {count}.", count=_MOST_ENTRIES))
            raise report.error()
        if name in _KEPT.get(table, ()) or not re.fullmatch(r"\w{1,40}", name):
            cause = _("'{name}' can't be the name of a new entry in '{table}'.", name=shown(name), table=table)
            report.add(where, cause)
        if table == "weather" and slip_for(name, known):
            cause = _("'{name}' is taken for a new kind of weather.", name=name)
            report.warn(where, f"{cause} {nearest(name, known)}")
        if lacking := ", ".join(_lacking_keys(table, entry)):
            cause = _("'{name}' is new to '{table}', so it needs: {keys}.", name=name, table=table, keys=lacking)
            report.add(where, f"{cause} {nearest(name, known)}")
            report.doubt(where)
        self.tables[table][name] = deepcopy(NEW_ENTRY[table])

    def check_words(self) -> None:
        for where, base, normal in self._words:
            key = key_of(where)
            known, many = choices_for(self.tables, key), isinstance(normal[key], list)
            words = [meaning(word, known) for word in (normal[key] if many else [normal[key]])]
            normal[key] = words if many else words[0]
            if all([self.report.known(where, word, known) for word in words if word]):
                base[key] = normal[key]
            else:
                self.report.doubt(where)


def _lacking_keys(table: str, entry: object) -> list[str]:
    keys = by_plain_keys(entry).keys()
    melee = table == "weapons" and keys & {"first_round", "outreaches"}
    return [] if melee else sorted(_NEEDED.get(table, []) - keys)


def _read_like(model: object, value: object, key: str) -> object:
    """Reads a value that is to replace `model`. Raises ValueError."""
    if isinstance(model, float) and value == model and not isinstance(value, bool):
        return model  # even a 0 that stands for "none", where a typed number must be more
    if isinstance(model, list):
        if key in _WORD_LISTS:
            return [read_word(word) for word in as_words(value)]
        if not (items := as_list(_row(value, len(model)) if isinstance(model[0], float) else value)):
            raise ValueError(_("can't be empty"))
        return [_read_like(model[0], item, key) for item in items]
    if isinstance(model, bool):
        return read_flag(value)
    if isinstance(model, float):
        return read_share(value) if key.endswith("share") else read_number(value, *bounds(key, model))
    if isinstance(model, int):
        return read_whole(value, *map(int, bounds(key, model)))
    return value if key == "reacts_as" and value == "" else read_word(value)


def _row(value: object, usual: int) -> object:
    """A row of lengths may have any number of them, so only its usual number can show that a comma is decimal."""
    row = fitted(value, usual)
    if isinstance(row, Unsure) and len(row) != usual and len(row.halves) < len(row) - 1:
        raise ambiguity(row)
    return row
