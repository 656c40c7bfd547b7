"""The shapes in which the companion is sent to the browser. Every text is in its language."""

from typing_extensions import TypedDict

from powderhorn.app.companion.requests import TallyStep
from powderhorn.wording.lines import Line, Note


class Option(TypedDict):
    value: str
    label: str


class TallyCounter(TypedDict):
    subject: str
    key: str
    label: str
    value: int
    most: int
    switch: bool


class TallyThing(TypedDict):
    id: str
    name: str
    about: list[str]
    counters: list[TallyCounter]


class TallyJob(TypedDict):
    kind: str
    label: str


class TallyUnit(TallyThing):
    colour: str
    strength: str
    marks: list[str]
    gone: bool
    acts: bool
    inside: str | None
    jobs: list[TallyJob]


class TallySide(TypedDict):
    title: str
    objective: str
    morale: str
    units: list[TallyUnit]


class TallyGoal(TypedDict):
    name: str
    text: str
    progress: list[str]
    outcome: str  # once the game is over


class TallyAims(TypedDict):
    """A side's goals, as far as both players may know them."""

    id: str
    name: str
    colour: str
    score: str
    goals: list[TallyGoal]
    notes: list[str]
    hasSecrets: bool


class TallySecrets(TypedDict):
    """What one side alone may read, correct and do."""

    side: str
    title: str
    notes: list[str]
    goals: list[TallyGoal]
    places: list[TallyThing]
    counters: list[TallyCounter]
    jobs: dict[str, list[TallyJob]]  # by unit
    rolls: list[Line]


class TallyCard(TypedDict):
    side: str
    colour: str
    name: str
    actions: str


class TallyDue(TypedDict):
    kind: str
    text: str
    rule: str
    canSkip: bool
    reader: str | None  # the side that alone may see its questions


class TallyView(TypedDict):
    revision: int
    canUndo: bool
    turn: str
    left: str
    weather: str
    card: TallyCard | None
    over: bool
    next: str | None
    finish: str | None  # if a side may call it a day
    due: list[TallyDue]  # one at most
    reminders: list[Note]
    sides: list[TallySide]
    aims: list[TallyAims]
    triggers: list[str]  # that may yet fire
    tallied: list[TallyCounter]  # what the goals have counted
    places: list[TallyThing]
    objects: list[TallyThing]
    buildings: list[TallyThing]
    guns: list[TallyThing]  # and boats
    shelters: list[Option]
    log: list[list[Line]]


class UndoneStep(TypedDict):
    text: str | None  # None if there is nothing to redo


class WantedDie(TypedDict):
    wanted: Line


class WalkField(TypedDict):
    type: str
    key: str
    label: str
    least: float
    most: float
    options: list[Option]


class WalkRow(TypedDict):
    text: str
    rule: str
    notes: list[Note]


class Walk(TypedDict):
    """A step with its gaps filled, the questions that it asks, and what it will need."""

    title: str
    about: list[str]
    step: TallyStep
    fields: list[WalkField]
    rows: list[WalkRow]
    refusal: Note | None
    rolls: bool
    go: str
    odds: dict[str, str]  # the same question, for the address of the odds page


class UsualProfile(TypedDict):
    weapons: list[str]
    type: str
    officer: bool


class ForceWords(TypedDict):
    """What a typed force may be made of: names, by the rulebook's word."""

    profiles: dict[str, str]
    troop_types: dict[str, str]
    weapons: dict[str, str]
    materials: dict[str, str]
    guns: dict[str, str]
    usual: dict[str, UsualProfile]
    options: dict[str, tuple[str, dict[str, str]]]
    parts: dict[str, str]  # the options that make up the full game, which any battle may have
    turns: int
    most: int
