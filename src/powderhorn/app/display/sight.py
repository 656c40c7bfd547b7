"""Who a unit spots and who spots it, from where it stands or from where an order would take it."""

from math import ceil

from powderhorn.app.display.models import FieldOfView, Sightings
from powderhorn.geometry.plane import within
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Place
from powderhorn.planner.advance import leader
from powderhorn.referee.preview import Preview
from powderhorn.rules.moving.footing import field, relocate
from powderhorn.rules.needs import spotting_distance
from powderhorn.rules.seeing.sight import sightline
from powderhorn.rules.seeing.spotting import faces, unit_spots
from powderhorn.wording.language import _, listed
from powderhorn.wording.terms import name_of

_CELLS = 1200  # about as many as can be traced without a pause


def after_move(state: State, unit: Unit, preview: Preview, facing: float | None) -> tuple[State, Unit]:
    """A copy, with the unit's figures where their steps end."""
    moved = state.copy()
    twin = moved.units[unit.spec.index]
    twin.in_line, twin.facing = facing is not None, facing or 0.0
    for step in preview.steps:
        figure = twin.figure(step.figure) if step.figure else None
        if figure is not None:
            relocate(moved, figure, step.path[-1], step.level)
        elif step.figure:
            field(moved, twin.spec, step.figure, step.path[-1], step.level)
    return moved, twin


def sightings(state: State, unit: Unit, with_field: bool) -> Sightings:
    """Markers spot nothing, but can be spotted (4.6)."""
    enemies = state.fielded(1 - unit.spec.side)
    spots = [] if unit.spec.marker else [enemy.id for enemy in enemies if unit_spots(state, unit, enemy)]
    spotted_by = [enemy.id for enemy in enemies if not enemy.spec.marker and unit_spots(state, enemy, unit)]

    def names(units: list[str]) -> str:
        return listed([name_of(state.scenario, each) for each in units]) or _("nobody")

    lines = [] if unit.spec.marker else [_("Spots: {units}", units=names(spots))]
    lines.append(_("Spotted by: {units}", units=names(spotted_by)))
    if unit.spec.marker and spotted_by:
        lines.append(_("A marker that is spotted is revealed"))
    shade = field_of_view(state, unit) if with_field else None
    return {"spots": spots, "spottedBy": spotted_by, "text": lines, "field": shade}


def field_of_view(state: State, unit: Unit) -> FieldOfView:
    """Where the figure in the unit's middle could spot a loaded regular."""
    table = state.table
    size = max(round((table.width * table.depth / _CELLS) ** 0.5 * 4) / 4, 1.0)
    looker = leader(unit.figures)
    eye = table.place(looker.place.at, looker.place.level, looker.place.radius)  # with a memory of its own
    weather = state.book.weather[state.weather]

    def cell(mark: Place) -> str:
        line = sightline(state, eye, mark)
        if not line.clear or not faces(state, looker, mark):
            return "2"
        return "0" if within(eye.gap(mark), spotting_distance(state.book, line.cover, weather, line.thicket)) else "1"

    radius = state.book.bases.foot / 2
    rows = [
        "".join(
            cell(table.place(((x + 0.5) * size, (y + 0.5) * size), 0, radius)) for x in range(ceil(table.width / size))
        )
        for y in range(ceil(table.depth / size))
    ]
    return {"size": size, "rows": rows}
