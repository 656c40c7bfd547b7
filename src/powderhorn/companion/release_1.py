"""Release 1.0.0 stored a list of what was due, where later ones store the steps. Each is handed to its rule."""

from dataclasses import dataclass

from powderhorn.companion.asked_facts import AskedFacts
from powderhorn.companion.asked_tasks import AskedAim
from powderhorn.companion.steps import Remark
from powderhorn.model.state import Figure
from powderhorn.rules.buildings.collapse import bury
from powderhorn.rules.buildings.fire import spread_fire
from powderhorn.rules.guns.gunfire import shake
from powderhorn.rules.melee.fighters import Melee
from powderhorn.rules.melee.rounds import fight
from powderhorn.rules.play import Play
from powderhorn.rules.reaction.losses import Shock, Shocks, explode, kill
from powderhorn.rules.reaction.tests import react, take_tests
from powderhorn.rules.turn.deck import roll_for_reserve


@dataclass(frozen=True)
class LeftDue:
    kind: str
    unit: str
    target: str
    weapon: str
    count: int | None
    inches: float
    facts: tuple[str, ...]
    cause: str
    frontage: int
    number: int


def settle_left_due(play: Play, facts: AskedFacts, left: tuple[LeftDue, ...]) -> None:
    state = play.state
    melee = next((_melee(play, due) for due in left if due.kind == "round"), None)
    joined = any(due.kind == "round" and due.number > 1 for due in left)
    for due in left:
        shocks = Shocks()
        if due.kind == "spread":
            spread_fire(play, state.scenario.building(due.target))
        elif due.kind == "wreck":
            building = state.scenario.building(due.target)
            killed = bury(play, building, [s for s in building.sections if s.index in state.layout.ruins], shocks, [])
            if killed and due.cause == "shot":
                shake(state, killed, state.unit_of(killed[0]), shocks)
        elif due.kind == "round":
            fought = _melee(play, due)
            if fought.holding(fought.chargers, play.giving_way) and fought.holding(fought.charged, play.giving_way):
                fight(play, fought, due.number)
        else:
            _settle_for_unit(play, facts, due, melee if joined else None, shocks)
        take_tests(play, shocks, melee if joined else None)


def _melee(play: Play, due: LeftDue) -> Melee:
    unit, across = play.state.unit(due.unit), "across" in due.facts
    first = {figure.number: across or "slowed" in due.facts for figure in unit.figures[: due.count]}
    return Melee(unit, play.state.unit(due.target), first, across, due.frontage or None)


def _settle_for_unit(play: Play, facts: AskedFacts, due: LeftDue, melee: Melee | None, shocks: Shocks) -> None:
    state = play.state
    unit, target = state.unit(due.unit), state.unit(due.target or due.unit)
    spot = state.table.place((0.0, 0.0), 0, 0.0)
    own, other = Figure(unit.spec, 0, spot, 0), Figure(target.spec, 0, spot, 0)
    if due.kind == "reserve":
        roll_for_reserve(play, unit)
    elif due.kind == "blast":
        explode(play, own, other, due.cause, shocks)
    elif due.kind == "ball":
        aim = AskedAim(state, own, [other], due.inches, "none")
        touched = facts.in_way_of_ball(play, aim, due.number)
        rolls = play.roll("kill", unit, [aim.to_kill(state, state.gun(due.weapon).spec.kind.shot)] * len(touched))
        facts.sheet.remarks.append(Remark("ball", unit.id, rolls=rolls))
        killed = [figure for figure, roll in zip(touched, rolls, strict=True) if roll.success]
        shake(state, killed, unit, shocks)
        kill(play, killed, "shot", "10.4", shocks, [unit])
    elif due.cause != "melee" or (melee is not None and melee.holding(unit, play.giving_way)):
        shock = Shock(None if due.cause in ("morale", "fire") else next(iter(state.troops(1 - unit.spec.side)), None))
        shock.losses, shock.shaken = (due.count or 0) if due.cause == "losses" else 0, "shaken" in due.facts
        react(play, unit, due.cause, shock, melee)
