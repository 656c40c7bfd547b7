"""Reports names that point nowhere or at the wrong kind of thing, and places, groups and objects that can't be."""

from powderhorn.formats.problems import STAND_IN, Report, Where
from powderhorn.model.goals.names import ALL_SQUARES, NameIndex, Written
from powderhorn.model.goals.things import NamedPlace, Things
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import N_, _, listed

KINDS = {
    "units": N_("figures"),
    "buildings": N_("buildings"),
    "guns": N_("guns"),
    "boats": N_("boats"),
    "objects": N_("objects"),
    "places": N_("places"),
    "squares": N_("the table's squares"),
}
PLACES = ("places", "buildings")
THINGS = ("units", "buildings", "guns", "boats", "objects")
_SHAPES = {
    "around": ("within", "standing"),
    "rect": (),
    "area": (),
    "edge": ("from", "to"),
    "choose": ("by", "secret"),
}


def only_key(
    written: Written, choices: dict[str, tuple[str, ...]], free: tuple[str, ...], where: Where, report: Report
) -> str | None:
    """The one of `choices` that it has.

    Any key but those that go with that one, and those that are `free`, is reported.
    """
    given = [key for key in choices if key in written]
    if len(given) > 1:
        report.add(where, _("Only one of these keys may stand here: {keys}.", keys=listed(given)))
    elif not given and not report.doubtful(where):
        report.add(where, _("One of these keys is needed here: {keys}.", keys=listed(list(choices))))
    for key in written if len(given) == 1 else ():
        if key not in (given[0], *choices[given[0]], *free):
            report.add((*where, key), _("'{key}' does not go with '{other}'.", key=key, other=given[0]))
    return given[0] if len(given) == 1 else None


def needs(written: Written, key: str, other: str, where: Where, report: Report) -> bool:
    if key not in written and not report.doubtful(where):
        report.add(where, _("'{other}' needs '{key}' with it.", other=other, key=key), "unchosen")
    return key in written


