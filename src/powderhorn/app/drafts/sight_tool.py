"""The editor's sight tool: two figures are stood on a draft's table, and the referee is asked about them."""

from typing import Literal

from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.display.models import FieldOfView
from powderhorn.app.display.sight import field_of_view
from powderhorn.app.drafts.sketch import SketchForm, sketch_of
from powderhorn.app.errors import RequestError
from powderhorn.app.limits import check_battle_size
from powderhorn.formats.forms import Flag, Form, Level, Spot, Word
from powderhorn.formats.text.reading import Data
from powderhorn.geometry.plane import within
from powderhorn.model.scenario import Scenario
from powderhorn.model.state import Figure, State
from powderhorn.model.table import Sightline
from powderhorn.rules.needs import need_to_hit
from powderhorn.rules.seeing.sight import sightline
from powderhorn.rules.seeing.spotting import Mark, spots
from powderhorn.rules.turn.deployment import set_out
from powderhorn.wording.language import _, inches
from powderhorn.wording.lines import Note
from powderhorn.wording.terms import need_text, term

_RULED_BY = {"weather", "options", "house_rules", "rules", "cover", "opening_cover", "profile"}


class StandForm(Form):
    """Where a figure stands, and what it is."""

    at: Spot
    level: Level = 0
    profile: Word = "regulars"


class SketchSightForm(SketchForm):
    """With `shade`, the answer also has all that the looker can't see."""

    looker: StandForm
    target: StandForm
    shade: Flag = False


class SketchSight(TypedDict):
    verdict: Literal["spotted", "unspotted", "unseen"]
    notes: list[Note]
    field: FieldOfView | None


def _with_two_figures(data: Data, looker: StandForm, target: StandForm) -> Scenario:
    sides = [
        {"id": f"{key} side", "units": [{**stand.model_dump(), "id": key, "at": [list(stand.at)], "hidden": False}]}
        for key, stand in [("looker", looker), ("target", target)]
    ]
    made = sketch_of({**data, "guns": [], "boats": [], "sides": sides})
    for problem in made.problems:
        if len(made.scenario.units) != 2 or _RULED_BY.intersection(problem.where):
            raise RequestError(
                "invalid", _("Sight can't be judged until this is put right. {cause}", cause=problem.cause)
            )
    return made.scenario


def sight(caller: Caller, form: SketchSightForm) -> SketchSight:
    """Range, line of sight, cover, spotting distance and the need to hit, between two points of a draft."""
    scenario = _with_two_figures(form.scenario, form.looker, form.target)
    check_battle_size(caller, scenario)
    state = set_out(scenario)
    looker, target = (unit.figures[0] for unit in state.units)
    line, mark = sightline(state, looker.place, target.place), Mark(state, target)
    spotted = spots(state, looker, mark)
    notes = [(_("Range: {inches}", inches=inches(round(looker.place.gap(target.place), 1))), "1.1")]
    if line.clear:
        reach = inches(mark.spotted_within(state, line))
        seen = (
            _("Spotted: within {inches}", inches=reach) if spotted else _("Not spotted beyond {inches}", inches=reach)
        )
        notes += [(_("In sight, with {cover}", cover=term("cover", line.cover)), line.rule), (seen, "4.2")]
    else:
        notes.append((_("No line of sight"), line.rule))
    if spotted:
        notes += [(shot, "6.2") for shot in _shots(state, looker, target, line)]
    return {
        "verdict": "spotted" if spotted else "unspotted" if line.clear else "unseen",
        "notes": [Note(text, rule) for text, rule in notes],
        "field": field_of_view(state, state.units[0]) if form.shade else None,
    }


def _shots(state: State, looker: Figure, target: Figure, line: Sightline) -> list[str]:
    gap, profile = looker.place.gap(target.place), looker.spec.profile
    return [
        _(
            "To hit, {weapon}: {need}",
            weapon=term("weapon", weapon.name),
            need=need_text(need_to_hit(state.book, profile, weapon, target.spec.profile, gap, line.cover)),
        )
        for weapon in profile.weapons
        if weapon.range and within(gap, weapon.range)
    ]
