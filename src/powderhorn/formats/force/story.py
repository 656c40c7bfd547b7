"""Keeps a battle's goals, groups, places and triggers sound when a side's units are replaced."""

from collections.abc import Hashable, Iterator
from typing import Any

from powderhorn.formats.force.casting import Role, cast, figures_in
from powderhorn.formats.force.files import text_in, titled
from powderhorn.formats.forms import Form, marked_keys, with_parts
from powderhorn.formats.goals.form import ANY_NAME, ConditionForm, PlotForm
from powderhorn.formats.problems import Problem, Report, Where
from powderhorn.formats.scenario.checks import checked_scenario
from powderhorn.formats.scenario.emplacing import zone_round
from powderhorn.formats.scenario.form import GunForm, ScenarioForm, UnitForm
from powderhorn.model.goals.conditions import COUNTS
from powderhorn.model.goals.names import NameIndex
from powderhorn.model.goals.reading import GoalReader
from powderhorn.wording.language import _, listed

Holder = dict[str, Any]  # a form's values, the groups, or a place that is written out


def name_lists(form: ScenarioForm) -> Iterator[tuple[Holder, str]]:
    """Wherever it lists names."""
    found = [(form.groups or {}, key) for key in form.groups or ()]
    for _where, part in with_parts(form):
        for key in [key for key, mark in marked_keys(type(part)).items() if mark == ANY_NAME and key != "groups"]:
            value = vars(part)[key]
            found.append((value, "around") if isinstance(value, dict) else (vars(part), key))
    for holder, key in found:
        if isinstance(holder.get(key), list) and all(isinstance(name, str) for name in holder[key]):
            yield holder, key


def plots_in(form: ScenarioForm) -> list[PlotForm]:
    return [unit.side_plot for side in form.sides for unit in side.units if unit.side_plot]


def _owner(name: str) -> str:
    return name.partition(".")[0]


def _called(thing: Form | None, key: str = "") -> str:
    values = vars(thing) if thing else {}
    return text_in(values.get("name")) or titled(values.get("id") or key)


