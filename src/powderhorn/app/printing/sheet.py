"""What the reference sheet's template needs beside the rulebook itself."""

from itertools import groupby

from powderhorn.app.results import PageData
from powderhorn.formats.rulebook.tables import Tables, bundled_tables
from powderhorn.model.dice import Need
from powderhorn.model.rulebook import Rulebook, Weapon
from powderhorn.model.scenery import lights_at
from powderhorn.wording.agreements import OPTIONS, choice_name, key_name
from powderhorn.wording.language import _, decimal, inches, language, listed, signed
from powderhorn.wording.manual import rule_titles, share
from powderhorn.wording.terms import bearers, need_text, term


def sheet_of(book: Rulebook, tables: Tables) -> PageData:
    usual = bundled_tables()
    return {
        "book": book,
        "house": tables["buildings"],
        "titles": rule_titles(language()),
        "options": {key: _option(key, tables["options"][key]) for key in OPTIONS},
        "changes": changes({**tables, "options": usual["options"]}, usual),
        "terrain": _terrain(book),
        "scores": _scores,
        "bearers": bearers,
        "weapon_notes": lambda weapon: _weapon_notes(book, weapon),
        "need": lambda value: need_text(Need(value, ())),
        "lights_at": lights_at,
        "inches": inches,
        "signed": lambda value: signed(value) if value else "0",
        "share": share,
        "term": term,
    }


def _option(key: str, value: str | bool) -> str:
    """A switch that is off needs no mention."""
    text = _(OPTIONS[key][0])
    if isinstance(value, str):
        return f"{text}: {choice_name(key, value)}."
    return f"{text}." if value else ""


def changes(now: Tables, usual: Tables, path: tuple[str, ...] = ()) -> list[str]:
    """Whatever differs from the usual. A new entry is only named: its numbers are in the tables."""
    found = []
    for key, value in now.items():
        names = (*path, key_name(key))
        if isinstance(value, dict):
            found += changes(value, usual[key], names) if key in usual else [" › ".join(names)]
        elif value != usual.get(key):
            found.append(f"{' › '.join(names)}: {_value(key, value)}")
    return found


def _value(key: str, value: object) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, int | float):
        return decimal(value).replace("-", "−")
    if isinstance(value, list):
        return listed([_value(key, each) for each in value]) or "—"
    return choice_name(key, str(value))


def _terrain(book: Rulebook) -> list[tuple[str, str, str]]:
    """Kinds that play alike share a row."""
    rows: dict[tuple[str, str], list[str]] = {}
    for name, kind in book.terrain.items():
        notes = [_("blocks sight")] * kind.blocks_sight + [_("only inside it")] * (not kind.covers_behind)
        going = (
            _("Cancels the going beneath").lower() if kind.paved and kind.going == "open" else term("going", kind.going)
        )
        rows.setdefault((listed([term("cover", kind.cover), *notes]), going), []).append(term("terrain", name))
    return [(listed(names).capitalize(), cover, going) for (cover, going), names in rows.items()]


def _scores(column: tuple[str, ...], result: str) -> str:
    """11.4: the scores that give a result. The first and the last stand for all beyond them."""
    spans = []
    for found, run in groupby(range(len(column)), column.__getitem__):
        scores = list(run)
        low, high = scores[0], scores[-1]
        if found != result:
            continue
        if high == len(column) - 1:
            spans.append(f"≥ {low}" if low else _("always"))
        else:
            spans.append(f"≤ {high}" if low == 0 else str(low) if low == high else f"{low}–{high}")
    return listed(spans) or "—"


def _weapon_notes(book: Rulebook, weapon: Weapon) -> str:
    rules = book.shooting
    reach, weak = inches(weapon.range * rules.spent_ball_share), inches(weapon.weak_from)
    notes = [
        (weapon.black_powder, _("black powder, reload {markers}", markers=max(weapon.markers, 1)) + " (6.4)"),
        (weapon.black_powder, _("{by} to kill past {reach}", by=signed(rules.spent_ball), reach=reach) + " (6.5)"),
        (weapon.to_hit, _("{by} to hit", by=signed(weapon.to_hit))),
        (weapon.weak_by, _("{by} to kill from {reach}", by=signed(weapon.weak_by), reach=weak)),
        (weapon.one_use, _("one-use: once a turn") + " (6.6)"),
        (weapon.thrown, _("free as a move or charge begins") + " (6.7)"),
        (
            weapon.blast,
            _("blast {reach}, carries {count}", reach=inches(weapon.blast), count=weapon.carried) + " (6.9)",
        ),
        (
            weapon.first_round and not weapon.mounted,
            _("if unused, {by} Attack in round one", by=signed(weapon.first_round)) + " (6.8)",
        ),
        (
            weapon.first_round and weapon.mounted,
            _("rider: {by} Attack in round one, unless slowed or across an obstacle", by=signed(weapon.first_round))
            + " (8.4)",
        ),
        (weapon.outreaches, _("the enemy can't strike in round one") + " (8.5)"),
    ]
    return "; ".join(text for applies, text in notes if applies)
