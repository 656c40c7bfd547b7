"""Reports a condition that is malformed, or that plainly can't be met."""

from powderhorn.formats.goals.name_checks import PLACES, THINGS, NameChecks, needs, only_key
from powderhorn.formats.problems import Where
from powderhorn.model.goals.conditions import COUNTS, JOINTS, NO_LIMIT, TESTS, Condition
from powderhorn.model.goals.names import Written
from powderhorn.model.goals.things import Things
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import _

_BOUNDS = ("at_least", "at_most")
_KEYS = {key: (*others, *_BOUNDS) for key, others in COUNTS.items()} | dict.fromkeys(JOINTS, ()) | TESTS
COUNTED = {
    "alive": THINGS,
    "lost": THINGS,
    "present": ("units", "objects", "guns", "boats"),
    "left": ("units", "objects"),
    "alight": ("buildings",),
    "destroyed": THINGS,
    "held": (*PLACES, "objects", "guns", "boats"),
    "visited": (*PLACES, "squares"),
    "seen": ("units",),
    "attacked": ("units", "buildings", "boats"),
}


def _counted(things: Things) -> object:
    return things.units, things.figure, things.buildings, things.guns, things.boats, things.objects


def _has_more_than_figures(things: Things) -> bool:
    return bool(things.buildings or things.guns or things.boats or things.objects)


def _limits(condition: Condition) -> tuple[object, int, int] | None:
    """What a plain count is about, and from how many to how many it wants. `alive` is told as `lost`."""
    part, denied = (condition.parts[0], True) if condition.kind == "not" else (condition, False)
    if part.kind == "turn":
        return ("turn", 1, part.number - 1) if denied else ("turn", part.number, NO_LIMIT)
    if not part.is_count or part.parts or (denied and part.least and part.most < NO_LIMIT):
        return None
    least, most = part.least, part.most
    if denied:
        least, most = (0, least - 1) if least else (most + 1, NO_LIMIT)
    kind = part.kind
    if kind == "alive":
        kind, least, most = "lost", part.total - most, part.total - least
    places = tuple(place.id or id(place) for place in part.places)
    about = kind, _counted(part.of), _counted(part.by), places, part.causes, part.melee_counts, part.formed, part.word
    return about, least, most


def _fate(scenario: Scenario, count: Condition) -> object:
    """Nothing has two of these at once. None for a count that goes with any."""
    if count.kind == "held":
        return frozenset(scenario.units[index].side for index in count.by.units[:1])
    if count.kind in ("present", "seen"):
        return "on the table"
    return count.kind if count.kind in ("lost", "left") and count.melee_counts == 1 else None


def wants_too_many(scenario: Scenario, parts: tuple[Condition, ...]) -> bool:
    """Such as a man both lost and present, or a house that both sides hold."""
    wanted: dict[tuple[object, int], dict[object, int]] = {}
    for part in parts:
        fate = _fate(scenario, part)
        if fate is not None:
            fates = wanted.setdefault(((part.kind == "held", _counted(part.of), part.of.places), part.total), {})
            fates[fate] = max(fates.get(fate, 0), part.least)
    return any(sum(fates.values()) > total for (_about, total), fates in wanted.items())


def contradicts_itself(parts: tuple[Condition, ...]) -> bool:
    ranges: dict[object, tuple[int, int]] = {}
    for about, least, most in filter(None, map(_limits, parts)):
        low, high = ranges.get(about, (least, most))
        ranges[about] = max(low, least), min(high, most)
    return any(low > high for low, high in ranges.values())


