"""The after-action report, as its page shows it."""

from powderhorn.api import View, tell
from powderhorn.app.application import Caller
from powderhorn.app.display.goals import objectives_of
from powderhorn.app.display.scene import colours_of
from powderhorn.app.games.match import Match
from powderhorn.app.results import PageData
from powderhorn.bots.review import CostlyOrder, costliest
from powderhorn.laboratory.after_action import Luck, losses, luck, turning_points, weight
from powderhorn.model.scenario import Scenario
from powderhorn.referee.game import Entry
from powderhorn.wording.advice import order_in_brief, reason_for
from powderhorn.wording.goals.scoring import verdict_text
from powderhorn.wording.language import N_, _, listed
from powderhorn.wording.log import loss_cause
from powderhorn.wording.terms import name_of, title_of

_PURPOSES = {
    "hit": N_("To hit"),
    "kill": N_("To kill"),
    "attack": N_("Attacks in melee"),
    "defence": N_("Saves"),
    "reaction": N_("Reaction tests passed"),
    "all": N_("All of these"),
}


def report(caller: Caller, key: str) -> PageData:
    with caller.at(key) as me:
        return {
            "title": title_of(me.scenario),
            **_report(me.on_screen(None), me.history()),
            "reviews": _reviews(me.match),
        }


def _reviews(match: Match) -> list[PageData]:
    """Of the sides that people played. Before the end it would tell what the other side has seen."""
    game, played = match.game, {seat.side for seat in match.seats if seat.bot is None}
    scenario, history = game.scenario, game.history
    return [
        {
            "name": name_of(scenario, side.id),
            "orders": [_costly(scenario, history, order) for order in costliest(game, side.id)],
        }
        for side in scenario.sides
        if side.id in played and game.verdict is not None
    ]


def _costly(scenario: Scenario, history: list[Entry], order: CostlyOrder) -> PageData:
    given, better = order_in_brief(order.given, scenario), order_in_brief(order.better.order, scenario)
    return {
        "step": order.step - 1,
        "turn": history[order.step - 1].state.turn,
        "unit": name_of(scenario, order.given.unit),
        "cost": order.cost,
        "given": given,
        "better": _("Move elsewhere") if better == given and not order.better.target else better,
        "reason": reason_for(order.better, scenario),
    }


def _report(view: View, history: list[Entry]) -> PageData:
    state, scenario, objectives = view.state, view.state.scenario, objectives_of(view)
    lost, fortunes = losses(history), luck(history)
    sides = []
    for side, colour in zip(scenario.sides, colours_of(scenario), strict=True):
        units = [
            {
                "name": name_of(scenario, spec.id),
                "size": spec.size,
                "lost": lost[spec.id].total(),
                "how": listed([f"{count} {loss_cause(cause)}" for cause, count in lost[spec.id].items()]),
            }
            for spec in scenario.units
            if spec.side == side.index and not spec.marker
        ]
        fortune = fortunes[side.index]
        sides.append(
            {
                "name": name_of(scenario, side.id),
                "colour": colour,
                "objective": objectives[side.index],
                "units": units,
                "luck": [(_(label), fortune[purpose]) for purpose, label in _PURPOSES.items() if purpose in fortune],
                "fortune": _fortune(fortune.get("all")),
            }
        )
    points = [
        {
            "step": step,
            "turn": history[max(step - 1, 0)].state.turn,
            "lines": tell([e for e in history[step].events if weight(e, scenario) or hasattr(e, "target")], scenario),
        }
        for step in turning_points(history)
    ]
    verdict = _("The game is not finished.") if state.verdict is None else verdict_text(scenario, state.verdict)
    return {"verdict": verdict, "sides": sides, "points": points}


def _fortune(rolled: Luck | None) -> str:
    if rolled is None:
        return _("No dice were rolled.")
    if rolled.made > rolled.high:
        return _("The dice were unusually kind.")
    return (
        _("The dice were unusually harsh.") if rolled.made < rolled.low else _("The dice were within the normal range.")
    )
