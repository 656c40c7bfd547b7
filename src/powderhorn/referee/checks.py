"""Whether an order may be given now. Nothing here changes the state or rolls a die."""

import math

from powderhorn.model.dice import Dice
from powderhorn.model.errors import InputError, Refusal
from powderhorn.model.secrets import Secrets
from powderhorn.model.state import State, Unit
from powderhorn.model.table import Place
from powderhorn.referee.actions import check_jobs, check_names
from powderhorn.referee.orders import Action, Choose, Deploy, EndCard, EndGame, Job, Move, Order, Reveal, Wait
from powderhorn.rules.goals.choosing import check_choice
from powderhorn.rules.goals.secrecy import conceal, is_setting_up
from powderhorn.rules.jobs import Task
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.play import Play
from powderhorn.rules.seeing.hiding import reveal
from powderhorn.rules.turn.deck import answers
from powderhorn.rules.turn.deployment import check_deploy
from powderhorn.rules.winning import enemies_are_out


class Checked:
    """An order that may be given. If it `reveals` a marker, `state` is a copy on which that has been done."""

    def __init__(self, state: State, unit: Unit | None, reveals: bool = False) -> None:
        self.state = state
        self.unit = unit
        self.reveals = reveals
        self.jobs: tuple[Job, ...] = ()
        self.tasks: list[Task] = []
        self.places: list[Place] = []


def addressed(state: State, secrets: Secrets, name: str) -> Unit:
    """The unit of that name, or the marker that stands in for it."""
    unit = state.unit(name)
    if unit.status == "hidden":
        for marker, hidden in secrets.disguises.items():
            if hidden == unit.spec.index:
                return state.units[marker]
    return unit


def stays_hidden(jobs: tuple[Job, ...]) -> bool:
    """4.6: a marker may move or wait."""
    return all(isinstance(job, Wait) or (isinstance(job, Move) and job.throw is None) for job in jobs)


def unmasked(state: State, secrets: Secrets, marker: Unit) -> tuple[State, Unit]:
    """A copy of the state with one's own marker revealed, and no enemy's."""
    play = Play(MapFacts(state.copy()), Dice(b""), secrets)
    unit = reveal(play, play.state.units[marker.spec.index])
    if unit is None:
        raise Refusal("4.6", "dummy", unit=marker.id)
    return play.state, unit


def check(state: State, secrets: Secrets, order: Order) -> Checked:
    """Raises InputError for an unknown id, or Refusal."""
    if isinstance(order, EndCard):
        if state.paused < 0:
            _check_in_play(state)
        return Checked(state, None)
    if isinstance(order, Choose):
        check_choice(state, order.place, order.option)
        return Checked(state, None)
    if isinstance(order, EndGame):
        _check_in_play(state)
        if state.card is None or not enemies_are_out(state, state.card.side):
            raise Refusal("12.3", "enemy_stands")
        return Checked(state, None)
    if not isinstance(order, (Action, Deploy, Reveal)):
        raise InputError("order", type(order).__name__, ["Action", "Deploy", "Reveal", "EndCard", "Choose", "EndGame"])
    unit = addressed(state, secrets, order.unit)
    if state.paused >= 0:
        raise Refusal("2.2", "no_actions", unit=unit.id)
    if isinstance(order, Deploy):
        for x, y in order.at:
            if not math.isfinite(x + y):
                raise InputError("number", str(x + y), [])
        checked = Checked(state, unit)
        own = (state.scenario.sides[unit.spec.side].id,)
        known = conceal(state.copy(), own) if is_setting_up(state) else state  # a refusal must tell no secret
        checked.places = check_deploy(known, unit, order.at, order.level)
        return checked
    if isinstance(order, Reveal):
        _check_activated(state, unit)
        if not unit.spec.marker:
            raise Refusal("4.6", "not_hidden", unit=unit.id)
        return Checked(state, unit)
    reveals = unit.spec.marker and not stays_hidden(order.jobs)
    if reveals:
        _check_activated(state, unit)
        state, unit = unmasked(state, secrets, unit)
    check_names(state, unit, order.jobs)
    _check_activated(state, unit)
    checked = Checked(state, unit, reveals)
    checked.jobs = order.jobs
    checked.tasks = check_jobs(MapFacts(state), unit, order.jobs)
    return checked


def _check_in_play(state: State) -> None:
    if state.phase == "over":
        raise Refusal("12.3", "game_over")
    if state.phase == "deploy":
        raise Refusal("2.6", "still_deploying")
    if state.card is None:
        raise Refusal("2.4", "no_card")


def _check_activated(state: State, unit: Unit) -> None:
    _check_in_play(state)
    card = state.card
    assert card is not None
    if card.side >= 0 and unit.spec.side != card.side:
        raise Refusal("2.2", "other_side", side=state.scenario.sides[card.side].id)
    if unit.status == "reserve":
        raise Refusal("2.6", "in_reserve", unit=unit.id)
    if not unit.figures and unit.status != "arriving":
        raise Refusal("2.2", "not_on_table", unit=unit.id)
    if unit.fleeing:
        raise Refusal("11.5", "fleeing", unit=unit.id)
    if not answers(unit, card):
        raise Refusal("2.2", "not_activated", unit=unit.id)
    if not unit.actions:
        raise Refusal("2.2", "no_actions", unit=unit.id)
