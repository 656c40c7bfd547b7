"""The bodies that the HTTP API takes."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from powderhorn.api import orders
from powderhorn.files.forms import Flag, Form, Level, Name, Spot
from powderhorn.files.order_form import ActionForm, JobForm, Jobs
from powderhorn.wording.language import _

Mode = Literal["go", "line", "face", "haul", "turn", "row"]


class SetupForm(Form):
    """A bundled scenario's id, or a scenario as data."""

    scenario: str | dict[str, object]


class NewGameForm(SetupForm):
    """For each side's id: `human`, or a bot's name."""

    players: dict[str, str]


class OrderForm(Form):
    """One of: `unit` with `do`; `deploy` with `at`; `reveal`; `end_card`."""

    unit: Name | None = None
    do: Jobs | None = None
    deploy: Name | None = None
    at: list[Spot] | None = None
    level: Level = 0
    reveal: Name | None = None
    end_card: Flag | None = None

    @model_validator(mode="after")
    def _one_order(self) -> Self:
        given = [key for key, value in self if value not in (None, False) and key != "level"]
        if given not in (["unit", "do"], ["deploy", "at"], ["reveal"], ["end_card"]):
            raise ValueError(_("must be one of: unit with do, deploy with at, reveal, end_card"))
        return self

    def order(self) -> orders.Order:
        if self.unit is not None and self.do is not None:
            return ActionForm(unit=self.unit, do=self.do).action()
        if self.deploy is not None and self.at is not None:
            return orders.Deploy(self.deploy, tuple(self.at), self.level)
        return orders.EndCard() if self.reveal is None else orders.Reveal(self.reveal)


class AtRevision(Form):
    revision: Annotated[int, Field(ge=0)]


class GiveForm(AtRevision):
    """With `pause`, a side's last order waits for `end_card` if it could still be undone."""

    order: OrderForm
    pause: bool = False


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
    subject: Name | None = None  # the gun or the boat; with `go`, a unit to throw at first
