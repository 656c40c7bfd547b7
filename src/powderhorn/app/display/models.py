"""The shapes in which a battle is sent to the browser. Lengths are in inches, and every text is in its language."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from powderhorn.geometry.plane import Bounds, Point
from powderhorn.wording.lines import Line


class SceneBox(TypedDict):
    at: Point
    width: float
    depth: float
    turn: float


class SceneOpening(TypedDict):
    index: int
    kind: str
    jambs: tuple[Point, Point]
    level: int
    section: NotRequired[int]  # of a building


class ScenePiece(TypedDict):
    kind: str
    name: str
    named: bool
    about: str
    cover: str
    area: bool
    points: list[Point]
    openings: list[SceneOpening]


class SceneSection(TypedDict):
    index: int
    box: SceneBox


class SceneBuilding(TypedDict):
    id: str
    name: str
    about: str
    aboutRuins: str
    box: SceneBox
    material: str
    size: int
    levels: int
    stairs: Point | None
    lightsAt: int
    fallsAt: int
    sections: list[SceneSection]
    openings: list[SceneOpening]


class SceneSide(TypedDict):
    id: str
    name: str
    briefing: str
    colour: str


class SceneContingent(TypedDict):
    first: int  # it runs from this figure's number to the next contingent's
    arm: str | None


class SceneUnit(TypedDict):
    name: str
    side: str
    profile: str
    card: str
    badge: str
    size: int
    radius: float
    torches: bool
    arm: str | None
    mixed: list[SceneContingent]  # if it mixes weapons
    stats: list[tuple[str, str]]
    kit: str
    talents: list[tuple[str, str]]  # each with its effect
    zone: Bounds
    edge: str | None  # by which it enters, if it is in reserve


class Scene(TypedDict):
    """What never changes in a battle."""

    name: str
    briefing: str
    terms: list[tuple[str, list[str]]]  # the scenario's own rules, under their headings
    width: float
    depth: float
    turns: int
    weather: str  # as the battle begins
    sky: str  # the rulebook's word for that
    pieces: list[ScenePiece]
    buildings: list[SceneBuilding]
    sides: list[SceneSide]
    units: dict[str, SceneUnit]


class FrameFigure(TypedDict):
    number: int
    at: Point
    level: int
    reload: int
    fuse: int
    spent: NotRequired[list[str]]


class FrameUnit(TypedDict):
    id: str
    status: str
    actions: int
    lost: int
    left: int
    fleeing: bool
    line: float | None  # the way that its firing line faces
    hides: str | None  # for one's own marker: the unit's id, or nothing for a dummy
    figures: list[FrameFigure]


class FrameGun(TypedDict):
    id: str
    name: str
    kind: str
    at: Point
    radius: float
    facing: float
    artillery: bool
    reload: int
    spiked: bool
    limbered: bool


class FrameBoat(TypedDict):
    id: str
    name: str
    box: SceneBox
    damage: int


class Outline(TypedDict):
    """All the ground within `margin` of some shapes, each a point or a polygon; and a stretch of the table's edge."""

    shapes: list[list[Point]]
    margin: float
    stretch: tuple[Point, Point] | None


class FramePlace(TypedDict):
    id: str  # empty if it is not one of the scenario's named places
    name: str
    kind: Literal["place", "option", "chosen", "goal", "secret", "exit"]
    side: str | None
    outline: Outline


class FrameZone(TypedDict):
    """Where some units deploy; or, for an `entry`, come on. It has an outline for each option of an unknown choice."""

    side: str
    entry: bool
    units: list[str]
    outlines: list[Outline]


class FrameItem(TypedDict):
    """One of an object."""

    id: str
    name: str
    about: str
    kind: Literal["carried", "hauled", "fixed"]
    at: Point
    level: int
    unit: str | None  # that carries it
    bearers: list[int]


class FrameProgress(TypedDict):
    text: str
    done: tuple[int, int]  # so many of so many


class FrameGoal(TypedDict):
    """`met` and `points` are as if the game ended now, and None if that rests on a secret that the seat lacks."""

    id: str
    name: str
    text: str
    judged: str  # when, unless `worth` says so
    worth: str
    secret: bool
    plot: bool
    counted: bool  # its parts say all that its text does
    parts: list[FrameProgress]
    met: bool | None
    points: int | None
    outcome: str  # once the game is over


