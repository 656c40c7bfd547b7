"""The forms in which a player asks for something in a game."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from powderhorn.api import orders
from powderhorn.formats.forms import Flag, Form, Level, Name, Spot
from powderhorn.formats.order_form import ActionForm, JobForm, Jobs, job_data
from powderhorn.formats.record.codec import encode
from powderhorn.wording.language import _

MOST_COMMANDS = 8  # on a side
Mode = Literal["go", "line", "face", "haul", "turn", "row", "drive"]
Source = str | dict[str, object]


def _printable(text: str) -> str:
    """On one line, and with nothing that can't be stored or shown."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())


Token = Annotated[str, Field(max_length=100)]
FileName = Annotated[str, StringConstraints(max_length=300)]
Remark = Annotated[str, Field(max_length=200), AfterValidator(_printable)]


class SetupForm(Form):
    """A bundled scenario's id, or a scenario as data."""

    scenario: Source


class CommandForm(Form):
    """Part of a side. `player` is `human`, or a bot's name."""

    player: str
    name: Annotated[str, Field(max_length=40), AfterValidator(_printable)] = ""
    units: Annotated[list[Name], Field(max_length=2000)] | None = None


class NewGameForm(SetupForm):
    """For each side's id: `human`, a bot's name, or its commands. With `links`, each person's seat gets a link.

    With `umpire` as well, so does an umpire's.
    """

    players: dict[str, str | Annotated[list[CommandForm], Field(min_length=1, max_length=MOST_COMMANDS)]]
    links: bool = False
    umpire: bool = False


class TokenForm(Form):
    """With `also`, a second command is taken without a `question`."""

    token: Token
    also: bool = False


class LinksForm(Form):
    tokens: Annotated[list[Token], Field(max_length=100)]


class OrderForm(Form):
    """One of: `unit` with `do`; `deploy` with `at`; `reveal`; `end_card`; `choose` with `option`; `end_game`."""

    unit: Name | None = None
    do: Jobs | None = None
    deploy: Name | None = None
    at: list[Spot] | None = None
    level: Level = 0
    reveal: Name | None = None
    end_card: Flag | None = None
    choose: Name | None = None
    option: Name | None = None
    end_game: Flag | None = None

    @model_validator(mode="after")
    def _one_order(self) -> Self:
        given = [key for key, value in self if value not in (None, False) and key != "level"]
        if given not in (
            ["unit", "do"],
            ["deploy", "at"],
            ["reveal"],
            ["end_card"],
            ["choose", "option"],
            ["end_game"],
        ):
            raise ValueError(
                _("must be one of: unit with do, deploy with at, reveal, end_card, choose with option, end_game")
            )
        return self

    def order(self) -> orders.Order:
        if self.unit is not None and self.do is not None:
            return ActionForm(unit=self.unit, do=self.do).action()
        if self.deploy is not None and self.at is not None:
            return orders.Deploy(self.deploy, tuple(self.at), self.level)
        if self.choose is not None and self.option is not None:
            return orders.Choose(self.choose, self.option)
        if self.end_game:
            return orders.EndGame()
        return orders.EndCard() if self.reveal is None else orders.Reveal(self.reveal)


class AtRevision(Form):
    revision: Annotated[int, Field(ge=0)]


class GiveForm(AtRevision):
    """With `pause`, a side's last order waits for `end_card` if it could still be undone."""

    order: OrderForm
    pause: bool = False


class ProposalForm(AtRevision):
    """To `resign`, or to `rewind` to just after a `step` of the replay."""

    kind: Literal["resign", "rewind"]
    step: Annotated[int, Field(ge=0)] = 0
    remark: Remark = ""


class AnswerForm(AtRevision):
    """To the `proposal` with that id."""

    proposal: str
    agree: bool


class RulingForm(AtRevision):
    """Puts the figures round the point `to`; or, without one, removes them."""

    unit: Name
    figures: Annotated[list[Annotated[int, Field(ge=1, le=10_000)]], Field(min_length=1, max_length=2000)]
    to: Spot | None = None
    level: Level = 0
    remark: Remark = ""

    def ruling(self) -> orders.Ruling:
        if self.to is None:
            return orders.Remove(self.unit, tuple(self.figures), self.remark)
        return orders.Put(self.unit, tuple(self.figures), self.to, self.level, self.remark)


class BranchForm(Form):
    step: Annotated[int, Field(ge=0)]
    players: dict[str, str]


class SightForm(AtRevision):
    """From where the unit stands, or from where the `order` would take it."""

    unit: Name
    order: OrderForm | None = None
    field: bool = False  # also its field of view


class MenuForm(AtRevision):
    """For a whole unit; or for some `figures`, beside the jobs already in the `draft` of its action."""

    unit: Name
    figures: list[int] | None = None
    draft: list[JobForm] = Field(default_factory=list)


class PlanForm(MenuForm):
    """A point that the player has dragged to, and what they mean by it."""

    to: Spot
    level: Level = 0
    mode: Mode = "go"
    subject: Name | None = None  # the gun, boat or object; with `go`, a unit to throw at first


def order_data(order: orders.Order) -> dict[str, object]:
    """The reverse of `OrderForm.order`."""
    if isinstance(order, orders.Action):
        return {"unit": order.unit, "do": [job_data(job) for job in order.jobs]}
    if isinstance(order, orders.Deploy):
        return {"deploy": order.unit, "at": encode(order.at), "level": order.level}
    if isinstance(order, orders.Choose):
        return {"choose": order.place, "option": order.option}
    if isinstance(order, orders.EndGame):
        return {"end_game": True}
    return {"reveal": order.unit} if isinstance(order, orders.Reveal) else {"end_card": True}