class NameChecks:
    def __init__(self, scenario: Scenario, report: Report) -> None:
        self.scenario = scenario
        self.report = report
        self.names = NameIndex(scenario)
        self.known = dict.fromkeys([name for name in [*self.names.known, *scenario.groups] if name != ALL_SQUARES])
        self._offers: dict[tuple[str, ...], list[str]] = {}

    def things(self, written: str | list[str], kinds: tuple[str, ...], where: Where) -> Things | None:
        """None if any of the names is wrong."""
        report, sound = self.report, True
        names = [written] if isinstance(written, str) else written
        for i, name in enumerate(names):
            here, things = (*where, i), self.names.things(name)
            found = [kind for kind in KINDS if getattr(things, kind)]
            if not (things.figure or name in self.known or report.known(here, name, self._fitting(kinds))):
                sound = False
            elif things.figure and (len(names) > 1 or where[0] == "groups"):
                report.add(here, _("One figure, like '{name}', can only be named alone.", name=name))
                sound = False
            elif not found:
                if name not in self.scenario.groups and not report.doubtful(("sides",)):
                    report.add(here, _("'{name}' stands for nobody in this battle.", name=name))
                sound = False
            elif not set(found) <= set(kinds):
                facts = {"key": where[-1], "name": name, "kinds": listed([_(KINDS[kind]) for kind in kinds])}
                report.add(
                    here,
                    _("'{name}' is the wrong kind of thing for '{key}', which takes: {kinds}.", **facts),
                    "wrong_kind",
                )
                sound = False
        if not names:
            report.add(where, _("'{key}' needs at least one name.", key=where[-1]), "unchosen")
        return self.names.things(written) if sound and names else None

    def _fitting(self, kinds: tuple[str, ...]) -> list[str]:
        """The names that could stand here, so that none of another kind is offered for a wrong one."""
        if kinds not in self._offers:
            meant = {name: self.names.things(name) for name in self.known}
            self._offers[kinds] = [
                name for name in meant if name.startswith(STAND_IN) or any(getattr(meant[name], k) for k in kinds)
            ]
        return self._offers[kinds]

    def places(self, written: str | list[str] | Written, where: Where) -> tuple[NamedPlace, ...]:
        """Empty if anything is wrong."""
        if isinstance(written, dict):
            told = len(self.report.problems)
            self.place(written, where)
            if "choose" in written:
                self.report.add(where, _("A place that is chosen needs a name, under 'places'."))
            return self.names.places(written) if told == len(self.report.problems) else ()
        return self.names.places(written) if self.things(written, PLACES, where) else ()

    def one_place(self, name: str, where: Where) -> NamedPlace | None:
        found = self.places(name, where)
        if len(found) > 1:
            self.report.add(where, _("'{key}' takes one place, and '{name}' is several.", key=where[-1], name=name))
        return found[0] if len(found) == 1 else None

    def side(self, name: str, where: Where) -> bool:
        return self.report.known(where, name, [side.id for side in self.scenario.sides])

    def run(self, written: Written) -> None:
        for key, members in written.get("groups", {}).items():
            self.things(members, tuple(KINDS), ("groups", key))
            if self._holds_itself(key):
                self.report.add(("groups", key), _("The group '{id}' holds itself.", id=key))
        for key, place in written.get("places", {}).items():
            self.place(place, ("places", key))
        for i, each in enumerate(written.get("objects", [])):
            self._object(each, i, ("objects", i))
        for i, side in enumerate(written["sides"]):
            self._zone(side.get("deploy"), ("sides", i, "deploy"))
            for j, unit in enumerate(side["units"]):
                where: Where = ("sides", i, "units", j)
                self._zone(unit.get("deploy"), (*where, "deploy"))
                if "through" in unit.get("reserve", {}):
                    self.one_place(unit["reserve"]["through"], (*where, "reserve", "through"))

    def _holds_itself(self, key: str) -> bool:
        groups, found = self.scenario.groups, set[str]()
        waiting = [key]
        while waiting:
            fresh = set(groups.get(waiting.pop(), ())) - found
            found |= fresh
            waiting += fresh
        return key in found

    def place(self, written: Written, where: Where) -> None:
        report = self.report
        shape = only_key(written, _SHAPES, ("name",), where, report)
        if shape == "around":
            if not needs(written, "within", shape, where, report):
                return
            if not written[shape] or isinstance(written[shape][0], str):
                self.things(written[shape], THINGS, (*where, shape))
        elif shape == "area" and not 3 <= len({tuple(p) for p in written[shape]}) <= 200:
            cause = _("'{key}' needs from {low} to {high} different points.", key=shape, low=3, high=200)
            report.add((*where, shape), cause, "few_points")
            return
        elif shape == "choose":
            options = self.places(written[shape], (*where, shape))
            if any(option.options for option in options) or len(options) == 1:
                report.add(
                    (*where, shape),
                    _("'choose' takes two or more places that are not choices themselves."),
                    "few_choices",
                )
            if needs(written, "by", shape, where, report):
                self.side(written["by"], (*where, "by"))
        west, north, east, south = self.names.place("", written).bounds
        if shape not in (None, "choose") and (west >= east or north >= south) and written.get("within") != 0:
            if not report.doubtful(("table",)):
                report.add(where, _("This place lies off the table."))

    def _object(self, written: Written, index: int, where: Where) -> None:
        report, table, spec = self.report, self.scenario.table, self.scenario.objects[index]
        if spec.carried and spec.hauled:
            report.add(where, _("Only one of these keys may stand here: {keys}.", keys="carried, hauled"))
        fewest = min([bearers for bearers, _share in spec.carried], default=0)
        if all(unit.size < fewest for unit in self.scenario.units) and not report.doubtful(("sides",)):
            report.add((*where, "carried"), _("No unit has the figures to carry '{id}'.", id=spec.id))
        if isinstance(written.get("at"), str):
            self.one_place(written["at"], (*where, "at"))
        elif spec.point is not None and not table.holds(spec.point, 0.0) and not report.doubtful(("table",)):
            report.add((*where, "at"), _("The object '{id}' lies off the table.", id=spec.id))
        given = [
            i for trigger in self.scenario.triggers for e in trigger.effects if e.kind == "give" for i in e.of.objects
        ]
        if index not in given:
            needs(written, "at", spec.id, where, report)
        point = spec.point or (spec.place and spec.place.middle)
        if spec.hauled and point and table.building_at(point) is not None:
            report.add((*where, "at"), _("The object '{id}' can't be hauled out of a building.", id=spec.id))

    def _zone(self, written: object, where: Where) -> None:
        place = self.one_place(written, where) if isinstance(written, str) else None
        for option in (place.options or (place,)) if place else ():
            if any(not self.scenario.units[index].at for index in option.around.units):
                cause = _("Nobody can deploy in '{name}': it is round a unit that has no 'at'.", name=option.id)
                self.report.add(where, cause, "not_placed")
        if isinstance(written, str) and place is None:
            self.report.doubt(where)