class FrameObjective(TypedDict):
    """A side's aims. `text` and `parts` sum up those of its goals that are no secret."""

    text: str
    parts: list[FrameProgress]
    goals: list[FrameGoal]
    score: int | None  # by the goals that the seat knows; None if the battle has only objectives
    notes: list[str]
    morale: bool
    exits: list[str]
    squares: float | None
    scouted: list[int]


class FrameChoice(TypedDict):
    id: str
    text: str
    secret: bool
    options: list[tuple[str, str]]  # each place's id and name


class FrameAwaited(TypedDict):
    kind: str
    side: str | None
    units: list[str]
    choice: NotRequired[FrameChoice]
    mayEnd: NotRequired[bool]  # the enemy is out, so the side may call it a day


class FrameCard(TypedDict):
    side: str
    name: str
    actions: int


class FrameCardsLeft(TypedDict):
    side: str
    name: str
    count: int


class FrameVerdict(TypedDict):
    winner: str | None
    text: str


class SharedScreen(TypedDict):
    """For two friends at one screen: those parts of a frame as both may see them, and what only its seat may."""

    objectives: list[FrameObjective]
    places: list[FramePlace]
    zones: list[FrameZone]
    curtain: bool  # the seat is to choose or deploy in secret
    rolls: list[Line]  # its latest secret ones


class Frame(TypedDict):
    """One moment of a battle, as one seat sees it."""

    seat: str | None
    turn: int
    awaited: FrameAwaited
    card: FrameCard | None
    deck: list[FrameCardsLeft]
    units: list[FrameUnit]
    guns: list[FrameGun]
    boats: list[FrameBoat]
    items: list[FrameItem]
    places: list[FramePlace]
    zones: list[FrameZone]
    weather: str
    sky: str  # the rulebook's word for the weather
    fire: list[int]  # by building
    damage: list[int]  # by section
    ruins: list[int]
    shut: list[int]
    objectives: list[FrameObjective]
    verdict: FrameVerdict | None
    shared: NotRequired[SharedScreen]


class OpeningTable(TypedDict):
    scene: Scene
    frame: Frame


class MoveEffect(TypedDict):
    kind: Literal["move"]
    unit: str
    paths: dict[int, tuple[Point, ...]]  # by figure


class HaulEffect(TypedDict):
    kind: Literal["haul"]
    subject: str
    path: tuple[Point, ...]


class ShotsEffect(TypedDict):
    kind: Literal["shots"]
    lines: tuple[tuple[Point, Point], ...]


class BlastEffect(TypedDict):
    kind: Literal["blast"]
    at: Point
    radius: float


class LossesEffect(TypedDict):
    kind: Literal["losses"]
    unit: str
    figures: tuple[int, ...]
    at: tuple[Point, ...]


class WordEffect(TypedDict):
    kind: Literal["word"]
    unit: str
    text: str


class MeleeEffect(TypedDict):
    kind: Literal["melee"]
    units: list[str]


class SightEffect(TypedDict):
    kind: Literal["sight"]
    line: list[Point]
    clear: bool


Effect = TypeAliasType(
    "Effect",
    MoveEffect | HaulEffect | ShotsEffect | BlastEffect | LossesEffect | WordEffect | MeleeEffect | SightEffect,
)


class ShownStep(TypedDict):
    """One order, to be watched."""

    frame: Frame
    effects: list[Effect]
    outcome: list[Line]
    log: list[Line]


class PatchedStep(TypedDict):
    """The same, with only the changes to the frame before it."""

    changes: object
    effects: list[Effect]
    outcome: list[Line]
    log: list[Line]


class Replay(TypedDict):
    scene: Scene
    steps: list[ShownStep | PatchedStep]


class Track(TypedDict):
    unit: str
    path: tuple[Point, ...]


class Recap(TypedDict):
    """The `outcome` of the player's last order, a summary of what followed, and the tracks that figures left."""

    outcome: list[Line]
    lines: list[Line]
    tracks: list[Track]


class FieldOfView(TypedDict):
    """Square cells, a digit each: `0` is seen, `1` is too far, and `2` is out of sight."""

    size: float
    rows: list[str]


class Sightings(TypedDict):
    spots: list[str]
    spottedBy: list[str]
    text: list[str]
    field: FieldOfView | None
