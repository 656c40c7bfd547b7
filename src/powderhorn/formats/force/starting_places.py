"""Where a force starts in a battle that was made for other units: their boats, their zones and their guns' places."""

from itertools import cycle

from powderhorn.formats.force.files import ForceUnit, text_in
from powderhorn.formats.problems import Report
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.formats.scenario.checks import checked_scenario
from powderhorn.formats.scenario.emplacing import zone_round
from powderhorn.formats.scenario.form import GunForm, ReserveForm, ScenarioForm, UnitForm
from powderhorn.formats.scenario.gun_sites import GunSite, GunSites
from powderhorn.geometry.plane import Bounds
from powderhorn.model.goals.names import NameIndex
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import _


def _rect_of(scenario: Scenario, name: str) -> Bounds | None:
    """Of a place; or of its first choice."""
    if (place := NameIndex(scenario).first_place(name)) is None:
        return None
    west, north, east, south = (place.options or (place,))[0].bounds
    return west, north, east - west, south - north


class StartingPlaces:
    def __init__(self, form: ScenarioForm, side: int, tables: Tables, notes: list[str]) -> None:
        self.form = form
        self.side = side
        self.tables = tables
        self.notes = notes

    def _trial(self) -> tuple[Scenario, Bounds, Report]:
        """As much of the battle as can be built so far, the side's zone in it, and its problems."""
        form, report = self.form.model_copy(deep=True), Report("")
        scenario = checked_scenario(form, report, drill=True)
        zone = form.sides[self.side].deploy
        zone = _rect_of(scenario, zone) if isinstance(zone, str) else zone
        return scenario, zone or (0.0, 0.0, 0.0, 0.0), report

    def place(
        self,
        units: list[tuple[UnitForm, ForceUnit]],
        old: list[UnitForm],
        crews: list[tuple[UnitForm, GunForm]],
        old_guns: list[GunForm],
    ) -> None:
        zones = self._zones(old)
        self._emplace(crews, old_guns, zones)
        free = [(unit, source) for unit, source in units if unit.deploy is None and unit.reserve is None]
        self._embark([unit for unit, source in free if "cavalry" not in source.fielded.columns["traits"]], old)
        for unit, zone in zip([unit for unit, _source in free if unit.aboard is None], cycle(zones), strict=False):
            unit.deploy = zone

    def unmanned(self) -> list[GunForm]:
        """The artillery that stands in the side's zone with no crew: drawn there, to wait for this force."""
        _scenario, (x, y, width, depth), _report = self._trial()
        free = [
            gun for gun in self.form.guns if not gun.crew and self.tables["guns"].get(gun.kind, {}).get("artillery")
        ]
        return [gun for gun in free if gun.at and x <= gun.at[0] <= x + width and y <= gun.at[1] <= y + depth]

    def _zones(self, old: list[UnitForm]) -> list[Bounds | str]:
        """The old units' own, if none of them used their side's."""
        ashore = [unit for unit in old if unit.reserve is None and unit.aboard is None]
        zones = [zone_round(points) if (points := unit.at or unit.row) else unit.deploy for unit in ashore]
        return [] if None in zones else [zone for zone in zones if zone is not None]

    def _embark(self, units: list[UnitForm], old: list[UnitForm]) -> None:
        """The largest first, into the boats that the old units filled."""
        used = {unit.aboard for unit in old} - {unit.aboard for side in self.form.sides for unit in side.units}
        kinds = self.tables["boats"]
        seats = {
            boat.id: kinds[boat.kind]["holds"] for boat in self.form.boats if boat.id in used and boat.kind in kinds
        }
        for unit in sorted(units, key=lambda unit: -(unit.figures or 1)):
            boat = next((key for key, free in seats.items() if free >= (unit.figures or 1)), None)
            if boat is not None:
                unit.aboard = boat
                seats[boat] -= unit.figures or 1

    def _emplace(
        self, crews: list[tuple[UnitForm, GunForm]], old_guns: list[GunForm], zones: list[Bounds | str]
    ) -> None:
        """Each takes an old gun's place, if it can stand there."""
        if not crews:
            return
        scenario, own_zone, _report = self._trial()
        sites = GunSites(scenario, self.side, [gun.at for gun in old_guns if gun.at is not None])
        places = iter([gun for gun in old_guns if gun.at is not None and not gun.level and sites.is_open(gun.at)])
        rects = [zone if isinstance(zone, tuple) else _rect_of(scenario, zone) for zone in zones]
        for crew, gun in crews:
            if before := next(places, None):
                gun.at, gun.facing = before.at, before.facing
            else:
                site = sites.find(list(dict.fromkeys(filter(None, rects))) or [own_zone])
                gun.at, gun.facing = site.at, site.facing
                self._tell_of(site, text_in(gun.name))
            crew.deploy = zone_round([gun.at or (0.0, 0.0)])
        self.form.guns = [*self.form.guns, *(gun for _crew, gun in crews)]

    def _tell_of(self, site: GunSite, gun: str) -> None:
        if not site.can_fire:
            note = _(
                "This table has no open ground with a field of fire, so '{gun}' will have little to shoot at.", gun=gun
            )
        elif not site.in_zone:
            note = _(
                "Where this side starts there is no field of fire, so '{gun}' stands on the nearest open ground.",
                gun=gun,
            )
        else:
            return
        self.notes += [note] * (note not in self.notes)

    def hold_back(self, units: list[UnitForm]) -> list[UnitForm]:
        """Sends to the reserve, and returns, those for which their zone has no room."""
        held: list[UnitForm] = []
        while (crowded := self._first_without_room()) is not None:
            first = units[crowded] if crowded < len(units) else None
            if first is None or first.reserve is not None or first.aboard is not None:
                break
            # Each trial is slow, so those behind it that are no smaller go with it.
            for unit in units[crowded:]:
                waiting = unit.reserve is None and unit.aboard is None and unit.deploy == first.deploy
                if waiting and (unit.figures or 1) >= (first.figures or 1):
                    unit.reserve = ReserveForm()
                    held.append(unit)
        return held

    def _first_without_room(self) -> int | None:
        for problem in self._trial()[2].problems:
            match problem.where:
                case ("sides", self.side, "units", int(index)):
                    return index
                case ("sides", self.side):  # a hidden marker, which is placed last
                    units = enumerate(self.form.sides[self.side].units)
                    return max((i for i, u in units if not (u.reserve or u.aboard or u.at or u.row)), default=None)
        return None
