"""What the players of a campaign may do between its battles."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from powderhorn.api import InputError
from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import AtRevision, Token
from powderhorn.app.seasons.fixtures import Destination
from powderhorn.app.seasons.stored import ONLOOKER, OpenSeason, opened, outdated
from powderhorn.formats.forms import whole
from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.campaign.form import MOST_POOL_UNITS
from powderhorn.wording.language import _, listed

Opened = OpenSeason[Campaign]
_Figures = Annotated[dict[Token, Annotated[int, whole(0, 10_000)]], Field(max_length=MOST_POOL_UNITS)]


class SideForm(AtRevision):
    """An old `revision` will do, if the page's `basis` still holds."""

    side: Token
    basis: Token = ""


class MusterForm(SideForm):
    """Figures by unit. `bought` is all that the side buys for this battle, with any that it had bought already."""

    bought: _Figures = Field(default_factory=dict)
    muster: _Figures


class TalentForm(SideForm):
    unit: Token
    talent: Token


class HoldingForm(AtRevision):
    """All the sides that the organiser's browser is to play."""

    sides: Annotated[list[Token], Field(max_length=2)]


class Suggestion(TypedDict):
    bought: dict[str, int]
    muster: dict[str, int]


def basis_of(campaign: Campaign, side: str) -> str:
    """A digest of what a side's choice rests on. The enemy's muster is no part of it."""
    *past, stage = campaign.stages
    known = [stage.armies[side], *(each.sheet for each in past[-1:] if each.sheet)]
    text = " ".join([str(len(past)), stage.at, *(each.model_dump_json() for each in known)])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@contextmanager
def _for_side(caller: Caller, key: str, form: SideForm) -> Iterator[Campaign]:
    """Only its player may act for a side. The organiser may be his enemy."""
    with opened(caller, key, Campaign) as season:
        if form.side not in season.members:
            raise RequestError("forbidden", _("This browser does not play that side."))
        if form.revision != season.revision and form.basis != basis_of(season.data, form.side):
            raise outdated()
        yield season.data


def _trial_copy(campaign: Campaign) -> Campaign:
    """Only its last stage may be changed."""
    return campaign.model_copy(update={"stages": [*campaign.stages[:-1], campaign.stages[-1].model_copy(deep=True)]})


def _bought(campaign: Campaign, side: str) -> dict[str, int]:
    return {key: troops.bought for key, troops in campaign.stages[-1].armies[side].units.items()}


def _buy_in_all(campaign: Campaign, side: str, wanted: dict[str, int]) -> None:
    """What is given back goes first, since it may pay for the rest."""
    had = _bought(campaign, side)
    for more, unit in sorted((wanted.get(unit, 0) - had.get(unit, 0), unit) for unit in had | wanted):
        if more:
            campaign.buy(side, unit, more)


def _take_back(campaign: Campaign, side: str) -> None:
    """Its muster, and the replacements that would hint at it."""
    campaign.withdraw(side)
    _buy_in_all(campaign, side, {})


def send(caller: Caller, key: str, form: MusterForm) -> Destination:
    """It buys and musters, or does neither."""
    with _for_side(caller, key, form) as campaign:
        _buy_in_all(campaign, form.side, form.bought)
        campaign.send(form.side, form.muster)
    return {"address": f"/seasons/{key}"}


def suggest(caller: Caller, key: str, form: SideForm) -> Suggestion:
    """What the computer would buy and send. It changes nothing."""
    with _for_side(caller, key, form) as campaign:
        trial = _trial_copy(campaign)
        _buy_in_all(trial, form.side, {})
        muster = trial.choose_for(form.side)
        return {"bought": _bought(trial, form.side), "muster": muster}


def withdraw(caller: Caller, key: str, form: SideForm) -> None:
    with _for_side(caller, key, form) as campaign:
        campaign.withdraw(form.side)


def choose_talent(caller: Caller, key: str, form: TalentForm) -> None:
    with _for_side(caller, key, form) as campaign:
        campaign.choose_talent(form.side, form.unit, form.talent)


def held_by_others(caller: Caller, key: str) -> set[str]:
    query = "SELECT member FROM season_members WHERE season = ? AND player != ?"
    return {member for (member,) in caller.app.store.sql(query, (key, caller.player))} - {ONLOOKER}


def hold_sides(caller: Caller, key: str, form: HoldingForm) -> None:
    """A muster that the organiser has not seen is withdrawn, so that to take a side never shows it to him."""
    with opened(caller, key, Campaign, form.revision) as season:
        season.check_organiser()
        campaign, sides = season.data, list(dict.fromkeys(form.sides))
        for side in [side for side in sides if side not in season.members]:
            if side not in campaign.members():
                raise InputError("side", side, list(campaign.members()))
            if side in held_by_others(caller, key):
                raise RequestError("conflict", _("Another browser plays that side. A new link takes it from him."))
            if campaign.phase == "muster":
                _take_back(campaign, side)
        season.writes.append(("DELETE FROM season_members WHERE season = ? AND player = ?", (key, caller.player)))
        for side in sides:
            season.admit(caller.player, side)

        def text() -> str:
            names = [campaign.members()[side] for side in sides]
            return (
                _("The organiser now plays: {sides}.", sides=listed(names))
                if names
                else _("The organiser now plays no side.")
            )

        season.log(text)


def without_hidden_musters(campaign: Campaign, own: set[str]) -> Campaign:
    """As if no other person had mustered. It is what a page is made from, and the organiser's file."""
    copy = _trial_copy(campaign)
    for side in copy.members().keys() - own if copy.phase == "muster" else ():
        _take_back(copy, side)
    return copy
