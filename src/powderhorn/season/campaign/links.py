"""Checks that a campaign's parts fit together: its ids, its map, and the ways from its first battle to an ending.

They are quick, so a stored campaign gets them too.
"""

from collections.abc import Sequence
from typing import TypeVar

from powderhorn.formats.problems import STAND_IN, Report, Where
from powderhorn.formats.rulebook.words import id_meant
from powderhorn.season.campaign import form as limits
from powderhorn.season.campaign.form import END, PLACE_KINDS, CampaignForm, MapForm, RouteForm
from powderhorn.wording.language import _

T = TypeVar("T")
_RUSSIAN = {"конец": END, "место": "place", "форт": "fort", "селение": "town", "город": "town", "лагерь": "camp"}


def check_sizes(form: CampaignForm, report: Report) -> None:
    """Raises FileError if there is too much to go on with."""
    lists: list[tuple[Where, Sequence[object], int]] = [
        (("battles",), form.battles, limits.MOST_BATTLES),
        (("endings",), form.endings, limits.MOST_ENDINGS),
        *((("sides", i, "pool"), side.pool, limits.MOST_POOL_UNITS) for i, side in enumerate(form.sides)),
        *((("sides", i, "successors"), side.successors, limits.MOST_FOUGHT) for i, side in enumerate(form.sides)),
        *((("battles", i, "next"), battle.next, limits.MOST_ROUTES) for i, battle in enumerate(form.battles)),
    ]
    if chart := form.map:
        lists += [(("map", key), value, limits.MOST_ON_MAP) for key, value in chart if key != "size"]
        lists += [(where, points, limits.MOST_ON_MAP) for where, points, _least in _outlines(chart)]
    for where, items, most in lists:
        if len(items) > most:
            raise report.refusal(where, _("Too many under '{key}': the limit is {count}.", key=where[-1], count=most))
    if len(form.sides) != 2:
        report.add(("sides",), _("A campaign has exactly two sides. This one has {count}.", count=len(form.sides)))
        raise report.error()
    if not form.battles:
        report.add(("battles",), _("A campaign needs at least one battle, under 'battles'."))


def check_ids(form: CampaignForm, report: Report) -> None:
    """Sides and their units are named in conditions, and battles and endings in routes."""
    troops: list[tuple[Where, str | None]] = [(("sides", i), side.id) for i, side in enumerate(form.sides)]
    troops += [(("sides", i, "pool", j), u.id) for i, side in enumerate(form.sides) for j, u in enumerate(side.pool)]
    stops: list[tuple[Where, str | None]] = [(("battles", i), battle.id) for i, battle in enumerate(form.battles)]
    stops += [(("endings", i), ending.id) for i, ending in enumerate(form.endings)]
    places = [(("map", "places", i), place.id) for i, place in enumerate(form.map.places if form.map else [])]
    for named in (troops, stops, places):
        seen = set()
        for where, key in named:
            if key in seen and key != STAND_IN:
                report.add((*where, "id"), _("The id '{id}' is used twice.", id=key))
            seen.add(key)
    for i in [i for i, battle in enumerate(form.battles) if battle.id == END]:
        report.add(("battles", i, "id"), _("The id '{id}' is kept for the campaign's end.", id=END))
    for i, ending in enumerate(form.endings):
        if ending.winner is not None:
            ending.winner = id_meant(ending.winner, form.side_ids)
            report.known(("endings", i, "winner"), ending.winner, form.side_ids)


def _outlines(chart: MapForm) -> list[tuple[Where, list[tuple[float, float]], int]]:
    """Each line and area, with the fewest points that it needs."""
    return [
        (("map", key, i, shape), getattr(thing, shape), 2 if shape == "line" else 3)
        for key, shape in (("rivers", "line"), ("routes", "line"), ("lakes", "area"), ("hills", "area"))
        for i, thing in enumerate(getattr(chart, key))
    ]


