"""Section 6: a volley of small arms or thrown weapons, and who falls to it."""

from powderhorn.model.dice import Need, Roll, successes
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.events import Fired
from powderhorn.model.rulebook import Weapon
from powderhorn.model.state import Figure, Gun, State, Unit
from powderhorn.rules.facts import Facts
from powderhorn.rules.jobs import FIRE, ActionCheck, Task
from powderhorn.rules.needs import causes_test, kill_shakes
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shocks, kill
from powderhorn.rules.shooting.own_weapons import OwnFirings
from powderhorn.rules.shooting.shots import Aim, enemy_target


class Sweep:
    """A grenade or a ball: if it hits, each of the figures that it reaches rolls to be killed."""

    def __init__(self, hit: Need, kill: Need, reaches: list[tuple[int, list[Figure]]]) -> None:
        self.hit = hit
        self.kill = kill
        self.reaches = reaches  # those that it may reach, each lot with its ways; the last lot is the largest
        self.ways: int = sum([ways for ways, _ in reaches])


class Volley(Task):
    """One job's shots at one unit: a roll to hit for each aim, and a roll to kill for each hit."""

    def __init__(self, unit: Unit, target: Unit, weapon: Weapon, aims: list[Aim], gun: Gun | None = None) -> None:
        super().__init__(FIRE, unit, [aim.shooter for aim in aims])
        self.target = target
        self.weapon = weapon
        self.aims = aims
        self.gun = gun
        self.whole_line = False  # 5.5
        self.exposed: dict[int, float] | None = None  # measured beforehand, if other fire may change the table first

    def to_hit(self, state: State) -> list[Need]:
        return [aim.to_hit(state, self.weapon, self.whole_line) for aim in self.aims]

    def sweeps(self, state: State) -> list[Sweep]:
        """None for shots that each kill one figure at most."""
        return []

    def can_be_done(self, state: State, hands: int) -> bool:
        return hands > 0 if self.gun is None else can_work(state, self.gun, hands)

    def perform(self, play: Play, shocks: Shocks) -> None:
        state = play.state
        if self.fallen and self.gun is None:
            self.aims = [aim for aim in self.aims if aim.shooter.number not in self.fallen]
        hits = play.roll("hit", self.unit, self.to_hit(state))
        struck = [aim for aim, roll in zip(self.aims, hits, strict=True) if roll.success]
        kills = play.roll("kill", self.unit, [aim.to_kill(state, self.weapon) for aim in struck])
        exposed = self.exposed or (self.exposure() if successes(kills) else {})
        self.report(play, hits, kills, ())
        shock = shocks.of(self.target)
        for number, inches in exposed.items():
            shock.exposed[number] = min(inches, shock.exposed.get(number, inches))
        for aim, roll in zip(struck, kills, strict=True):
            if roll.success:
                shock.kills += 1
                shock.cause = self.unit
                shock.blast_only = False
                shock.tests = shock.tests or causes_test(self.weapon)
                shock.shaken = shock.shaken or self.shakes(state, aim)

    def exposure(self) -> dict[int, float]:
        """By figure number, the range from the nearest shooter who could fire at it."""
        exposed: dict[int, float] = {}
        for aim in self.aims:
            for number, inches in aim.ranges().items():
                exposed[number] = min(inches, exposed.get(number, inches))
        return exposed

    def shakes(self, state: State, aim: Aim) -> bool:
        artillery = self.gun is not None and self.gun.spec.kind.artillery
        return kill_shakes(state.book, self.weapon, aim.inches, self.unit.in_line and self.gun is None, artillery)

    def report(self, play: Play, hits: tuple[Roll, ...], kills: tuple[Roll, ...], bounce: tuple[int, ...]) -> None:
        """Tells of the shots, and marks whoever fired them."""
        weapon, gun = self.weapon, self.gun
        rule = discharge(play.state, self.unit, self.figures, weapon, gun)
        lines = tuple([(aim.eye.at, aim.target.place.at) for aim in self.aims])
        play.tell(Fired(rule, self.unit.id, self.target.id, weapon.name, lines, hits, kills, bounce))


def can_work(state: State, gun: Gun, hands: int) -> bool:
    """10.1, 10.2: whether so many can fire or load it."""
    return not gun.wrecked and hands >= (state.book.artillery.gunners if gun.spec.kind.artillery else 1)


