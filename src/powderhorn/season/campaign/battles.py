"""Puts what the sides send into a battle, in place of its scenario's own units."""

import json
from functools import lru_cache

from powderhorn.api import FileError, Scenario, load_scenario
from powderhorn.formats.force.files import Force, load_force
from powderhorn.formats.force.substitution import substitute
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.loading import sound_part
from powderhorn.formats.text.reading import Data, Document, document_of
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.season.campaign.armies import first_army
from powderhorn.season.campaign.computer import choose_muster
from powderhorn.season.campaign.form import BattleForm, CampaignForm, CampaignSideForm
from powderhorn.season.campaign.pool import PoolUnit, force_data, pool_of
from powderhorn.season.campaign.state import Army, Officer, Scar

# The column that each scar changes, and by how much. A higher score is a worse one.
SCARS: dict[Scar, tuple[str, int] | None] = {
    "lame": ("move", -1),
    "one_eye": ("shoot", 1),
    "stiff_arm": ("attack", 1),
    "weak_chest": ("defence", 1),
    "marked_face": None,
}


def scarred(unit: PoolUnit, officer: Officer) -> Tables:
    """The columns that his scars change. None takes a Move below 1″, or a score past 6."""
    columns = unit.unit.fielded.columns
    changes = [change for scar in officer.scars if (change := SCARS[scar])]
    return {
        key: max(columns[key] + by, 1) if by < 0 else max(min(columns[key] + by, 6), columns[key])
        for key, by in changes
    }


def _sent(unit: PoolUnit, figures: int, officer: Officer | None) -> Tables:
    data: Tables = unit.unit.form.model_dump(exclude_none=True) | {"figures": figures}
    mixed = [lot | {"figures": lot["figures"] * figures // unit.size} for lot in data.get("mixed", [])]
    data["mixed"] = [lot for lot in mixed if lot["figures"]] or None
    if officer:
        data |= {"name": officer.name, "talents": officer.talents or None, **scarred(unit, officer)}
    return data


def _force(side: CampaignSideForm, army: Army) -> Force:
    pool, muster = pool_of(side), army.muster or {}
    units = [_sent(pool[key], figures, army.units[key].officer) for key, figures in muster.items()]
    return load_force(force_data(side) | {"units": units})


def set_up(form: CampaignForm, battle: BattleForm, armies: dict[str, Army]) -> tuple[Data, dict[str, str]]:
    """With the musters of these armies. Also returns the id that each of their units has in it. Raises FileError."""
    data: Tables = battle.data | ({"name": battle.name} if battle.name else {})
    fielded: dict[str, str] = {}
    for key, army in armies.items():
        side, part = form.side(key), battle.sides[key]
        force, index = _force(side, army), [each["id"] for each in data["sides"]].index(part.plays)
        data = {**substitute(force, data, index, keep=part.keep).scenario}
        sent = sorted(force.units, key=lambda unit: not unit.fielded.gun)  # as they now stand, with crews first
        fielded |= {
            unit.form.id or "": new["id"] for unit, new in zip(sent, data["sides"][index]["units"], strict=False)
        }
        data["sides"][index] |= {"name": side.name} if side.name else {}
    if len(armies) == len(form.sides):
        scenario_of(data)
    else:
        unmanned_scenario(document_of(data))
    return data, fielded


def unmanned_scenario(document: Document) -> Scenario:
    """A battle as it is written, which may leave a side's units and torches to the pools. Raises FileError."""
    scenario, report = sound_part(document), document.report
    if any(problem.kind == "no_units" for problem in report.problems):
        report.problems = [problem for problem in report.problems if problem.kind not in ("no_units", "no_torches")]
    report.stop_if_any()
    return scenario


def scenario_of(data: Data) -> Scenario:
    """Raises FileError."""
    return _loaded(json.dumps(data))


@lru_cache(maxsize=4)
def _loaded(data: str) -> Scenario:
    return load_scenario(json.loads(data))


def try_battle(form: CampaignForm, battle: BattleForm) -> list[str]:
    """What stops it from being set up with what the computer would send from full pools."""
    armies = {side.id: first_army(side, Dice(seed_bytes(0))) for side in form.sides}
    for key, army in armies.items():
        army.allowance = battle.sides[key].allowance
        army.muster = choose_muster(pool_of(form.side(key)), army, battle, key)
    try:
        set_up(form, battle, armies)
    except FileError as error:
        return [problem.cause for problem in error.problems]
    return []
