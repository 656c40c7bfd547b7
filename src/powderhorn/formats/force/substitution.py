"""Puts a force in the place of one side's units, and mends whatever referred to them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from powderhorn.formats.force.counts import size_of
from powderhorn.formats.force.files import Force, ForceUnit, text_in, titled
from powderhorn.formats.force.lists import Fielded
from powderhorn.formats.force.starting_places import StartingPlaces
from powderhorn.formats.force.troops import Upgrades, field_troops, take_upgrades
from powderhorn.formats.forms import with_parts
from powderhorn.formats.goals.form import ObjectiveForm
from powderhorn.formats.problems import Report, file_error
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.checks import tables_for
from powderhorn.formats.scenario.form import MOST_GUN_POINTS, GunForm, ScenarioForm, SideForm, UnitForm
from powderhorn.formats.scenario.tidying import tidied
from powderhorn.formats.text.reading import Data, document_of
from powderhorn.formats.validation import fill
from powderhorn.model.goals.objectives import OBJECTIVES
from powderhorn.wording.language import _
from powderhorn.wording.terms import in_all_languages

_NEAR = 0.1  # a share of a side's points that is not worth a word


@dataclass(frozen=True)
class Substituted:
    scenario: Data
    notes: list[str]  # what else had to change, and any great difference in points


def substitute(force: Force, scenario: Mapping[str, object], side: int) -> Substituted:
    """`side` is 0 or 1. The scenario may be unfinished, as long as its shape is right."""
    form = fill(ScenarioForm, _tidied(dict(scenario)))
    if len(form.sides) != 2:
        raise file_error("", _("A scenario has exactly two sides. This one has {count}.", count=len(form.sides)))
    if not force.units:
        raise file_error("", _("This force has no units yet."))
    notes = _Substitution(force, form, side).run()
    return Substituted(_tidied(form.model_dump(mode="json", exclude_unset=True, exclude_none=True)), notes)


def _tidied(scenario: Data) -> Data:
    return tidied(document_of(scenario))


def _leaves(side: SideForm) -> list[ObjectiveForm]:
    parts = with_parts(side.objective) if side.objective else ()
    return [part for _where, part in parts if isinstance(part, ObjectiveForm) and part.kind in OBJECTIVES]


class _Substitution:
    def __init__(self, force: Force, form: ScenarioForm, side: int) -> None:
        self.force = force
        self.form = form
        self.index = side
        self.side, self.enemy = form.sides[side], form.sides[1 - side]
        self.tables = tables_for(form, Report(""))
        self.notes: list[str] = []
        self.ids: set[str | None] = set()

    def run(self) -> list[str]:
        form, side = self.form, self.side
        wards = self._wards()
        old = [unit for unit in side.units if unit not in wards]
        old_guns = [gun for gun in form.guns if gun.crew in [unit.id for unit in old]]
        places = StartingPlaces(form, self.index, self.tables)
        unplaced = sum(bool(unit.fielded.gun) for unit in self.force.units) - len(old_guns)
        if unplaced > 0 and form.guns:
            old_guns += places.unmanned()[:unplaced]
        if old_guns:
            form.guns = [gun for gun in form.guns if gun not in old_guns]
        for things in (form.terrain, form.buildings, form.guns, form.boats, form.sides, self.enemy.units, wards):
            self.ids |= {thing.id for thing in things}
        units = [self._unit(unit, number) for unit, number in zip(self.force.units, self._numbers(), strict=True)]
        pairs = list(zip(units, self.force.units, strict=True))
        crews = [(unit, self._gun(unit, source.fielded)) for unit, source in pairs if source.fielded.gun]
        self._compare(old, old_guns)
        side.units = wards
        places.place(pairs, old, crews, old_guns)
        units = [unit for unit, source in sorted(pairs, key=lambda pair: not pair[1].fielded.gun)]
        side.units = [*units, *wards]  # crews first, so that nobody takes the ground round their guns
        self._mend_objectives(old, units, bool(crews))
        for unit in places.hold_back(units):
            self.notes.append(_("There is no room for '{unit}', so it starts in reserve.", unit=text_in(unit.name)))
        return self.notes

    def _column(self, unit: UnitForm, key: str) -> object:
        own = getattr(unit, key)
        return self.tables["profiles"].get(unit.profile, {}).get(key) if own is None else own

    def _is_officer(self, unit: UnitForm) -> bool:
        traits = self._column(unit, "traits")
        return isinstance(traits, list) and "officer" in traits

    def _points(self, unit: UnitForm) -> int:
        """With its upgrades."""
        if unit.profile not in self.tables["profiles"]:
            return 0
        upgrades: Upgrades = {}
        take_upgrades(unit := unit.model_copy(deep=True), upgrades, (), Report(""))
        return field_troops(unit, size_of(unit) or 1, upgrades, self.tables).points

    def _compare(self, old: list[UnitForm], old_guns: list[GunForm]) -> None:
        before = sum(map(self._points, old)) + sum(gun.points or 0 for gun in old_guns)
        if before and abs(self.force.points - before) > _NEAR * before:
            note = _(
                "Points: {points} for this force, and {before} for the units that it replaces.",
                points=self.force.points,
                before=before,
            )
            self.notes.append(note)

    def _wards(self) -> list[UnitForm]:
        """The civilians that an objective is about belong to the battle, and stay."""
        sides = ((self.side, "$own.civilians"), (self.enemy, "$enemy.civilians"))
        if not any(OBJECTIVES[leaf.kind or ""].about == about for side, about in sides for leaf in _leaves(side)):
            return []
        wards = [unit for unit in self.side.units if self._column(unit, "type") == "civilian"]
        if wards:
            self.notes.append(_("The battle's civilians stay, as an objective is about them."))
        return wards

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
        for leaf in _leaves(self.enemy):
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
            for unit in units:
                unit.gear = ["torches"]
            self.notes.append(_("A raid needs torches, so every unit is given them."))
        for leaf in _counting(self.side, "left"):
            if (leaf.figures or 0) > self.force.figures:
                leaf.figures = self.force.figures
                self.notes.append(_("The breakthrough now needs all of this force, as it is so small."))


def _counting(side: SideForm, key: str) -> list[ObjectiveForm]:
    return [leaf for leaf in _leaves(side) if key in OBJECTIVES[leaf.kind or ""].condition]
