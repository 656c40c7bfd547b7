"""The odds page. Its address holds the question, so that it can be kept or sent to a friend."""

from dataclasses import replace
from itertools import groupby

from typing_extensions import TypedDict

from powderhorn.api import FileError
from powderhorn.app.application import Caller
from powderhorn.app.battles import bundled
from powderhorn.app.companion.playing import own_tally
from powderhorn.app.reference.odds_form import OddsForm
from powderhorn.app.reference.odds_setting import OddsSetting, Values, setting_at_table
from powderhorn.app.results import PageData
from powderhorn.companion.tally import present
from powderhorn.formats.questions import FORMS, Asker, ShootForm, usual_rules
from powderhorn.formats.scenario.loading import load_scenario, normal_form, tables_of
from powderhorn.formats.scenario.side_checks import misplaced_arms
from powderhorn.formats.validation import fill
from powderhorn.odds.chances import mean
from powderhorn.odds.melee import MOST_IN_MELEE
from powderhorn.odds.questions import Shooting, shoot
from powderhorn.wording.language import N_, _, decimal, inches
from powderhorn.wording.lines import Note
from powderhorn.wording.odds import driven_off, percent, worded
from powderhorn.wording.terms import term

_TITLES = {
    "shoot": N_("Shooting"),
    "melee": N_("Melee"),
    "bombard": N_("Bombardment"),
    "burn": N_("Fire"),
    "spot": N_("Spotting"),
}
_KEPT = ("game", "companion", "unit", "enemy")  # from one question to the next
_OTHER = {"shooter": "other", "weapon": "other_weapon", "cover": "other_cover"}


_Band = TypedDict("_Band", {"from": int, "to": float, "losses": float, "cells": list[str]})


def _setting(caller: Caller, query: Values) -> tuple[OddsSetting, str]:
    """And the page of the game that it is from, if it is."""
    if key := query.get("companion"):
        sheet = present(own_tally(caller, key).tally()).sheet
        return setting_at_table(sheet, query.get("unit", ""), query.get("enemy", "")), f"/companion/{key}"
    if key := query.get("game"):
        with caller.at(key) as me:
            return OddsSetting(me.scenario), f"/games/{key}"
    return OddsSetting(bundled(query["scenario"]) if query.get("scenario") else usual_rules()), ""


def odds(caller: Caller, query: Values) -> PageData:
    question = query.get("question", "shoot")
    question = question if question in FORMS else "shoot"
    setting, game = _setting(caller, query)
    form = OddsForm(setting, question, query, offers_rules=not game)
    page: PageData = {"question": question, "form": form, "game": game}
    page["kept"] = {key: query[key] for key in _KEPT if query.get(key)}
    page["tabs"] = {key: _(title) for key, title in _TITLES.items()}
    page["trouble"] = " ".join(form.problems.values())
    try:
        _answer(form, page)
    except FileError as error:
        page["trouble"] = str(error)
    return page


def _answer(form: OddsForm, page: PageData) -> None:
    """As much as can be said. When the range is lacking or too long, the other ranges are most wanted."""
    question, typed, scenario = form.question, form.facts(), form.setting.scenario
    if form.problems.keys() - {"range"}:
        return
    if "damage" in typed:
        scenario = load_scenario(normal_form(scenario), {"building_damage": typed["damage"]})
    asker = Asker(scenario, {unit.key: (unit.name, unit.profile) for unit in form.setting.units})
    facts = {key: value for key, value in typed.items() if key in FORMS[question].model_fields}
    if question == "shoot":
        page["ranges"] = _across_ranges(asker, facts | {"range": "0"}, typed)
    if not form.problems:
        page["sentence"], page["stages"] = worded(asker.ask(question, facts))
        page["warnings"] = _warnings(asker, form, facts)


def _warnings(asker: Asker, form: OddsForm, facts: Values) -> list[Note]:
    """Weapons in the wrong hands are counted as asked, as a scenario's would be, but not in silence."""
    troops = []
    if form.question == "shoot":
        asked = asker.shooting(fill(ShootForm, facts))
        troops = [(asked.shooters.profile, [asked.weapon.name] if asked.gun is None else [])]
    elif form.question == "melee":
        sides = [asker.troops(key, facts[key], MOST_IN_MELEE).profile for key in ("attacker", "defender")]
        troops = [(side, [weapon.name for weapon in side.weapons]) for side in sides]
    mixed = {unit.key for unit in form.setting.units if unit.mixed}
    notes = []
    for profile, arms in troops:
        columns = {"weapons": arms, "traits": profile.traits, "type": profile.troop_type}
        found = list(misplaced_arms(tables_of(asker.scenario), columns))
        found += [(_("It mixes weapons, but all its figures are counted as armed alike."), "6.10")] * (
            profile.name in mixed
        )
        notes += [Note(f"{asker.name(profile.name)}. {text}", rule) for text, rule in found]
    return notes


def _across_ranges(asker: Asker, facts: Values, typed: Values) -> PageData:
    """The question at every range, and beside it the same with the `other` shooter, weapon or cover."""
    changes = {key: typed[name] for key, name in _OTHER.items() if name in typed}
    alternatives = [facts]
    if changes:
        shooter = facts["shooter"].partition(":")[0]
        own_weapon = "weapon" in changes or changes.get("shooter", shooter).partition(":")[0] != shooter
        kept = {k: v for k, v in facts.items() if not (own_weapon and k in ("weapon", "canister", "volley"))}
        alternatives += [kept | changes] * (kept | changes != facts)
    with asker.explaining():
        asked = [asker.shooting(fill(ShootForm, each)) for each in alternatives]
    banded = [_bands(asker, shooting) for shooting in asked]
    choices = [{"name": _name(asker, shooting), "bands": bands} for shooting, bands in zip(asked, banded, strict=True)]
    farthest, most = max(bands[-1]["to"] for bands in banded), max(b["losses"] for bands in banded for b in bands) or 1
    return {"choices": choices, "farthest": farthest, "most": most}


def _name(asker: Asker, asked: Shooting) -> str:
    shooters = f"{asker.name(asked.shooters.profile.name)} × {asked.shooters.figures}"
    return f"{shooters}, {term('weapon', asked.weapon.name)}, {term('cover', asked.cover)}"


def _bands(asker: Asker, asked: Shooting) -> list[_Band]:
    """Stretches of range with the same odds, tried at each inch and between each two."""
    book, reach = asker.book, asked.weapon.range
    tried = [replace(asked, inches=min(half / 2, reach)) for half in range(int(2 * reach + 1.99))]
    bands: list[_Band] = []
    for _needs, same in groupby(tried, key=lambda shooting: shooting.needs(book)):
        run = list(same)
        first, last, answer = run[0].inches, run[-1].inches, shoot(book, run[0])
        start, end = int(first), last if last == reach else int(last + 0.5)
        text = inches(first)
        if start != end:
            low = _("over {inches}", inches=inches(start)) if first != start else inches(start)
            text = f"{low} – " + (_("under {inches}", inches=inches(end)) if last != end else inches(end))
        losses = float(mean(answer.losses))
        cells = [
            f"{answer.to_hit.value}+",
            f"{answer.to_kill.value}+",
            decimal(losses, ".2f"),
            percent(driven_off(answer.outcome)),
        ]
        bands.append({"from": start, "to": end, "losses": losses, "cells": [text, *cells]})
    return bands
