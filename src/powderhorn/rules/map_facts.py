"""The rules' questions, answered by the geometry of the map."""

from powderhorn.geometry.box import Box
from powderhorn.geometry.plane import Point, distance, within
from powderhorn.model.errors import Refusal
from powderhorn.model.goals.conditions import Condition
from powderhorn.model.goals.things import NamedPlace
from powderhorn.model.rulebook import Weapon
from powderhorn.model.scenery import Building, Section
from powderhorn.model.state import Boat, Figure, Gun, Item, Unit
from powderhorn.model.table import Place
from powderhorn.rules.buildings.fire import cannot_torch, in_burning_building
from powderhorn.rules.facts import Facts, Surroundings
from powderhorn.rules.goals.measuring import measure, stood_in
from powderhorn.rules.guns.lines_of_fire import BallPath, cannot_bear
from powderhorn.rules.jobs import ActionCheck, Task
from powderhorn.rules.melee.charge import Charging
from powderhorn.rules.melee.measured_charge import measure_charge
from powderhorn.rules.moving.ground import Ground
from powderhorn.rules.moving.move import Move
from powderhorn.rules.moving.movement import check_paths, reaches_edge
from powderhorn.rules.moving.objects import drive_path, drives_off, is_beside
from powderhorn.rules.moving.reach import at_gun
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import in_blast
from powderhorn.rules.reaction.retreat import fall_back, retreat
from powderhorn.rules.reaction.tests import inspiring, officers_of, steadying_reach
from powderhorn.rules.seeing.cover import in_area_of_cover
from powderhorn.rules.seeing.hiding import markers, reveal, reveal_in_place
from powderhorn.rules.seeing.spotting import unit_sees
from powderhorn.rules.shooting.firing_room import SightedFiring
from powderhorn.rules.shooting.shots import Aim, Firing
from powderhorn.rules.winning import soldiers


class MapFacts(Facts):
    def is_at_gun(self, figure: Figure, gun: Gun) -> bool:
        return at_gun(self.state, figure, gun)

    def boats_near(self, unit: Unit) -> list[Boat]:
        return [boat for boat in self.state.boats if distance(boat.at, unit.centre) < unit.spec.profile.move + 8.0]

    def cannot_torch(self, figure: Figure, building: Building) -> Refusal | None:
        return cannot_torch(self.state, figure, building)

    def exit_of(self, figure: Figure, ways: list[NamedPlace]) -> NamedPlace | None:
        ground = Ground(self.state, figure.spec, [each.place.at for each in self.state.unit_of(figure).figures])
        return next((way for way in ways if reaches_edge(ground, figure, way)), None)

    def is_beside(self, figure: Figure, item: Item) -> bool:
        return is_beside(self.state, figure, item)

    def drive(self, unit: Unit, item: Item, to: Point) -> tuple[Point, ...]:
        return drive_path(self.state, unit, item, to)

    def exit_for_item(self, unit: Unit, item: Item, ways: list[NamedPlace]) -> NamedPlace | None:
        return next((way for way in ways if drives_off(self.state, unit, item, way)), None)

    def move(self, unit: Unit, figures: list[Figure], job: Move) -> Task:
        return check_paths(self.state, unit, figures, job)

    def charge(self, unit: Unit, chargers: list[Figure], target: Unit) -> Charging:
        return measure_charge(self.state, unit, chargers, target)

    def retreat(self, play: Play, unit: Unit, result: str, cause: Unit | None, driven_out: bool) -> None:
        retreat(play, unit, result, cause, driven_out)

    def fall_back(self, play: Play, unit: Unit, enemy: Unit) -> None:
        fall_back(play, unit, enemy)

    def firing(self, action: ActionCheck, weapon: Weapon, targets: list[Figure], gun: Gun | None) -> Firing:
        return SightedFiring(self.state, action.room, weapon, targets, gun)

    def cannot_bear(self, gun: Gun, name: str, part: Box, whole: Box) -> Refusal | None:
        return cannot_bear(self.state, gun, name, part, whole)

    def in_blast(self, play: Play, owner: Unit, target: Unit, centre: Place, cause: str) -> list[Figure]:
        state, grenade = self.state, owner.spec.grenade
        assert grenade is not None
        for marker in markers(state):
            if marker.figures[0] in in_blast(state, centre, grenade.blast):
                reveal(play, marker)
        return in_blast(state, centre, grenade.blast)

    def in_way_of_ball(self, play: Play, aim: Aim, inches: int) -> list[Figure]:
        path = BallPath(self.state, aim, float(inches))
        for marker in markers(self.state):
            if path.touches(marker.figures[0].place):
                reveal(play, marker)
        return [figure for figure in self.state.figures() if path.touches(figure.place)]

    def under_ruins(self, play: Play, building: Building, sections: list[Section]) -> tuple[list[Figure], list[Gun]]:
        """One whose base lies across two sections is in both."""
        state = self.state

        def buried(place: Place) -> bool:
            return place.building is building and any(s.box.distance(place.at) < place.radius - 0.001 for s in sections)

        doomed: list[Figure] = []
        for marker in markers(state):
            place = marker.figures[0].place
            if buried(place):  # all that it hides is where it is
                doomed += reveal_in_place(play, marker)
            elif place.building is building:
                reveal(play, marker)
        return [figure for figure in state.figures() if figure in doomed or buried(figure.place)], [
            gun for gun in state.guns if buried(gun.place)
        ]

    def aboard(self, boat: Boat) -> list[Figure]:
        return self.state.aboard(boat)

    def surroundings(self, unit: Unit, enemy: Unit | None) -> Surroundings:
        state = self.state
        near: list[Unit] = []
        for officer in officers_of(state, unit):
            reach = steadying_reach(state.book, officer.spec)
            if any(within(own.place.gap(figure.place), reach) for own in officer.figures for figure in unit.figures):
                near.append(officer)
        in_cover = all(in_area_of_cover(figure.place) for figure in unit.figures)
        unseen = enemy is not None and not unit_sees(state, unit, enemy)
        return Surroundings(bool(near), in_cover, unseen, inspiring(state, near))

    def is_in_fire(self, unit: Unit) -> bool:
        return in_burning_building(self.state, unit)

    def measure(self, condition: Condition) -> int:
        return measure(self.state, condition)

    def stood_in(self, condition: Condition) -> list[int]:
        return stood_in(self.state, condition)

    def near_centre(self, side: int) -> int:
        state = self.state
        places = [figure.place for unit in soldiers(state, side) for figure in unit.figures]
        reach = state.book.winning.centre_reach
        return len([place for place in places if within(distance(place.at, state.table.centre) - place.radius, reach)])
