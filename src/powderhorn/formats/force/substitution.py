"""Puts a force in the place of one side's units, and mends whatever referred to them."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from powderhorn.formats.force.briefing import rewrite_briefings
from powderhorn.formats.force.counts import size_of
from powderhorn.formats.force.files import Force, ForceUnit, text_in, titled
from powderhorn.formats.force.lists import Fielded
from powderhorn.formats.force.points import gun_points
from powderhorn.formats.force.starting_places import StartingPlaces
from powderhorn.formats.force.story import Story, name_lists, plots_in
from powderhorn.formats.force.troops import Upgrades, field_troops, take_upgrades
from powderhorn.formats.forms import with_parts
from powderhorn.formats.goals.form import GoalForm, ObjectiveForm, ObjectiveKeys
from powderhorn.formats.goals.officers import talent_points
from powderhorn.formats.problems import Report, file_error
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.checks import tables_for
from powderhorn.formats.scenario.form import MOST_GUN_POINTS, GunForm, ScenarioForm, SideForm, UnitForm
from powderhorn.formats.scenario.tidying import tidied
from powderhorn.formats.text.reading import Data, document_of
from powderhorn.formats.validation import fill
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.model.goals.plots import PLOTS
from powderhorn.wording.language import _
from powderhorn.wording.terms import in_all_languages

_NEAR = 0.1  # a share of a side's points that is not worth a word


@dataclass(frozen=True)
class Substituted:
    scenario: Data
    notes: list[str]  # what else had to change, and any great difference in points


def substitute(force: Force, scenario: Mapping[str, object], side: int, keep: Collection[str] = ()) -> Substituted:
    """`side` is 0 or 1, and its units in `keep` stay. The scenario may be unfinished, as long as its shape is right."""
    form = fill(ScenarioForm, _tidied(dict(scenario)))
    if len(form.sides) != 2:
        raise file_error("", _("A scenario has exactly two sides. This one has {count}.", count=len(form.sides)))
    if not force.units:
        raise file_error("", _("This force has no units yet."))
    notes = _Substitution(force, form, side).run(keep)
    return Substituted(_tidied(form.model_dump(mode="json", exclude_unset=True, exclude_none=True)), notes)


def _tidied(scenario: Data) -> Data:
    return tidied(document_of(scenario))


def _leaves(side: SideForm) -> list[tuple[str, ObjectiveKeys]]:
    """Each of its objectives and ready-made goals, by its kind. A goal may hold the keys of its objective."""
    found: list[tuple[str, ObjectiveKeys]] = []
    for _where, part in with_parts(side):
        if isinstance(part, ObjectiveForm):
            found.append((part.kind or "", part))
        elif isinstance(part, GoalForm) and part.objective:
            found.append((part.objective.kind or "", part))
    return [(kind, part) for kind, part in found if kind in OBJECTIVES]


class _Substitution:
    def __init__(self, force: Force, form: ScenarioForm, side: int) -> None:
        self.force = force
        self.form = form
        self.index = side
        self.side, self.enemy = form.sides[side], form.sides[1 - side]
        self.tables = tables_for(form, Report(""))
        self.notes: list[str] = []
        self.ids: set[str | None] = set()

    def run(self, keep: Collection[str]) -> list[str]:
        form, side = self.form, self.side
        story, plots, wards = Story(form, self.index, self.notes), plots_in(form), self._wards()
        wards = [unit for unit in side.units if unit in wards or unit.id in keep]
        old = [unit for unit in side.units if unit not in wards]
        old_guns = [gun for gun in form.guns if gun.crew in [unit.id for unit in old]]
        places = StartingPlaces(form, self.index, self.tables, self.notes)
        unplaced = sum(bool(unit.fielded.gun) for unit in self.force.units) - len(old_guns)
        if unplaced > 0 and form.guns:
            old_guns += places.unmanned()[:unplaced]
        if old_guns:
            form.guns = [gun for gun in form.guns if gun not in old_guns]
        for things in (form.terrain, form.buildings, form.guns, form.boats, form.sides, self.enemy.units, wards):
            self.ids |= {thing.id for thing in things}
        self.ids |= {*(form.places or ()), *(form.groups or ()), *(each.id for each in form.objects or ())}
        units = [self._unit(unit, number) for unit, number in zip(self.force.units, self._numbers(), strict=True)]
        pairs = list(zip(units, self.force.units, strict=True))
        crews = [(unit, self._gun(unit, source.fielded)) for unit, source in pairs if source.fielded.gun]
        self._compare(old, old_guns)
        self._hand_over(story, old, old_guns, pairs)
        story.tell_of_lost_reserves(old)
        story.hand_over_guns(old_guns, [gun for _crew, gun in crews])
        story.pin_places(old)
        story.rename(old, plots)
        side.units = wards
        places.place(pairs, old, crews, old_guns)
        units = [unit for unit, source in sorted(pairs, key=lambda pair: not pair[1].fielded.gun)]
        side.units = [*units, *wards]  # crews first, so that nobody takes the ground round their guns
        self._mend_objectives(old, units, bool(crews))
        story.mend_counts()
        if story.lacks_torches():
            self._give_torches(units, _("A goal needs torches, so every unit is given them."))
        for unit in places.hold_back(units):
            self.notes.append(_("There is no room for '{unit}', so it starts in reserve.", unit=text_in(unit.name)))
        story.drop_what_is_left()
        lost_arms = self._arms(old, bool(old_guns)) - self._arms(units, bool(crews))
        if rewrite_briefings(form, self.index, [*old, *old_guns], lost_arms):
            self.notes.append(_("What the briefings said of the old units is left out."))
        return self.notes

    def _hand_over(
        self, story: Story, old: list[UnitForm], old_guns: list[GunForm], pairs: list[tuple[UnitForm, ForceUnit]]
    ) -> None:
        """Officers stand in for officers, crews for crews, and the other soldiers for the rest.

        A crew stays with its gun, and a force with no soldiers starts whole on the table.
        """

        def sort_of(unit: UnitForm, is_crew: bool) -> str:
            civilian = self._column(unit, "type") == "civilian"
            return "crew" if is_crew else "officer" if self._is_officer(unit) else "civilian" if civilian else "soldier"

        crews = [gun.crew for gun in old_guns]
        sorts = [sort_of(unit, bool(source.fielded.gun)) for unit, source in pairs]
        for sort in ("officer", "soldier", "crew", "civilian"):
            before = [unit for unit in old if sort_of(unit, unit.id in crews) == sort]
            now = [unit for (unit, _source), own in zip(pairs, sorts, strict=True) if own == sort]
            story.hand_over(before, now, may_wait=sort != "crew" and "soldier" in sorts)

    def _column(self, unit: UnitForm, key: str) -> object:
        own = getattr(unit, key)
        return self.tables["profiles"].get(unit.profile, {}).get(key) if own is None else own

    def _has_trait(self, unit: UnitForm, trait: str) -> bool:
        traits = self._column(unit, "traits")
        return isinstance(traits, list) and trait in traits

    def _is_officer(self, unit: UnitForm) -> bool:
        return self._has_trait(unit, "officer")

    def _arms(self, units: list[UnitForm], has_guns: bool) -> set[str]:
        arms = {"cavalry": any(self._has_trait(unit, "cavalry") for unit in units), "artillery": has_guns}
        return {arm for arm, has in arms.items() if has}

    def _points(self, unit: UnitForm) -> int:
        """With its upgrades and talents."""
        if unit.profile not in self.tables["profiles"]:
            return 0
        upgrades: Upgrades = {}
        take_upgrades(unit := unit.model_copy(deep=True), upgrades, (), Report(""))
        size = size_of(unit) or 1
        return field_troops(unit, size, upgrades, self.tables).points + size * talent_points(unit.talents or [])

    def _compare(self, old: list[UnitForm], old_guns: list[GunForm]) -> None:
        before = sum(map(self._points, old)) + sum(map(gun_points, old_guns))
        if before and abs(self.force.points - before) > _NEAR * before:
            note = _(
                "Points: {points} for this force, and {before} for the units that it replaces.",
                points=self.force.points,
                before=before,
            )
            self.notes.append(note)

    def _wards(self) -> list[UnitForm]:
        """The civilians that an objective, a goal, a trigger or a side plot is about belong to the battle, and stay."""
        wards = [unit for unit in self.side.units if self._column(unit, "type") == "civilian"]
        sides = ((self.side, "$own.civilians"), (self.enemy, "$enemy.civilians"))
        if wards and any(OBJECTIVES[kind].about == about for side, about in sides for kind, _leaf in _leaves(side)):
            self.notes.append(_("The battle's civilians stay, as an objective is about them."))
            return wards
        names = {name for holder, key in name_lists(self.form) for name in holder[key]}
        named = f"{self.side.id}.civilians" in names or {unit.id for unit in wards} & {
            n.partition(".")[0] for n in names
        }
        plotted = any("civilian" in PLOTS[plot.plot].about for plot in plots_in(self.form) if plot.plot in PLOTS)
        if wards and (named or plotted):
            self.notes.append(_("The battle's civilians stay, as a goal is about them."))
            return wards
        return []

    def _numbers(self) -> Iterator[str]:
        """Units of one name are told apart by a number."""
        totals = Counter(unit.name for unit in self.force.units)
        seen: Counter[str] = Counter()
        for unit in self.force.units:
            seen[unit.name] += 1
            yield f" {seen[unit.name]}" if totals[unit.name] > 1 else ""

    def _fresh(self, wanted: str) -> str:
        stem = wanted[:70].replace("-marker-", "-")
        key = next(key for n in count(1) if (key := stem if n == 1 else f"{stem}-{n}") not in self.ids)
        self.ids.add(key)
        return key

    def _unit(self, unit: ForceUnit, number: str) -> UnitForm:
        name = unit.form.name or titled(unit.form.id or "") or in_all_languages("profile", unit.form.profile)
        data: Tables = {**unit.fielded.unit, "id": self._fresh(unit.form.id or unit.form.profile.replace("_", "-"))}
        data["name"] = {k: text + number for k, text in name.items()} if isinstance(name, dict) else name + number
        if unit.form.profile in (self.force.form.profiles or {}) and not self._carry(unit.form.profile):
            columns = unit.fielded.columns
            data |= columns | {"reacts_as": columns["reacts_as"] or columns["type"]}
        return UnitForm.model_validate(data)

    def _carry(self, key: str) -> bool:
        """Into the house rules. False if the battle has another profile of this name, which must not change."""
        own, profiles = self.force.tables["profiles"][key], self.tables["profiles"]
        if key not in profiles:
            profiles[key] = own
            rules: Tables = self.form.house_rules or {}
            self.form.house_rules = rules | {"profiles": rules.get("profiles", {}) | {key: own}}
        return bool(profiles[key] == own)

    def _gun(self, crew: UnitForm, fielded: Fielded) -> GunForm:
        """It takes the points that the force paid for the unit as a whole."""
        kind, cost = fielded.gun or "", fielded.unit_cost
        name, points = in_all_languages("weapon", kind), min(max(cost, 0), MOST_GUN_POINTS)
        return GunForm(id=self._fresh(f"{kind}-gun"), name=name, kind=kind, crew=crew.id, points=points)

    def _mend_objectives(self, old: list[UnitForm], units: list[UnitForm], has_guns: bool) -> None:
        gone = {unit.id: unit for unit in old}
        for _kind, leaf in _leaves(self.enemy):
            named = [gone[key] for key in leaf.units or [] if key in gone]
            if named:
                officers = [unit.id for unit in units if self._is_officer(unit)]
                if officers and all(map(self._is_officer, named)):
                    leaf.units = [*(key for key in leaf.units or [] if key not in gone), *officers]
                    self.notes.append(_("The enemy's objective now counts this force's officers."))
                else:
                    leaf.units = None
                    self.notes.append(_("The enemy's objective now counts the whole of this force."))
        if _counting(self.side, "destroyed") and not has_guns and not any(unit.gear for unit in self.side.units):
            self._give_torches(units, _("A raid needs torches, so every unit is given them."))
        for leaf in _counting(self.side, "left"):
            if (leaf.figures or 0) > self.force.figures:
                leaf.figures = self.force.figures
                self.notes.append(_("The breakthrough now needs all of this force, as it is so small."))

    def _give_torches(self, units: list[UnitForm], note: str) -> None:
        for unit in units:
            unit.gear = ["torches"]
        self.notes.append(note)


def _counting(side: SideForm, key: str) -> list[ObjectiveKeys]:
    return [leaf for kind, leaf in _leaves(side) if key in OBJECTIVES[kind].condition]
