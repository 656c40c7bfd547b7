"""Jobs as drills and the HTTP API write them: `{shoot: foe, weapon: thrown, figures: [1]}`."""

from dataclasses import replace
from typing import Annotated, Self

from pydantic import BeforeValidator, PlainValidator, model_validator

from powderhorn.formats.forms import (
    Flag,
    Form,
    Level,
    Name,
    Number,
    Spot,
    Spots,
    Word,
    as_list,
    read_flag,
    read_name,
    whole,
)
from powderhorn.formats.text.reading import Data
from powderhorn.model import orders
from powderhorn.wording.language import _

# Each job, and the keys that may go with it besides `figures`.
_JOBS = {
    "move": ["level", "throw", "line"],
    "charge": ["throw"],
    "shoot": ["weapon", "gun", "section"],
    "haul": ["to", "facing"],
    "row": ["to"],
    **{job: [] for job in ["reload", "spike", "prime", "discard", "torch", "limber", "unlimber", "board"]},
    **{job: [] for job in ["open", "shut", "leave", "wait"]},
}
_PLAIN: dict[str, orders.Job] = {
    "prime": orders.Prime(),
    "discard": orders.Discard(),
    "open": orders.Door(True),
    "shut": orders.Door(False),
    "leave": orders.Leave(),
    "wait": orders.Wait(),
}


def _read_flag_or_name(value: object) -> bool | str:
    try:
        return read_flag(value)
    except ValueError:
        return read_name(value)


FlagOrName = Annotated[bool | str, PlainValidator(_read_flag_or_name)]
Numeral = Annotated[int, whole(1, 2000)]


class JobForm(Form):
    figures: Annotated[list[Numeral], BeforeValidator(as_list)] | None = None
    move: Spots | None = None
    level: Level | None = None
    line: Number | None = None
    throw: FlagOrName | None = None
    charge: Name | None = None
    shoot: Name | None = None
    weapon: Word | None = None
    gun: Name | None = None
    section: Numeral | None = None
    reload: FlagOrName | None = None
    spike: Name | None = None
    prime: Flag | None = None
    discard: Flag | None = None
    torch: Name | None = None
    limber: Name | None = None
    unlimber: Name | None = None
    haul: Name | None = None
    board: Name | None = None
    row: Name | None = None
    to: Spot | None = None
    facing: Number | None = None
    open: Flag | None = None
    shut: Flag | None = None
    leave: Flag | None = None
    wait: Flag | None = None

    def _given(self) -> list[str]:
        return [key for key, value in self if value is not None and value is not False and key != "figures"]

    @model_validator(mode="after")
    def _one_job(self) -> Self:
        given = self._given()
        jobs = [key for key in given if key in _JOBS]
        if len(jobs) != 1:
            raise ValueError(_("must name exactly one job of: {jobs}", jobs=", ".join(_JOBS)))
        stray = [key for key in given if key != jobs[0] and key not in _JOBS[jobs[0]]]
        if stray:
            raise ValueError(_("can't have '{key}' with '{job}'", key=stray[0], job=jobs[0]))
        if self.move is not None and self.throw is True:
            raise ValueError(_("needs the target's id after 'throw'"))
        if self.charge is not None and self.throw not in (None, True, False, self.charge):
            raise ValueError(_("can throw only at the unit that it charges"))
        if self.figures == []:
            raise ValueError(_("needs at least one number in 'figures'"))
        if self.row is not None and self.to is None:
            raise ValueError(_("needs 'to' with 'row'"))
        return self

    def job(self) -> orders.Job:
        return replace(self._for_all(), figures=None if self.figures is None else tuple(self.figures))

    def _for_all(self) -> orders.Job:
        if self.move is not None:
            return orders.Move(
                tuple(self.move), self.level, self.throw if isinstance(self.throw, str) else None, self.line
            )
        if self.charge is not None:
            return orders.Charge(self.charge, bool(self.throw))
        if self.shoot is not None:
            return orders.Shoot(self.shoot, self.weapon, self.gun, self.section)
        if self.reload:
            return orders.Reload(self.reload if isinstance(self.reload, str) else None)
        if self.spike is not None:
            return orders.Spike(self.spike)
        if self.torch is not None:
            return orders.Torch(self.torch)
        if self.limber or self.unlimber:
            return orders.Limber(self.limber or self.unlimber or "", self.limber is not None)
        if self.haul is not None:
            return orders.Haul(self.haul, self.to, self.facing)
        if self.board is not None:
            return orders.Board(self.board)
        if self.row is not None and self.to is not None:
            return orders.Row(self.row, self.to)
        return _PLAIN[self._given()[0]]


Jobs = Annotated[list[JobForm], BeforeValidator(as_list)]


class ActionForm(Form):
    unit: Name
    do: Jobs

    def action(self) -> orders.Action:
        return orders.Action(self.unit, tuple(form.job() for form in self.do))


def job_data(job: orders.Job) -> Data:
    """The reverse of `JobForm.job`."""
    data: Data
    match job:
        case orders.Move():
            data = {"move": [list(p) for p in job.to], "level": job.level, "throw": job.throw, "line": job.line}
        case orders.Charge():
            data = {"charge": job.target, "throw": job.throw or None}
        case orders.Shoot():
            data = {"shoot": job.target, "weapon": job.weapon, "gun": job.gun, "section": job.section}
        case orders.Reload():
            data = {"reload": job.gun or True}
        case orders.Spike():
            data = {"spike": job.gun}
        case orders.Torch():
            data = {"torch": job.building}
        case orders.Limber():
            data = {"limber" if job.limbered else "unlimber": job.gun}
        case orders.Haul():
            data = {"haul": job.gun, "to": job.to and list(job.to), "facing": job.facing}
        case orders.Board():
            data = {"board": job.boat}
        case orders.Row():
            data = {"row": job.boat, "to": list(job.to)}
        case _:
            data = {key: True for key, plain in _PLAIN.items() if plain == replace(job, figures=None)}
    data["figures"] = None if job.figures is None else list(job.figures)
    return {key: value for key, value in data.items() if value is not None}
