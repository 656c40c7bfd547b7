"""A companion's game as JSON: the tally after each step, and what the step told."""

from dataclasses import asdict, fields, replace

from powderhorn.companion.release_1 import LeftDue
from powderhorn.companion.sheet import Sheet
from powderhorn.companion.steps import PlayerStep, Remark
from powderhorn.companion.tally import Tally
from powderhorn.formats.record.codec import Json, decode, encode
from powderhorn.formats.record.release_1 import with_names
from powderhorn.formats.record.snapshots import decode_snapshot, encode_snapshot
from powderhorn.model.events import Event
from powderhorn.model.scenario import Scenario

Told = tuple[list[Remark], list[Event]]


def _with_tuples(data: Json) -> Json:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}


def stored_step(data: Json) -> PlayerStep:
    return PlayerStep(**_with_tuples(data))


def encode_tally(tally: Tally) -> Json:
    return {
        "state": encode_snapshot(tally.sheet.state, tally.dice),
        "inside": tally.sheet.inside,
        "steps": [{key: value for key, value in asdict(step).items() if value is not None} for step in tally.steps],
        "left_due": [asdict(due) for due in tally.left_due],
    }


def decode_tally(data: Json, scenario: Scenario, seed: bytes) -> Tally:
    if "notes" in data:
        data = _from_release_1(data["state"], data["notes"], scenario)
    state, dice = decode_snapshot(data["state"], scenario, seed)
    left_due = tuple(LeftDue(**_with_tuples(due)) for due in data["left_due"])
    return Tally(Sheet(state, data["inside"]), dice, tuple(map(stored_step, data["steps"])), left_due)


def _from_release_1(snapshot: Json, notes: Json, scenario: Scenario) -> Json:
    """It counted an action when its last job was done, so one that it left half done is counted now."""
    state = with_names(snapshot)
    for spec, unit in zip(scenario.units, state["units"], strict=True):
        if spec.id == notes["unfinished"]:
            unit["actions"] = max(unit["actions"] - 1, 0)
    left_due = [{field.name: due[field.name] for field in fields(LeftDue)} for due in notes["due"]]
    return {"state": state, "inside": notes["inside"], "steps": [], "left_due": left_due}


def encode_told(told: Told) -> Json:
    remarks = [{**asdict(replace(remark, rolls=())), "rolls": encode(remark.rolls)} for remark in told[0]]
    return {"remarks": remarks, "events": encode(told[1])}


def decode_told(data: Json) -> Told:
    return [Remark(**{**each, "rolls": decode(each["rolls"])}) for each in data["remarks"]], list(
        decode(data["events"])
    )
