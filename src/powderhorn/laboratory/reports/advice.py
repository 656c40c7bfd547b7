"""What to do about a study's findings: a change to make, or the next question to ask."""

from contextlib import suppress

from typing_extensions import TypedDict

from powderhorn.api import FileError, Scenario
from powderhorn.bots.whereabouts import is_fighter
from powderhorn.formats.force.lists import bundled_lists
from powderhorn.formats.record.codec import Json
from powderhorn.laboratory.studies import ComparisonStudy, Study, SweepStudy
from powderhorn.laboratory.variants import present_value, vary
from powderhorn.model.scenario import UnitSpec
from powderhorn.wording.laboratory import has_nearest, is_mixed
from powderhorn.wording.language import _
from powderhorn.wording.settings import change_advice, side_in_sentence
from powderhorn.wording.terms import name_of

_STEPS = 4  # beyond the present value, in a sweep that is suggested


class SuggestedSweep(TypedDict):
    setting: str
    values: list[str]


class StudyAdvice(TypedDict):
    text: str
    changes: dict[str, str]  # to the scenario that was studied, by setting
    recommended: bool  # whether the text advises those changes
    sweep: SuggestedSweep | None  # that would find the change to make


def _in_words(text: str, sweep: SuggestedSweep | None = None) -> StudyAdvice:
    return {"text": text, "changes": {}, "recommended": False, "sweep": sweep}


def _to_change(scenario: Scenario, changed: Scenario, changes: dict[str, str]) -> StudyAdvice:
    def value_in(variant: Scenario, key: str) -> str | None:
        with suppress(FileError):  # a setting of a reserve that only one of them has
            return present_value(variant, key)
        return None

    sentences = [
        change_advice(scenario, key, value_in(changed, key) or value, value_in(scenario, key))
        for key, value in changes.items()
    ]
    return {"text": " ".join(sentences), "changes": changes, "recommended": True, "sweep": None}


def advice_of(study: Study, found: Json) -> StudyAdvice | None:
    """None if the games were between different bots or different scenarios, and so show nothing to mend."""
    if is_mixed(found["bots"]):
        return None
    if isinstance(study, SweepStudy):
        return _after_sweep(study, found)
    if isinstance(study, ComparisonStudy):
        return _after_comparison(study, found) if study.other.base is study.scenario else None
    return _after_verdict(study.scenario, found["trials"][0])


def _after_sweep(study: SweepStudy, found: Json) -> StudyAdvice:
    if not has_nearest(found["sweep"]):
        return _in_words(_("Try another setting."))
    changed, verdict = study.nearest_trial.scenario, next((trial["verdict"] for trial in found["trials"]), "unsure")
    falls_short = verdict in ("unfair", "drawn")
    if changed.source == study.scenario.source or study.present == (present_value(changed, study.setting) or ""):
        kept = _("Leave this setting as it is.")
        return _in_words(f"{kept} {_('Try another setting.')}" if falls_short else kept)
    has_present = any(present_value(step.scenario, study.setting) == study.present for step in study.steps)
    if (
        study.present and not has_present and verdict not in ("fair", "unsure")
    ):  # it may be worse than the battle is now
        return _in_words(_("Try other values, with the battle's own among them."))
    advice = _to_change(study.scenario, changed, {study.setting: study.nearest_value})
    if falls_short:
        advice["text"] += " " + _("That alone is not enough, so then try another change.")
    return advice


def _after_comparison(study: ComparisonStudy, found: Json) -> StudyAdvice:
    changes = {key: value for key, value in study.other.changes.items() if key not in study.other.already}
    if not changes:
        return _in_words(_("Try another change."))
    before, after = found["trials"]
    nearer = abs(after["score"]["share"] - 0.5) < abs(before["score"]["share"] - 0.5)
    decides = before["verdict"] == "drawn" and after["verdict"] != "unfair" and found["differences"]["draws"]["real"]
    if after["verdict"] != "drawn" and (decides or (nearer and found["differences"]["score"]["real"])):
        return _to_change(study.scenario, study.other.scenario, changes)
    text = _("Leave the battle as it is: the change was not shown to make it more even.")
    return {"text": text, "changes": changes, "recommended": False, "sweep": None}


def _after_verdict(scenario: Scenario, trial: Json) -> StudyAdvice:
    if trial["verdict"] == "fair":
        return _in_words(_("Play it as it is."))
    if trial["verdict"] == "unsure":
        return _in_words(_("Let the bots play more games before you change anything."))
    if trial["verdict"] == "drawn":
        turns = [scenario.turns + step for step in range(_STEPS + 1)]
        return _in_words(_("Try more turns."), _sweep(scenario, "turns", turns))
    weaker = next(side.index for side in scenario.sides if side.id != trial["favours"])
    kills = {unit["id"]: unit["kills"] / unit["figures"] for unit in trial["units"]}
    crews = {gun.crew for gun in scenario.guns}
    troops = [
        spec
        for spec in scenario.units
        if spec.id in kills and is_fighter(spec.profile) and not spec.profile.officer and spec.index not in crews
    ]
    sizes = {spec.id: _sizes(spec, spec.side == weaker, trial["verdict"] == "unfair") for spec in troops}
    # To strengthen one side comes before weakening the other, and the unit that can make most difference first.
    troops.sort(key=lambda spec: (spec.side != weaker, -kills[spec.id] * (sizes[spec.id][-1] - sizes[spec.id][0])))
    for spec in troops:
        if sweep := _sweep(scenario, f"{spec.id}.figures", sizes[spec.id]):
            facts = {"side": side_in_sentence(scenario, spec.side), "unit": name_of(scenario, spec.id)}
            if spec.side == weaker:
                return _in_words(_("Try giving {side} more figures in “{unit}”.", **facts), sweep)
            return _in_words(_("Try giving {side} fewer figures in “{unit}”.", **facts), sweep)
    return _in_words(_("Try a change that helps {side}.", side=side_in_sentence(scenario, weaker)))


def _sizes(spec: UnitSpec, grows: bool, far: bool) -> list[int]:
    """From its own size, and within those that a unit usually has (1.3)."""
    least, most = bundled_lists().sizes
    room = max(most - spec.size if grows else spec.size - least, 0)
    reach = min(room, 2 * _STEPS if far else _STEPS) * (1 if grows else -1)
    return sorted({spec.size + round(reach * step / _STEPS) for step in range(_STEPS + 1)})


def _sweep(scenario: Scenario, setting: str, values: list[int]) -> SuggestedSweep | None:
    """None if there is nothing to try, or the scenario has no room for it."""
    if len(values) < 2:
        return None
    try:
        for value in (values[0], values[-1]):
            vary(scenario, {setting: str(value)})
    except FileError:
        return None
    return {"setting": setting, "values": list(map(str, values))}