class Story:
    """Make it before anything is replaced."""

    def __init__(self, form: ScenarioForm, side: int, notes: list[str]) -> None:
        self.form = form
        self.index, self.side = side, form.sides[side]
        self.notes = notes
        self.lists = list(name_lists(form))
        names, problems = self._trial()
        self.was_sound = all(problem.kind == "no_units" for problem in problems)
        self.had_torches = any(spec.profile.torches for spec in names.scenario.units if spec.side == side)
        self.old_totals = {id(part): total for _where, part, _kind, total in self._counts()}
        self.heirs: dict[str, list[UnitForm] | list[GunForm]] = {}
        self.on_table: set[str] = set()  # the old units that started there

    def _trial(self) -> tuple[NameIndex, list[Problem]]:
        report = Report("")
        return NameIndex(checked_scenario(self.form.model_copy(deep=True), report)), report.problems

    def _mentions(self, key: str) -> tuple[int, ...]:
        return tuple(i for i, (holder, under) in enumerate(self.lists) if key in map(_owner, holder[under]))

    def _treatment(self, unit: UnitForm) -> Hashable:
        """None for a unit that the story neither names nor keeps in reserve."""
        mentions, reserve = self._mentions(unit.id), unit.reserve
        plotted = unit.side_plot or any(_owner(plot.about or "") == unit.id for plot in plots_in(self.form))
        if not (mentions or plotted or reserve):
            return None
        return mentions, repr(reserve), unit.id if plotted else ""

    def hand_over(self, old: list[UnitForm], new: list[UnitForm], may_wait: bool = True) -> None:
        """Of one sort, such as officers. Those who stand in for others start as those did, if they `may_wait`."""
        self.on_table |= {unit.id for unit in old if unit.reserve is None}
        for role in cast(old, new, self._treatment):
            self.heirs |= {unit.id: role.new for unit in role.old}
            if role.new and self._treatment(role.old[0]):
                self._take_over(role, may_wait)

    def _take_over(self, role: Role, may_wait: bool) -> None:
        first, names = role.old[0], {"new": listed([*map(_called, role.new)]), "old": listed([*map(_called, role.old)])}
        for i, unit in enumerate(role.new if may_wait else []):
            before = role.old[i % len(role.old)]
            unit.reserve = first.reserve and first.reserve.model_copy()
            unit.deploy = zone_round(points) if (points := before.at or before.row) else before.deploy
        if first.reserve and may_wait:
            self.notes.append(_("In reserve, in place of {old}: {new}.", **names))
        elif self._mentions(first.id):
            self.notes.append(_("In the goals and triggers, in place of {old}: {new}.", **names))
        if first.side_plot and not any(unit.side_plot for unit in role.new):
            role.new[0].side_plot = first.side_plot
            self.notes.append(_("The battle's side plot goes to '{unit}'.", unit=_called(role.new[0])))

    def tell_of_lost_reserves(self, old: list[UnitForm]) -> None:
        def waits(heir: UnitForm | GunForm) -> bool:
            return isinstance(heir, UnitForm) and heir.reserve is not None

        if lost := [_called(unit) for unit in old if unit.reserve and not any(map(waits, self.heirs.get(unit.id, [])))]:
            self.notes.append(_("This force has nobody to wait in reserve in place of: {old}.", old=listed(lost)))

    def hand_over_guns(self, old: list[GunForm], new: list[GunForm]) -> None:
        for i, gun in enumerate(old):
            self.heirs[gun.id] = new[i : i + 1]
            if self._mentions(gun.id) and self.heirs[gun.id]:
                note = _("In the goals and triggers, in place of {old}: {new}.", old=_called(gun), new=_called(new[i]))
                self.notes.append(note)

    def pin_places(self, old: list[UnitForm]) -> None:
        """One that somebody starts in can't be round a unit that is yet to be placed."""
        starts = [vars(each)["deploy"] for side in self.form.sides for each in (side, *side.units)]
        starts += [each.at for each in self.form.objects or []]
        starts += [name for place in (self.form.places or {}).values() for name in vars(place)["choose"] or []]
        for key, place in (self.form.places or {}).items():
            points = [p for unit in old if unit.id in (vars(place)["around"] or ()) for p in unit.at or unit.row or []]
            if points and key in starts:
                vars(place)["around"] = tuple(round(sum(along) / len(points), 2) for along in zip(*points, strict=True))
                self.notes.append(_("The place '{place}' now stays where it began.", place=_called(place, key)))

    def rename(self, old: list[UnitForm], plots: list[PlotForm]) -> None:
        """`plots` are the battle's own."""
        called = {unit.id: _called(unit) for unit in old}
        for holder, key in [(holder, key) for holder, key in self.lists if isinstance(holder[key], list)]:
            names = holder[key]
            holder[key] = list(dict.fromkeys(heir for name in names for heir in self._heirs_of(name)))
            if not holder[key] and any(_owner(name) in self.on_table for name in names):
                holder[key] = [self.side.id]
                gone = listed([called.get(_owner(name), name) for name in names])
                self._note(_("The whole of this force stands in for: {old}.", old=gone))
        for plot in [plot for plot in plots if plot.about]:
            plot.about = next(iter(self._heirs_of(plot.about or "")), None)

    def _heirs_of(self, name: str) -> list[str]:
        owner, _dot, figure = name.partition(".")
        if owner not in self.heirs:
            return [name]
        heirs = self.heirs[owner]
        if figure.isdecimal() and heirs and isinstance(heirs[0], UnitForm):
            return [f"{heirs[0].id}.{min(int(figure), figures_in([heirs[0]]))}"]
        return [heir.id for heir in heirs]

    def _note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def _counts(self) -> Iterator[tuple[Where, Form, str, int]]:
        """Each condition that counts, with how many there are to count."""
        parts = [(where, part) for where, part in with_parts(self.form) if isinstance(part, ConditionForm)]
        reader = GoalReader(self._trial()[0], [{} for _side in self.form.sides]) if parts else None
        for where, part in parts:
            for kind in [kind for kind in COUNTS if vars(part)[kind] is not None]:
                yield where, part, kind, reader.condition({kind: vars(part)[kind]}).total if reader else 0

    def mend_counts(self) -> None:
        for where, part, kind, total in self._counts():
            values, before = vars(part), self.old_totals.get(id(part), 0)
            least, most, mended = values["at_least"], values["at_most"], dict[str, int | str]()
            if isinstance(least, int) and 0 < total * (values["melee_counts"] or 1) < least and total != before:
                mended["at_least"] = "all"
            if isinstance(most, int) and 0 < total <= most < before:
                mended["at_most"] = total * most // before
            if least is None and most is None and where[-1] != "each" and before == 1 < total:
                mended["at_least"] = "all" if kind in ("lost", "destroyed") else 1
            for key, value in mended.items():
                setattr(part, key, value)
                self._note(_("A count is changed to suit this force, in {what}.", what=self._title(where)))

    def lacks_torches(self) -> bool:
        """The old units had them, and a goal is about fire or a building's fall."""
        scenario = self._trial()[0].scenario
        if not self.had_torches or any(spec.profile.torches for spec in scenario.units if spec.side == self.index):
            return False
        counts = [part for goal in scenario.goals for part in goal.condition.walk() if not part.objective]
        return any(part.kind in ("alight", "destroyed") and part.of.buildings for part in counts)

    def drop_what_is_left(self) -> None:
        """Whatever can't work with this force. Dropping one thing may leave another with nothing to name.

        A draft that had mistakes already is left whole, for its author to finish.
        """
        numbers = {id(trigger): i + 1 for i, trigger in enumerate(self.form.triggers or [])}
        while self.was_sound and any(self._drop(problem.where, numbers) for problem in self._trial()[1]):
            pass

    def _drop(self, where: Where, numbers: dict[int, int]) -> bool:
        form, triggers = self.form, self.form.triggers or []
        match where:
            case ("triggers", int(i), "then", int(j), *_rest) if len(vars(triggers[i])["then"]) > 1:
                del vars(triggers[i])["then"][j]
                what = _("an effect of trigger {number}", number=numbers[id(triggers[i])])
            case ("triggers", int(i), *_rest):
                what = _("trigger {number}", number=numbers[id(triggers.pop(i))])
            case ("sides", int(side), "goals", int(i), *_rest):
                what, goals = self._title(where), form.sides[side].goals or []
                form.sides[side].goals = goals[:i] + goals[i + 1 :] or None
            case ("groups" | "places" as holder, str(key), *_rest):
                what = f"'{_called((form.places or {}).get(key), key)}'"
                del vars(form)[holder][key]
                for names, under in name_lists(form):
                    names[under] = [name for name in names[under] if name != key]
            case ("sides", int(side), "units", int(i), "side_plot", *_rest):
                unit = form.sides[side].units[i]
                if not (unit.side_plot and unit.side_plot.about):
                    return False
                unit.side_plot.about = None
                self._note(_("What the side plot of '{unit}' is about is left to chance.", unit=_called(unit)))
                return True
            case _other:
                return False
        self._note(_("Left out, as it can't work with this force: {what}.", what=what))
        return True

    def _title(self, where: Where) -> str:
        """Of the goal or the trigger that a value is in."""
        if where[0] == "triggers":
            return _("trigger {number}", number=int(where[1]) + 1)
        goal = (self.form.sides[int(where[1])].goals or [])[int(where[3])]
        return _("the goal '{goal}'", goal=_called(goal, goal.objective.kind or "" if goal.objective else ""))
