"""Orders made up with no regard for the rules, though near enough to the mark that many are legal."""

from dataclasses import replace

from powderhorn.geometry.plane import distance, heading, shifted, toward
from powderhorn.referee import orders as o

WILD = [float("nan"), float("inf"), 1e308, -1e308, -3.0, 1e6]


class Scribbler:
    def __init__(self, rng, game):
        self.rng = rng
        self.game = game
        self.state = game.state

    def order(self):
        rng, awaited = self.rng, self.game.awaited
        places = [place.id for place in self.state.scenario.places]
        if places and rng.random() < (0.7 if awaited.kind == "choose" else 0.02):
            return rng.choice([o.Choose(self._name(places), self._name(places))] * 5 + [o.EndGame()])
        unit = (
            self.state.unit(rng.choice(awaited.units))
            if awaited.units and rng.random() < 0.93
            else rng.choice(self.state.units)
        )
        name, luck = self._name([unit.id]), rng.random()
        if (awaited.kind == "deploy") == (luck < 0.98):
            west, north, east, south = unit.spec.zone
            x, y = rng.uniform(west, east), rng.uniform(north, south)
            pitch = 2 * unit.spec.profile.radius
            points = [self._mostly((x + i % 2 * pitch, y + i // 2 * pitch)) for i in range(unit.spec.size)]
            return o.Deploy(name, points, rng.choice([0, 0, 0, 0, 1, -1]))
        if luck < 0.03:
            return rng.choice([o.EndCard(), o.Reveal(name)])
        return o.Action(name, self._jobs(unit))

    def _name(self, known):
        return self.rng.choice(known) if known and self.rng.random() < 0.98 else self.rng.choice(["nobody", "a.1", ""])

    def _mostly(self, point):
        return point if self.rng.random() < 0.99 else (self.rng.choice(WILD), point[1])

    def _facing(self):
        return self.rng.choice([0, 90, 180, self.rng.uniform(-400, 400), self._mostly((0, 0))[0]])

    def _jobs(self, unit):
        rng = self.rng
        if len(unit.figures) < 2 or rng.random() < 0.6:
            return [self._job(unit, unit.figures)]
        shuffled = rng.sample(unit.figures, len(unit.figures))
        cut = rng.randrange(1, len(shuffled))
        jobs = []
        for group in (shuffled[:cut], shuffled[cut:]):
            numbers = [figure.number for figure in group] + [rng.randint(0, 6)] * (rng.random() < 0.03)
            jobs.append(replace(self._job(unit, group), figures=numbers if rng.random() < 0.8 else None))
        return jobs

    def _job(self, unit, figures):
        rng, state = self.rng, self.state
        foes = [enemy.id for enemy in state.fielded(1 - unit.spec.side)] if rng.random() < 0.95 else []
        target = self._name(foes or [other.id for other in state.units])
        weapons = [weapon.name for weapon in unit.spec.weapons] or [None]
        jobs = [self._move(unit, figures, target)] * 4 + [o.Charge(target, rng.random() < 0.2)] * 3
        jobs += [o.Shoot(target, rng.choice([*weapons, None, self._name(list(state.book.weapons))]))] * 3
        jobs += [o.Reload(), rng.choice([o.Leave(), o.Wait(), o.Prime(), o.Discard(), o.Door(rng.random() < 0.5)])]
        if "grenade" in weapons:
            jobs += [o.Prime(), o.Shoot(f"{target}.{rng.randint(1, 2)}", "grenade")] * 3
        buildings = [building.id for building in state.table.buildings]
        jobs += [o.Torch(self._name(buildings))] * (
            3 if unit.spec.profile.torches and buildings else rng.random() < 0.1
        )
        for gun in state.guns:
            if rng.random() < 0.1 or any(figure.place.gap(gun.place) < 0.5 for figure in figures):
                jobs += self._gun_jobs(gun, target, buildings + [boat.spec.id for boat in state.boats])
        for item in state.items:
            if rng.random() < 0.05 or any(distance(figure.place.at, item.at) < 3 for figure in figures):
                name = self._name([state.scenario.objects[item.kind].id])
                jobs += [o.Take(name, rng.choice([None, 1, 2, 0])), o.Drive(name, self._near(item.at, 4))] * 3
                jobs += [o.Drive(name), o.Drop(), o.Leave()]
        for boat in state.boats:
            aboard = any(figure.boat == boat.spec.index for figure in figures)
            jobs += [o.Board(self._name([boat.spec.id]))] + [o.Row(boat.spec.id, self._near(boat.at, 7))] * (4 * aboard)
        return rng.choice(jobs)

    def _gun_jobs(self, gun, target, things):
        rng, name = self.rng, self._name([gun.spec.id])
        shots = [o.Shoot(target, rng.choice([None, "canister", "round_shot"]), name)] * 3
        shots += [o.Shoot(self._name(things), None, name, rng.choice([None, None, 1, 2]))] * 3
        chores = [o.Limber(name, not gun.limbered), o.Haul(name, self._near(gun.place.at, 4), self._facing())]
        return shots + chores + [o.Reload(name)] * 3 + [o.Spike(name)] * (rng.random() < 0.3)

    def _near(self, point, inches):
        return self._mostly(shifted(point, heading(self.rng.uniform(0, 360)), self.rng.uniform(0, inches)))

    def _move(self, unit, figures, target):
        rng, table, move = self.rng, self.state.table, unit.spec.profile.move
        starts = [figure.place.at for figure in figures]
        if not starts:  # from reserve
            edge = unit.spec.reserve.edge if unit.spec.reserve else "north"
            starts = [table.on_edge(edge, (4.0 + 1.6 * i,) * 2, 1.0) for i in range(unit.spec.size)]
        lures = [opening.at for opening in table.openings] + [f.place.at for f in self.state.figures()]
        goal = toward(starts[0], rng.choice(lures or starts), rng.choice([1, 2, move, rng.uniform(0, move + 1)]))
        dx, dy = goal[0] - starts[0][0], goal[1] - starts[0][1]
        together = rng.random() < 0.6
        points = [self._mostly((x + dx, y + dy)) if together else self._near((x, y), move) for x, y in starts]
        return o.Move(
            points[rng.random() < 0.02 :],
            rng.choice([None] * 9 + [0, 1, 1, 2, -1]),
            target if rng.random() < 0.1 else None,
            self._facing() if rng.random() < 0.1 else None,
        )
