"""What happened: the dice and the rule, and no sentence. A new one needs its line in `wording/log.py`."""

from dataclasses import dataclass

from powderhorn.geometry.plane import Point
from powderhorn.model.dice import Modifier, Roll
from powderhorn.model.secrets import EVERYONE, Audience
from powderhorn.model.state import Verdict


@dataclass(init=False, unsafe_hash=True)  # for speed, as in dice.py
class Penalty:
    """Inches lost from a move. `cause` is a going, `opening`, `floor` or `boat`."""

    cause: str
    inches: float
    rule: str

    def __init__(self, cause: str, inches: float, rule: str) -> None:
        self.cause = cause
        self.inches = inches
        self.rule = rule


@dataclass(init=False, unsafe_hash=True)
class Step:
    """One figure's path."""

    figure: int
    path: tuple[Point, ...]
    level: int
    cost: float
    penalties: tuple[Penalty, ...]

    def __init__(
        self, figure: int, path: tuple[Point, ...], level: int, cost: float = 0.0, penalties: tuple[Penalty, ...] = ()
    ) -> None:
        self.figure = figure
        self.path = path
        self.level = level
        self.cost = cost
        self.penalties = penalties


@dataclass(frozen=True)
class Event:
    rule: str

    def seen_by(self) -> Audience:
        """An event that tells a secret overrides this."""
        return EVERYONE


@dataclass(frozen=True)
class RolledOff(Event):
    dice: tuple[int, ...]
    side: str


@dataclass(frozen=True)
class Deployed(Event):
    """`at` is empty in a secret set-up."""

    unit: str
    at: tuple[Point, ...]


@dataclass(frozen=True)
class TurnBegan(Event):
    turn: int


@dataclass(frozen=True)
class ReserveRolled(Event):
    unit: str
    die: int
    arrives: bool


@dataclass(frozen=True)
class CardDrawn(Event):
    side: str
    kind: str
    actions: int
    units: tuple[str, ...]


@dataclass(frozen=True)
class MoraleCardAdded(Event):
    side: str


@dataclass(frozen=True)
class Acted(Event):
    """An action begins. With `idle`, every figure waits."""

    unit: str
    idle: bool


@dataclass(frozen=True)
class OrderLapsed(Event):
    """A grenade went off as the last activation ended, and the new order no longer fits."""

    unit: str


@dataclass(frozen=True)
class Moved(Event):
    """`how` is move, line, enter, charge, board, recoil, flight, fall_back or stray."""

    unit: str
    how: str
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Worked(Event):
    """A job with no dice: reload, prime, discard, open, shut, leave, or a gun's reload_gun, spike, limber, unlimber."""

    unit: str
    job: str
    figures: tuple[int, ...]
    subject: str = ""


@dataclass(frozen=True)
class Shifted(Event):
    """A gun was hauled, or a boat rowed."""

    unit: str
    subject: str
    path: tuple[Point, ...]


@dataclass(frozen=True)
class Fired(Event):
    unit: str
    target: str
    weapon: str
    lines: tuple[tuple[Point, Point], ...]
    hits: tuple[Roll, ...]
    kills: tuple[Roll, ...]
    bounce: tuple[int, ...] = ()


@dataclass(frozen=True)
class Exploded(Event):
    """`cause` is thrown, fuse, fallen or shaken."""

    unit: str
    cause: str
    at: Point
    radius: float
    kills: tuple[Roll, ...]


@dataclass(frozen=True)
class Bombarded(Event):
    """`result` is none, damaged, badly_damaged or destroyed. `section` is 0 if the target has only one."""

    unit: str
    target: str
    section: int
    line: tuple[Point, Point]
    die: int
    modifiers: tuple[Modifier, ...]
    result: str


@dataclass(frozen=True)
class Lost(Event):
    """`cause` is shot, blast, melee, parting, rout, fled, wreck, mishap, removed or ruling.

    `by` is the unit whose shot, blow or fire did it, if any.
    """

    unit: str
    cause: str
    figures: tuple[int, ...]
    at: tuple[Point, ...]
    by: str = ""


@dataclass(frozen=True)
class Tested(Event):
    """`cause` is losses, charge, melee, morale, fire or alarm. `die` is the d6, before any halving."""

    unit: str
    cause: str
    die: int
    halved: bool
    modifiers: tuple[Modifier, ...]
    score: int
    result: str


@dataclass(frozen=True)
class Charged(Event):
    unit: str
    target: str
    contacts: int


@dataclass(frozen=True)
class Blows:
    """One side's attacks in a round, and the enemy's saves against them."""

    unit: str
    attacks: tuple[Roll, ...]
    saves: tuple[Roll, ...]
    outreached: bool


@dataclass(frozen=True)
class Fought(Event):
    round: int
    blows: tuple[Blows, ...]


@dataclass(frozen=True)
class Pursued(Event):
    unit: str
    rolls: tuple[Roll, ...]


@dataclass(frozen=True)
class Torched(Event):
    unit: str
    building: str
    added: int
    fire: int
    lights_at: int


@dataclass(frozen=True)
class FireSpread(Event):
    building: str
    die: int
    fire: int
    falls_at: int


@dataclass(frozen=True)
class Destroyed(Event):
    """A building, one section of it (or 0), or a boat."""

    subject: str
    section: int


@dataclass(frozen=True)
class Revealed(Event):
    """`unit` is None for a dummy."""

    marker: str
    unit: str | None


@dataclass(frozen=True)
class Ruled(Event):
    """An umpire has `moved` or `removed` figures or `revealed` a marker, or the game was `rewound`. No rule says so.

    With `bot_replaced` or `bot_failed`, the computer could not play as asked for the side that `unit` names.
    """

    what: str
    unit: str
    figures: tuple[int, ...]
    remark: str


@dataclass(frozen=True)
class Relocated(Ruled):
    """An umpire's move, with the middle of where the figures now stand."""

    to: Point
    level: int


@dataclass(frozen=True)
class Chosen(Event):
    """`option` is empty while the choice is secret."""

    side: str
    place: str
    option: str


@dataclass(frozen=True)
class SetUpShown(Event):
    """`displaced` are its units that the enemy's left no room for, and that must be placed again."""

    side: str
    displaced: tuple[str, ...]


@dataclass(frozen=True)
class TalentRolled(Event):
    unit: str
    talent: str


@dataclass(frozen=True)
class WeatherSet(Event):
    """`die` is 0 if none was rolled."""

    weather: str
    die: int


@dataclass(frozen=True)
class TriggerRolled(Event):
    """`secret_of` is the side whose plot rolled, if it was a plot."""

    trigger: str
    dice: tuple[int, ...]
    need: int
    success: bool
    secret_of: str

    def seen_by(self) -> Audience:
        return (self.secret_of,) if self.secret_of else EVERYONE


@dataclass(frozen=True)
class Triggered(Event):
    """One that has something to say."""

    trigger: str


@dataclass(frozen=True)
class Affected(Event):
    """An effect that leaves no other event. `subject` is a unit, a building or a side, if any."""

    effect: str
    subject: str
    number: int = 0


@dataclass(frozen=True)
class EventRolled(Event):
    """`event` is empty if nothing happens."""

    dice: tuple[int, ...]
    event: str
    subject: str


@dataclass(frozen=True)
class Scored(Event):
    side: str
    goal: str
    points: int


@dataclass(frozen=True)
class Ended(Event):
    verdict: Verdict