def discharge(state: State, unit: Unit, figures: list[Figure], weapon: Weapon, gun: Gun | None) -> str:
    """Marks the gun, or those who fired. Returns the rule of the shot."""
    if gun is not None:
        gun.reload = gun.spec.kind.shot.markers
        return "10.4" if gun.spec.kind.artillery else "10.1"
    for figure in figures:
        figure.reload += weapon.markers  # 6.4
    if weapon.one_use:
        spend(state, unit, figures, weapon)
    return "6.9" if weapon.blast else "6.7" if weapon.thrown else "6.1"


def spend(state: State, unit: Unit, users: list[Figure], weapon: Weapon) -> None:
    """6.6"""
    for figure in unit.figures if state.book.options.one_use == "unit" else users:
        if weapon.name not in figure.spent and (not unit.spec.mixed or figure.profile.carries(weapon)):
            figure.spent = (*figure.spent, weapon.name)


def nearest_exposed(unit: Unit, exposed: dict[int, float]) -> list[Figure]:
    figures = [figure for figure in unit.figures if figure.number in exposed]
    return sorted(figures, key=lambda figure: int(exposed[figure.number] * 1000.0 + 0.5))


def take_losses(play: Play, shocks: Shocks, by: Unit) -> None:
    """6.3: from figures that some shooter could have fired at, nearest first. Surplus kills are lost."""
    fallen: list[Figure] = []
    for index, shock in shocks.by_unit.items():
        nearest = nearest_exposed(play.state.units[index], shock.exposed)[: shock.kills] if shock.kills else []
        shock.losses += len(nearest)
        fallen += nearest
    if fallen:
        kill(play, fallen, "shot", "6.3", shocks, [by])


def weapon_named(state: State, unit: Unit, name: str | None) -> Weapon:
    """The named weapon, or else the unit's first that has a range."""
    if name is not None and name not in state.book.weapons:
        raise InputError("weapon", name, list(state.book.weapons))
    for weapon in unit.spec.weapons:
        if weapon.range and name in (None, weapon.name):
            return weapon
    raise Refusal("6.3", "no_weapon", unit=unit.id)


def can_fire(facts: Facts, unit: Unit, weapon: Weapon, target: Unit) -> bool:
    firing = facts.firing(ActionCheck(facts, unit), weapon, target.figures, None)
    return any(firing.takes_aim(figure) for figure in unit.figures)


def open_fire(action: ActionCheck, weapon: Weapon, target: Unit) -> Volley | None:
    """With every free figure that is able. It spends no time on why the rest are not."""
    firing = action.facts.firing(action, weapon, target.figures, None)
    able = [figure for figure in action.free if firing.takes_aim(figure)]
    if not able:
        return None
    action.use(able)
    return Volley(action.unit, target, weapon, firing.aims)


def check_volley(action: ActionCheck, weapon: Weapon, target: Unit) -> Volley:
    volley = open_fire(action, weapon, target) if action.named is None else None
    if volley is not None:
        return volley
    firing = action.facts.firing(action, weapon, target.figures, None)
    action.take(firing.why_not)
    return Volley(action.unit, target, weapon, firing.aims)


def check_own_volleys(action: ActionCheck, target: Unit) -> list[Task]:
    """6.10: everyone fires what he has."""
    firings = OwnFirings(action, target)
    action.take(firings.why_not)
    return [Volley(action.unit, target, firing.weapon, firing.aims) for firing in firings.aimed()]


def check_throw(action: ActionCheck, movers: list[Figure], name: str) -> list[Task]:
    """6.7: at the very start of a move or a charge, those of the movers who can."""
    target = enemy_target(action.state, action.unit, name, "6.7")
    armed = [figure for figure in movers if any(weapon.thrown for weapon in figure.profile.weapons)]
    if not armed:
        raise Refusal("6.7", "no_weapon", unit=action.unit.id)
    firings = OwnFirings(action, target, thrown=True)
    refusals = [firings.why_not(figure) for figure in sorted(armed, key=lambda f: f.number)]
    if not firings.aimed() and refusals[0] is not None:
        raise refusals[0]
    return [Volley(action.unit, target, firing.weapon, firing.aims) for firing in firings.aimed()]


def mark_whole_line(unit: Unit, tasks: list[Task]) -> None:
    """5.5: a firing line is +1 when all of it fires at one target."""
    volleys = [task for task in tasks if isinstance(task, Volley) and task.gun is None]
    if sum([len(volley.figures) for volley in volleys if volley.target is volleys[0].target]) == len(unit.figures):
        for volley in volleys:
            volley.whole_line = True


def measure_exposure(tasks: list[Task]) -> None:
    """A lone volley leaves this until it has killed somebody."""
    firing = [task for task in tasks if task.stage == FIRE]
    for task in firing if len(firing) > 1 else []:
        if isinstance(task, Volley):
            task.exposed = task.exposure()
