"""Reports goals that can't be scored, triggers that can't fire, and plots and talents in the wrong hands."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from powderhorn.formats.goals.condition_checks import ConditionChecks
from powderhorn.formats.goals.name_checks import NameChecks, needs, only_key
from powderhorn.formats.goals.officers import has_too_many
from powderhorn.formats.problems import Report, Where
from powderhorn.model.goals.conditions import EFFECTS, NO_LIMIT, Condition, Effect, Goal, Trigger
from powderhorn.model.goals.names import Written
from powderhorn.model.goals.story import RANDOM
from powderhorn.model.scenario import Scenario
from powderhorn.rules.goals.dealing import ways_to_deal
from powderhorn.rules.goals.outlook import Outlook
from powderhorn.rules.map_facts import MapFacts
from powderhorn.rules.turn.deployment import set_out
from powderhorn.wording.language import _

_OBJECTIVE_KEYS = ("buildings", "units", "count", "figures", "share", "edge")
_GOALS = {"objective": _OBJECTIVE_KEYS, "if": (), "each": ()}
_OF_ANY_GOAL = ("id", "name", "points", "every_turn", "ends_game", "secret")
TURN_MOMENTS = ("turn_start", "turn_end")  # no unit is behind these
AFFECTED = {"remove": ("units", "objects"), "give": ("objects",), "kindle": ("buildings",)}


def _outlook(scenario: Scenario) -> Outlook:
    return Outlook(MapFacts(set_out(scenario)), [side.index for side in scenario.sides])


def _last_turn(scenario: Scenario) -> int:
    """A trigger may be sure to end the game sooner."""
    last = scenario.turns
    for trigger in scenario.triggers:
        if trigger.when in TURN_MOMENTS and any(effect.kind == "end" for effect in trigger.effects):
            if trigger.condition is None or trigger.condition.kind == "turn":
                last = min(last, 1 if trigger.condition is None else trigger.condition.number)
    return last


class GoalChecks:
    def __init__(self, scenario: Scenario, written: Written, report: Report, drill: bool) -> None:
        self.scenario = scenario
        self.written = written
        self.report = report
        self.drill = drill
        self.names = NameChecks(scenario, report)
        effects = [effect for trigger in written.get("triggers", []) for effect in trigger.get("then", [])]
        ids = [[goal.id for goal in side.goals] for side in scenario.sides]
        self.conditions = ConditionChecks(self.names, ids, [effect["tally"] for effect in effects if "tally" in effect])
        self.hopes: list[tuple[Condition, Where, str]] = []  # what must be able to hold, and what to say if it can't

    def run(self) -> None:
        scenario, written = self.scenario, self.written
        self.names.run(written)
        for side, typed in zip(scenario.sides, written["sides"], strict=True):
            listed = typed.get("goals", [])
            for i, goal in enumerate(side.goals[len(side.goals) - len(listed) :]):
                self._goal(listed[i], goal, ("sides", side.index, "goals", i))
            for i, unit in enumerate(typed["units"]):
                self._unit(unit, ("sides", side.index, "units", i))
        for i, typed in enumerate(written.get("triggers", [])):
            self._trigger(typed, scenario.triggers[i], ("triggers", i))
        if self.hopes and not (self.report.problems or self.drill):
            self._check_hopes()

    def _goal(self, written: Written, goal: Goal, where: Where) -> None:
        report, own = self.report, self.scenario.sides[goal.side].goals
        if next(other for other in own if other.id == goal.id) is not goal:
            report.add((*where, "id"), _("This side has two goals called '{id}'. Give each its own 'id'.", id=goal.id))
        key = only_key(written, _GOALS, _OF_ANY_GOAL, where, report)
        if key in ("if", "each"):
            self.conditions.run(written[key], goal.condition, (*where, key), goal.side, goal.each)
            if self._comes_back_to_itself(goal):
                report.add((*where, key), _("The goal '{id}' depends on itself.", id=goal.id))
            wanted = replace(goal.condition, least=max(goal.condition.least, 1)) if goal.each else goal.condition
            self.hopes.append((wanted, (*where, key), _("The goal '{id}' can never score.", id=goal.id)))

    def _comes_back_to_itself(self, goal: Goal) -> bool:
        asked = {
            (each.side, each.id): [(part.side, part.word) for part in each.condition.walk() if part.kind == "done"]
            for each in self.scenario.goals
        }
        try:
            TopologicalSorter(asked).prepare()
        except CycleError as cycle:
            return bool((goal.side, goal.id) == min(cycle.args[1]))
        return False

    def _trigger(self, written: Written, trigger: Trigger, where: Where) -> None:
        report = self.report
        if trigger.condition is not None:
            self.conditions.run(written["if"], trigger.condition, (*where, "if"), -1)
            self.hopes.append((trigger.condition, (*where, "if"), _("This trigger can never fire.")))
            if trigger.condition.asks("at_end"):
                report.add(
                    (*where, "if"),
                    _("A trigger is never tried when the game is over, so it takes no 'at_end'."),
                    "never_at_end",
                )
        if "who" in written and trigger.when in TURN_MOMENTS:
            report.add((*where, "who"), _("'{key}' does not go with '{other}'.", key="who", other=trigger.when))
        elif "who" in written:
            self.names.things(written["who"], ("units",), (*where, "who"))
        if not (written.get("then") or "say" in written or report.doubtful(where)):
            report.add(where, _("A trigger needs 'then', or at least 'say'."), "no_effect")
        for i, effect in enumerate(trigger.effects):
            self._effect(written["then"][i], effect, (*where, "then", i))

    def _effect(self, written: Written, effect: Effect, where: Where) -> None:
        report, names = self.report, self.names
        kind = only_key(written, EFFECTS, (), where, report)
        if kind == "score" and needs(written, "for", kind, where, report):
            names.side(written["for"], (*where, "for"))
        if kind is None or kind in ("score", "weather", "end", "tally"):
            return
        things = names.things(written[kind], AFFECTED.get(kind, ("units",)), (*where, kind))
        if kind == "give":
            needs(written, "to", kind, where, report)
        for key in [key for key in ("by", "to") if key in written]:
            names.things(written[key], ("units",), (*where, key))
        if "through" in written:
            names.one_place(written["through"], (*where, "through"))
        if kind == "arrive" and things and not any(self.scenario.units[index].reserve for index in things.units):
            if not report.doubtful(("sides",)):
                cause = _(
                    "'{name}' can't arrive: it is not in reserve. Give it 'reserve: called'.", name=things.names[0]
                )
                report.add((*where, kind), cause, "not_in_reserve")

    def _unit(self, written: Written, where: Where) -> None:
        scenario, report = self.scenario, self.report
        spec = next(spec for spec in scenario.units if spec.id == written["id"])
        effects = [effect for trigger in scenario.triggers for effect in trigger.effects if effect.kind == "arrive"]
        if spec.reserve and spec.reserve.called and not any(spec.index in effect.of.units for effect in effects):
            if not report.problems:
                report.warn((*where, "reserve"), _("No trigger calls '{id}', so it can never arrive.", id=spec.id))
        for key in [key for key in ("side_plot", "talents") if written.get(key) and not spec.profile.officer]:
            if not report.doubtful(where, "profile", "traits"):
                report.add(
                    (*where, key),
                    _("Only an officer takes '{key}', and '{id}' is not one.", key=key, id=spec.id),
                    "no_officer",
                )
        if has_too_many(written.get("talents", [])):
            report.warn((*where, "talents"), _("An officer may have one chosen talent and one rolled (rule 13.2)."))
        for plot in [plot for plot in scenario.plots if plot.officer == spec.index and not report.problems]:
            ways = [] if plot.name == RANDOM else ways_to_deal(scenario, spec.index, plot.name)
            if plot.about and not any(way.about for way in ways):
                report.add(
                    (*where, "side_plot"), _("'{key}' does not go with '{other}'.", key="about", other=plot.name)
                )
            elif plot.about:
                report.known((*where, "side_plot", "about"), plot.about, [way.about for way in ways])
            elif not ways and plot.name != RANDOM:
                cause = _(
                    "This battle lacks what the side plot '{plot}' needs, so another is dealt (rule 13.1).",
                    plot=plot.name,
                )
                report.warn((*where, "side_plot"), cause)

    def _check_hopes(self) -> None:
        """Players change the number of turns at will, so what fails only for want of them is a warning."""
        last = _last_turn(self.scenario)
        outlook, given_time = (_outlook(replace(self.scenario, turns=turns)) for turns in (last, NO_LIMIT))
        for condition, where, cause in self.hopes:
            if outlook.may_be(condition, True):
                continue
            if given_time.may_be(condition, True):
                self.report.warn(where, cause + " " + _("The last turn is {count}.", count=last))
            elif condition.asks("alight", "destroyed") and not any(
                spec.profile.torches for spec in self.scenario.units
            ):
                self.report.add(where, cause + " " + _("Nobody has torches."), "no_torches")
            else:
                self.report.add(where, cause)