class ConditionChecks:
    """It walks what was written beside what was built from it."""

    def __init__(self, names: NameChecks, goals: list[list[str]], tallies: list[str]) -> None:
        self.names = names
        self.scenario = names.scenario
        self.report = names.report
        self.goals = goals  # the ids of each side's
        self.tallies = tallies

    def run(self, written: Written, built: Condition, where: Where, side: int, each: bool = False) -> None:
        """`side` owns the goal. It is -1 for a trigger, and -2 within a trigger's `ever`, where no die is rolled."""
        report = self.report
        kind = only_key(written, _KEYS, (), where, report)
        if kind is None:
            return
        here, value = (*where, kind), written[kind]
        if kind in COUNTS:
            self._count(written, built, where, side, each)
        elif each:
            report.add(where, _("'each' needs something to count, such as 'lost' or 'held'."))
        elif kind in ("all", "any"):
            for i, part in enumerate(value):
                self.run(part, built.parts[i], (*here, i), side)
            if not value and not report.doubtful(here):
                report.add(here, _("'{key}' needs at least one condition.", key=kind))
            if kind == "all" and not report.problems:
                if contradicts_itself(built.parts) or wants_too_many(self.scenario, built.parts):
                    report.add(here, _("These can never all be true at once."))
        elif kind in JOINTS:
            self.run(value, built.parts[0], here, -2 if kind == "ever" and side < 0 else side)
        elif kind == "roll":
            self._roll(written, built, here, side)
        elif kind == "done":
            self._goal(value, here, side)
        elif kind in ("scored", "plot_met"):
            self.names.side(value, here)

    def _roll(self, written: Written, built: Condition, where: Where, side: int) -> None:
        report = self.report
        if side != -1:
            report.add(where, _("A die is rolled only in a trigger's 'if', and not under 'ever'."), "no_die")
        elif "plus" in written:
            report.known((*where[:-1], "plus"), written["plus"], self.tallies)
        elif any(need > 6 * built.number for _turn, need in built.needs):
            report.add(where, _("These dice can't roll more than {count}.", count=6 * built.number))

    def _goal(self, name: str, where: Where, side: int) -> None:
        sides = self.scenario.sides
        full = [f"{each.id}.{goal}" for each in sides for goal in self.goals[each.index]]
        owners = [each for each in sides if name in self.goals[each.index]]
        if len(owners) > 1 and side < 0:
            example = f"{owners[0].id}.{name}"
            cause = _(
                "More than one side has a goal '{id}'. Say whose, like '{full}'.",
                id=name,
                full=example,
            )
            self.report.add(where, cause)
        elif name not in full:
            self.report.known(where, name, [goal for goals in self.goals for goal in goals])

    def _count(self, written: Written, built: Condition, where: Where, side: int, each: bool) -> None:
        report, names, kind, told = self.report, self.names, built.kind, len(self.report.problems)
        here = (*where, kind)
        if kind == "tally":
            sound = report.known(here, written[kind], self.tallies)
        else:
            sound = names.things(written[kind], COUNTED[kind], here) is not None
        if kind == "lost" and sound and built.is_tallied and _has_more_than_figures(built.of):
            report.add(here, _("Only a figure's loss is put down to somebody. For anything else, use 'destroyed'."))
        if ("by" in written or kind in ("held", "visited")) and needs(written, "by", kind, where, report):
            names.things(written["by"], ("units",), (*where, "by"))
        if kind == "present" and needs(written, "in", kind, where, report):
            names.places(written["in"], (*where, "in"))
        if kind == "left":
            self._leaving(written, built, where, side)
        if not sound or len(report.problems) > told or report.doubtful(where):
            return
        if not (each or built.total == 1 or any(key in written for key in _BOUNDS)):
            report.add(
                where,
                _("Say how many, with 'at_least' or 'at_most': '{key}' counts more than one here.", key=kind),
                "no_bound",
            )
        elif built.least > min(built.total * built.melee_counts, built.most) and not report.doubtful(("sides",)):
            most = min(built.total * built.melee_counts, built.most)
            cause = _(
                "This can never be met: it needs {needed}, and there can be {count} at most.",
                needed=built.least,
                count=most,
            )
            report.add((*where, "at_least"), cause)

    def _leaving(self, written: Written, built: Condition, where: Where, side: int) -> None:
        report = self.report
        for place in self.names.places(written["through"], (*where, "through")) if "through" in written else ():
            if not all(way.edge for way in place.options or (place,)):
                report.add(
                    (*where, "through"), _("Nobody can leave through '{name}': it is not on an edge.", name=place.id)
                )
        for spec in [self.scenario.objects[index] for index in built.of.objects]:
            if not (spec.carried or spec.hauled):
                report.add(
                    (*where, "left"),
                    _("The object '{id}' can't leave: it is neither 'carried' nor 'hauled'.", id=spec.id),
                    "immovable",
                )
        if "by" in written and built.of.units:
            report.add((*where, "by"), _("'left' takes 'by' only for objects."), "not_taken")
        if "after" in written:
            self.run(written["after"], built.parts[0], (*where, "after"), -2 if side < 0 else side)
