"""A campaign's map, as plain data to draw. x runs east and y south, from the north-west corner."""

from pydantic import BaseModel

from powderhorn.formats.force.files import text_in
from powderhorn.season.campaign.form import CampaignForm, MapAreaForm, MapForm, MapLineForm, called
from powderhorn.season.campaign.state import Stage

Spot = tuple[float, float]


class FrontierPlace(BaseModel):
    id: str
    name: str
    at: Spot
    kind: str  # one of PLACE_KINDS
    battles: list[str]  # that may be fought there


class FrontierShape(BaseModel):
    name: str
    points: list[Spot]


class FrontierLabel(BaseModel):
    text: str
    at: Spot
    turn: float  # degrees clockwise


class FrontierStep(BaseModel):
    number: int  # the battle's
    place: str
    at: Spot
    is_fought: bool
    winner: str | None


class Frontier(BaseModel):
    size: Spot
    places: list[FrontierPlace]
    rivers: list[FrontierShape]  # lines, as are routes
    routes: list[FrontierShape]
    lakes: list[FrontierShape]  # areas, as are hills
    hills: list[FrontierShape]
    labels: list[FrontierLabel]
    path: list[FrontierStep]  # the battles so far, with the one at hand


def frontier_of(form: CampaignForm, stages: list[Stage]) -> Frontier:
    """A campaign with no map gets a diagram of its battles."""
    chart = form.map or MapForm()
    places = [
        FrontierPlace(
            id=p.id, name=called(p), at=p.at, kind=p.kind, battles=[b.id for b in form.battles if b.at == p.id]
        )
        for p in chart.places
    ]
    routes = _lines(chart.routes)
    if form.map is None:
        places, routes = _diagram(form, chart.size)
    sites = {key: place for place in places for key in place.battles}
    return Frontier(
        size=chart.size,
        places=places,
        rivers=_lines(chart.rivers),
        routes=routes,
        lakes=_areas(chart.lakes),
        hills=_areas(chart.hills),
        labels=[FrontierLabel(text=text_in(label.name), at=label.at, turn=label.turn) for label in chart.labels],
        path=[
            FrontierStep(number=n, place=site.id, at=site.at, is_fought=stage.sheet is not None, winner=stage.winner)
            for n, stage in enumerate(stages, 1)
            if (site := sites.get(stage.at))
        ],
    )


def _lines(lines: list[MapLineForm]) -> list[FrontierShape]:
    return [FrontierShape(name=text_in(each.name), points=each.line) for each in lines]


def _areas(areas: list[MapAreaForm]) -> list[FrontierShape]:
    return [FrontierShape(name=text_in(each.name), points=each.area) for each in areas]


def _diagram(form: CampaignForm, size: Spot) -> tuple[list[FrontierPlace], list[FrontierShape]]:
    """From north to south, in a row for each number of battles that it takes to get there."""
    ways = {battle.id: [route.to for route in battle.next if not form.ending(route.to)] for battle in form.battles}
    rows, seen = [[form.battles[0].id]], {form.battles[0].id}
    while row := list(dict.fromkeys(to for key in rows[-1] for to in ways[key] if to not in seen)):
        rows.append(row)
        seen.update(row)
    spots = {
        key: (round(size[0] * (j + 1) / (len(row) + 1), 1), round(size[1] * (i + 1) / (len(rows) + 1), 1))
        for i, row in enumerate(rows)
        for j, key in enumerate(row)
    }
    places = [
        FrontierPlace(id=key, name=called(form.battle(key)), at=at, kind="place", battles=[key])
        for key, at in spots.items()
    ]
    pairs = dict.fromkeys((key, to) for key in spots for to in ways[key] if to != key)
    return places, [FrontierShape(name="", points=[spots[key], spots[to]]) for key, to in pairs]
