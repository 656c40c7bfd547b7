"""The positions that take one press: windows, floors, the nearest wall and a firing line. Each says what it will do."""

from dataclasses import dataclass

from powderhorn.bots.whereabouts import threat_to
from powderhorn.geometry.plane import Point, bearing
from powderhorn.model.scenery import Building
from powderhorn.model.state import State, Unit
from powderhorn.planner.advance import leader
from powderhorn.planner.manning import Floor, Indoors, Post, Wall, Windows, building_of, man
from powderhorn.planner.march import Jobs
from powderhorn.planner.posts import form_line
from powderhorn.rules.needs import may_form_line
from powderhorn.wording.language import N_, _
from powderhorn.wording.lines import Note
from powderhorn.wording.terms import name_of, term

NO_LINE = N_("There is no room in reach for a firing line on open ground.")


@dataclass(frozen=True)
class PostButton:
    """It has `jobs`, and then the `note` tells their outcome; or else the note says why it has none."""

    post: str
    label: str
    jobs: Jobs | None
    note: Note | None


@dataclass(frozen=True)
class _PostWords:
    label: str
    approach: str  # the label, if this move only brings the unit nearer
    count: str
    done: str
    full: str
    rule: str


_WORDS = {
    "inside": _PostWords(
        N_("Go inside: {name}"),
        N_("Make for the way in: {name}"),
        N_("Inside after this move: {count} of {all}"),
        N_("They are all inside already."),
        N_("There is no way in, or no room inside."),
        "7.2",
    ),
    "windows": _PostWords(
        N_("Man the windows"),
        N_("Make for the windows"),
        N_("At a window or an open door after this move: {count} of {all}"),
        N_("They are all at the windows already."),
        N_("On their floor no window or open door has room for another figure."),
        "7.6",
    ),
    "upstairs": _PostWords(
        N_("Go upstairs"),
        N_("Make for the upper floor"),
        N_("Upstairs after this move: {count} of {all}"),
        N_("They are all upstairs already."),
        N_("There is no room on the floor above."),
        "7.3",
    ),
    "downstairs": _PostWords(
        N_("Go downstairs"),
        N_("Make for the lower floor"),
        N_("Downstairs after this move: {count} of {all}"),
        N_("They are all downstairs already."),
        N_("There is no room on the floor below."),
        "7.3",
    ),
    "wall": _PostWords(
        N_("Take post along: {name}"),
        N_("Make for: {name}"),
        N_("At their posts after this move: {count} of {all}"),
        N_("They are all at their posts already."),
        N_("There is no room there for another figure."),
        "5.3",
    ),
}


def is_drilled(state: State, unit: Unit) -> bool:
    return may_form_line(state.book, unit.spec.profile, len(unit.figures))


def post_buttons(state: State, unit: Unit) -> list[PostButton]:
    here = leader(unit.figures).place.at
    threat, building = threat_to(state, unit.spec.side, here), building_of(unit)
    if building is not None:
        return _indoors(state, unit, building, threat)
    buttons, move = [], unit.spec.profile.move
    near = [b for b in state.table.buildings if b.box.distance(here) <= 2.0 * move and not state.layout.destroyed(b)]
    if near and not unit.spec.profile.cavalry:
        buttons.append(_way_in(state, unit, min(near, key=lambda each: each.box.distance(here))))
    lines = [p for p in state.table.pieces if p.area is None and (p.cover != "none" or p.openings)]
    piece = min(lines, key=lambda p: p.distance(here), default=None)
    if piece is not None and piece.distance(here) < move:
        buttons.append(_button("wall", Wall(state, unit, piece, here), term("terrain", piece.kind)))
    if not unit.in_line and is_drilled(state, unit):
        jobs = form_line(state, unit, unit.centre, bearing(unit.centre, threat))
        buttons.append(PostButton("line", _("Form line"), jobs, None if jobs else Note(_(NO_LINE), "5.5")))
    return buttons


def _indoors(state: State, unit: Unit, building: Building, threat: Point) -> list[PostButton]:
    buttons = [_way_in(state, unit, building)] if any(f.place.building is not building for f in unit.figures) else []
    buttons.append(_button("windows", Windows(state, unit, building, threat)))
    for kind, up in (("upstairs", True), ("downstairs", False)):
        floor = Floor(state, unit, building, up)
        if floor.exists:
            buttons.append(_button(kind, floor))
    return buttons


def _way_in(state: State, unit: Unit, building: Building) -> PostButton:
    return _button("inside", Indoors(state, unit, building), name_of(state.scenario, building.id))


def _button(kind: str, post: Post, name: str = "") -> PostButton:
    words, manning, figures = _WORDS[kind], man(post), len(post.unit.figures)
    if manning.jobs is None:
        blocked = N_("Nobody else can get there, or any nearer, and keep the unit together.")
        why = words.done if manning.count == figures else blocked if manning.has_room else words.full
        return PostButton(kind, _(words.label, name=name), None, Note(_(why), "5.4" if why == blocked else words.rule))
    label = _(words.label if manning.arrives else words.approach, name=name)
    return PostButton(kind, label, manning.jobs, Note(_(words.count, count=manning.count, all=figures), words.rule))