def check_map(form: CampaignForm, report: Report) -> None:
    chart = form.map or MapForm()
    width, depth = chart.size
    if min(width, depth) < 1:
        report.add(("map", "size"), _("The map must be at least 1 each way."))
        return
    for where, points, least in _outlines(chart):
        if len(points) < least:
            report.add(where, _("'{key}' needs at least {count} points.", key=where[-1], count=least))
    for key in ("places", "labels"):
        for i, thing in enumerate(getattr(chart, key)):
            if not ((0 <= thing.at[0] <= width and 0 <= thing.at[1] <= depth) or report.doubtful(("map", "size"))):
                report.add(("map", key, i, "at"), _("This point is off the map."))
    for i, place in enumerate(chart.places):
        place.kind = _RUSSIAN.get(place.kind, place.kind)
        report.known(("map", "places", i, "kind"), place.kind, PLACE_KINDS)
    places = [place.id for place in chart.places]
    for i, battle in enumerate(form.battles):
        if battle.at is not None and not places and not report.doubtful(("map",)):
            report.add(("battles", i, "at"), _("'at' names a place on the map, and there are none."))
        elif battle.at is not None and places:
            battle.at = id_meant(battle.at, places)
            report.known(("battles", i, "at"), battle.at, places)


def check_routes(form: CampaignForm, report: Report) -> None:
    """A battle with no `next` is given one, to the battle after it in the list."""
    battles, told = [battle.id for battle in form.battles], len(report.problems)
    stops = [*battles, *(ending.id for ending in form.endings if ending.id != END), END]
    for i, battle in enumerate(form.battles):
        battle.next = battle.next or [RouteForm(to=[*battles, END][i + 1])]
        for j, route in enumerate(battle.next):
            here, is_last = ("battles", i, "next", j), j == len(battle.next) - 1
            route.to = id_meant(route.to, stops)
            route.to = route.to if route.to in stops else _RUSSIAN.get(route.to.lower(), route.to)
            report.known((*here, "to"), route.to, stops)
            route.gives = by_side(form, route.gives, (*here, "gives"), report)
            if is_last and route.condition is not None:
                cause = _("The last of 'next' must have no 'if', so that every result leads somewhere, a draw too.")
                report.add(here, cause)
            elif not is_last and route.condition is None and not report.doubtful(here):
                report.add(here, _("This has no 'if', so those after it are never tried."))
    if len(report.problems) == told and not report.doubtful(("battles",)) and len(set(stops)) == len(stops):
        _check_ways(form, report)


def by_side(form: CampaignForm, typed: dict[str, T], where: Where, report: Report) -> dict[str, T]:
    """With its keys spelt as the sides' ids are. Any other is reported and left out."""
    found: dict[str, T] = {}
    for key, value in typed.items():
        if (side := id_meant(key, form.side_ids)) in found:
            report.twice((*where, key))
        elif side in form.side_ids:
            found[side] = value
        elif STAND_IN not in form.side_ids:
            report.unknown_key((*where, key), form.side_ids)
    return found


def _reached(ways: dict[str, list[str]], start: str) -> set[str]:
    """By one route or more."""
    found, waiting = set[str](), list(ways[start])
    while waiting:
        if (stop := waiting.pop()) not in found:
            found.add(stop)
            waiting += ways.get(stop, [])
    return found


def _check_ways(form: CampaignForm, report: Report) -> None:
    ways = {battle.id: [route.to for route in battle.next] for battle in form.battles}
    after = {key: _reached(ways, key) for key in ways}
    reached = {key for battle in form.battles[:1] for key in (battle.id, *after[battle.id])}
    for i, battle in enumerate(form.battles):
        name, where = battle.id, ("battles", i)
        if name not in reached:
            report.warn(where, _("Nothing leads to '{id}' from the first battle.", id=name))
        elif after[name] <= ways.keys():
            report.add(where, _("No ending can be reached from '{id}'. Give some battle a 'next' of 'end'.", id=name))
        elif name in after[name]:
            cause = _(
                "'{id}' may be fought again and again. The campaign stops at its 'most_battles': {count}.",
                id=name,
                count=form.rules.most_battles,
            )
            report.warn(where, cause)
    for i in [i for i, ending in enumerate(form.endings) if ending.id not in reached]:
        report.warn(("endings", i), _("Nothing leads to '{id}' from the first battle.", id=form.endings[i].id))
