"""Taking figures off the table, with the grenades that they drop (6.9) and the tests that fall due (11.1)."""

from powderhorn.geometry.plane import within
from powderhorn.model.dice import Need
from powderhorn.model.events import Exploded, Lost
from powderhorn.model.state import Figure, State, Unit
from powderhorn.model.table import Place
from powderhorn.rules.moving.loads import drop_loads
from powderhorn.rules.needs import enough_for_a_line
from powderhorn.rules.play import Play


class Shock:
    """What one unit has suffered in this action. However many the causes, it takes one test (2.5)."""

    def __init__(self, cause: Unit | None) -> None:
        self.cause = cause  # an enemy: losses to a friend have none (11.3, 11.5)
        self.losses = 0
        self.tests = False  # losses from thrown weapons alone cause none (6.7)
        self.shaken = False
        self.blast_only = True
        self.kills = 0  # scored by small arms and not yet taken
        self.exposed: dict[int, float] = {}  # figure number to its range from the nearest who could fire at it


class Shocks:
    def __init__(self) -> None:
        self.by_unit: dict[int, Shock] = {}

    def of(self, unit: Unit) -> Shock:
        shock = self.by_unit.get(unit.spec.index)
        if shock is None:
            shock = Shock(None)
            self.by_unit[unit.spec.index] = shock
        return shock

    def note_loss(self, unit: Unit, killer: Unit) -> Shock:
        """One figure, to a blast or to artillery."""
        shock = self.of(unit)
        shock.losses += 1
        shock.tests = True
        if shock.cause is None and killer.spec.side != unit.spec.side:
            shock.cause = killer
        return shock


def remove(play: Play, unit: Unit, figures: list[Figure], cause: str, rule: str, by: Unit | None = None) -> None:
    """Takes figures off with no more ado."""
    if not figures:
        return
    drop_loads(play, figures)
    unit.figures = [figure for figure in unit.figures if figure not in figures]
    unit.lost += len(figures)
    if not enough_for_a_line(play.state.book, len(unit.figures)):
        unit.in_line = False
    numbers, places = tuple([f.number for f in figures]), tuple([f.place.at for f in figures])
    play.tell(Lost(rule, unit.id, cause, numbers, places, "" if by is None else by.id))


def kill(play: Play, figures: list[Figure], cause: str, rule: str, shocks: Shocks, by: list[Unit]) -> None:
    """They fall together, and then their primed grenades explode. In a melee, `by` has both units."""
    for unit in play.state.units:
        own = [figure for figure in figures if figure.spec is unit.spec]
        if own:
            remove(play, unit, own, cause, rule, None if not by else by[-1] if by[0] is unit else by[0])
    for figure in figures:
        if figure.fuse:
            explode(play, figure, figure, "fallen", shocks)


def in_blast(state: State, centre: Place, radius: float) -> list[Figure]:
    stopped = state.book.options.grenade_blast == "stopped"
    near = [figure for figure in state.figures() if within(figure.place.gap(centre), radius)]
    return [figure for figure in near if figure.place.shares_room(centre)] if stopped else near


def explode(play: Play, bearer: Figure, on: Figure, cause: str, shocks: Shocks) -> None:
    """Friend or foe, every figure in the blast rolls to be killed."""
    state, centre = play.state, on.place
    grenade = bearer.spec.grenade
    assert grenade is not None
    bearer.fuse = 0
    owner = state.unit_of(bearer)
    caught = play.facts.in_blast(play, owner, state.unit_of(on), centre, cause)
    rolls = play.roll("kill", owner, [Need(grenade.lethality)] * len(caught))
    play.tell(Exploded("6.9", owner.id, cause, centre.at, grenade.blast + centre.radius, rolls))
    killed = [figure for figure, roll in zip(caught, rolls, strict=True) if roll.success]
    for figure in killed:
        shocks.note_loss(state.unit_of(figure), owner)
    kill(play, killed, "blast", "6.9", shocks, [owner])
