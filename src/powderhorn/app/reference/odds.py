"""The odds page. Its address holds the question, so that it can be kept or sent to a friend."""

from dataclasses import replace
from itertools import groupby

from typing_extensions import TypedDict

from powderhorn.api import FileError, Refusal, Scenario, bundled_scenarios, explain
from powderhorn.app.application import Caller
from powderhorn.app.battles import bundled
from powderhorn.app.results import PageData, Words
from powderhorn.formats.problems import file_error
from powderhorn.formats.questions import FORMS, Asker, ShootForm, usual_rules
from powderhorn.formats.rulebook.tables import OPTION_CHOICES
from powderhorn.formats.scenario.loading import load_scenario, normal_form, tables_of
from powderhorn.formats.scenario.side_checks import misplaced_arms
from powderhorn.formats.validation import fill
from powderhorn.odds.chances import mean
from powderhorn.odds.questions import Shooting, shoot
from powderhorn.wording.agreements import choice_name
from powderhorn.wording.language import N_, _, decimal, inches
from powderhorn.wording.lines import Note
from powderhorn.wording.odds import driven_off, percent, worded
from powderhorn.wording.terms import term, text_of

_TITLES = {
    "shoot": N_("Shooting"),
    "melee": N_("Melee"),
    "bombard": N_("Bombardment"),
    "burn": N_("Fire"),
    "spot": N_("Spotting"),
}
_UNITS = ("shooter", "target", "attacker", "defender", "other")
_TO_BEGIN_WITH = {
    "shoot": {"shooter": "regulars:8", "target": "militia:6", "range": "10"},
    "melee": {"attacker": "warriors:6", "defender": "regulars:8"},
    "bombard": {"gun": "light", "material": "wood", "shots": "6"},
    "burn": {"size": "2", "material": "wood"},
    "spot": {"target": "rangers"},
}


_Band = TypedDict("_Band", {"from": int, "to": float, "losses": float, "cells": list[str]})


def _typed(question: str, query: dict[str, str]) -> dict[str, str]:
    """The form sends a unit in three fields; an address may also give it in one, as the command line does."""
    typed = {key: value for key, value in query.items() if value}
    for key in _UNITS:
        parts = [typed.pop(f"{key}_{part}", "") for part in ("figures", "with")]
        if key in typed and ":" not in typed[key]:
            typed[key] = ":".join([typed[key], *parts]).rstrip(":")
    return _TO_BEGIN_WITH[question] | typed


def odds(caller: Caller, query: dict[str, str]) -> PageData:
    question = query.get("question", "shoot")
    question = question if question in FORMS else "shoot"
    typed = _typed(question, query)
    if "game" in typed:
        with caller.at(typed["game"]) as me:
            scenario = me.scenario
    else:
        scenario = bundled(typed["scenario"]) if "scenario" in typed else usual_rules()
    page: PageData = {"question": question, "typed": typed, "choices": _choices(scenario)}
    page["tabs"] = {key: _(title) for key, title in _TITLES.items()}
    try:
        if question == "bombard" and "damage" in typed:
            scenario = load_scenario(normal_form(scenario), {"building_damage": typed["damage"]})
        asker = Asker(scenario)
        facts = {key: value for key, value in typed.items() if key in FORMS[question].model_fields}
        try:
            page["sentence"], page["stages"] = worded(asker.ask(question, facts))
            page["warnings"] = _misplaced(asker, question, facts)
        finally:  # a target out of range is when the other ranges are most wanted
            page["ranges"] = _across_ranges(asker, facts, typed) if question == "shoot" else None
    except FileError as error:
        page["trouble"] = str(error)
    return page


def _misplaced(asker: Asker, question: str, facts: dict[str, str]) -> list[Note]:
    """Weapons in the wrong hands are counted as asked, as a scenario's would be, but not in silence."""
    troops = []
    if question == "shoot":
        asked = asker.shooting(fill(ShootForm, facts))
        troops = [(asked.shooters.profile, [asked.weapon.name] if asked.gun is None else [])]
    elif question == "melee":
        units = [{"shooter": facts[key], "target": facts[key]} for key in ("attacker", "defender")]
        forms = [fill(ShootForm, {**unit, "range": 0, "weapon": "musket"}) for unit in units]
        sides = [asker.shooting(form).target.profile for form in forms]  # a unit is typed alike in every question
        troops = [(side, [weapon.name for weapon in side.weapons]) for side in sides]
    return [
        Note(f"{term('profile', profile.name)}. {text}", rule)
        for profile, arms in troops
        for text, rule in misplaced_arms(
            tables_of(asker.scenario), {"weapons": arms, "traits": profile.traits, "type": profile.troop_type}
        )
    ]


def _choices(scenario: Scenario) -> dict[str, Words]:
    book = scenario.book

    def named(kind: str, keys: list[str]) -> Words:
        return [(key, term(kind, key)) for key in keys]

    weapons = book.weapons.values()
    return {
        "profile": named("profile", list(Asker(scenario).profiles)),
        "weapon": named("weapon", [weapon.name for weapon in weapons if weapon.range] + list(book.guns)),
        "sidearm": named("weapon", [w.name for w in weapons if w.first_round or w.outreaches] + ["musket"]),
        "skill": named("trait", ["sharpshooters"]),
        "gun": named("weapon", [name for name, gun in book.guns.items() if gun.artillery]),
        "cover": named("cover", list(book.shooting.cover)),
        "material": named("material", list(book.buildings)),
        "weather": named("weather", list(book.weather)),
        "damage": [(word, choice_name("building_damage", word)) for word in OPTION_CHOICES["building_damage"]],
        "scenario": [(key, text_of(bundled(key), "name")) for key in bundled_scenarios()],
    }


def _across_ranges(asker: Asker, facts: dict[str, str], typed: dict[str, str]) -> PageData:
    """The question at every range, and beside it the same with the `other` shooter, weapon or cover."""
    changes = {key: typed[name] for key, name in _OTHER.items() if name in typed}
    alternatives = [facts]
    if changes:
        own_weapon = "shooter" in changes or "weapon" in changes
        kept = {k: v for k, v in facts.items() if not (own_weapon and k in ("weapon", "canister", "volley"))}
        alternatives.append(kept | changes)
    try:
        asked = [asker.shooting(fill(ShootForm, each)) for each in alternatives]
    except Refusal as refusal:
        raise file_error("", explain(refusal, asker.scenario)) from None
    banded = [_bands(asker, shooting) for shooting in asked]
    choices = [{"name": _name(shooting), "bands": bands} for shooting, bands in zip(asked, banded, strict=True)]
    farthest, most = max(bands[-1]["to"] for bands in banded), max(b["losses"] for bands in banded for b in bands) or 1
    return {"choices": choices, "farthest": farthest, "most": most}


_OTHER = {"shooter": "other", "weapon": "other_weapon", "cover": "other_cover"}


def _name(asked: Shooting) -> str:
    shooters = f"{term('profile', asked.shooters.profile.name)} × {asked.shooters.figures}"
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
