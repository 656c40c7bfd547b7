"""Conditions, places and names, in words."""

from powderhorn.model.goals.conditions import NO_LIMIT, Condition
from powderhorn.model.goals.names import ALL_SQUARES, SQUARES
from powderhorn.model.goals.things import NamedPlace, Things
from powderhorn.model.scenario import Scenario
from powderhorn.model.table import EDGES
from powderhorn.wording.language import N_, _, either, in_language, inches, listed
from powderhorn.wording.terms import name_of, term

# What each count says of those that it counts. Russian has each as a label, which needs no agreement.
STATES = {
    "alive": N_("surviving"),
    "lost": N_("lost"),
    "present": N_("in {place}"),
    "left": N_("off the table"),
    "alight": N_("set alight"),
    "destroyed": N_("destroyed outright"),
    "held": N_("held by {by}"),
    "visited": N_("visited by {by}"),
    "seen": N_("seen by the enemy"),
    "attacked": N_("shot at or charged"),
    "tally": N_("tallied"),
}
_BY = {"lost": N_("to {by}"), "left": N_("in the hands of {by}"), "attacked": N_("by {by}")}
_PARTS_OF_A_SIDE = {
    "civilians": N_("the civilians of {side}"),
    "officers": N_("the officers of {side}"),
    "troops": N_("the rank and file of {side}"),
}
_HOW = {"shot": N_("by shooting"), "melee": N_("in melee"), "rout": N_("by rout")}


def thing_name(scenario: Scenario, name: str) -> str:
    """Of any name that a condition may have."""
    owner, _dot, part = name.partition(".")
    own = [each.id for each in scenario.places] + [each.id for each in scenario.units] + list(scenario.groups)
    if name == ALL_SQUARES or (name == SQUARES and name not in own):
        return _("the table's {size} squares", size=inches(scenario.book.winning.scouting_square))
    if name in EDGES and name not in own and f"{name}.name" not in scenario.texts:
        return _("the {edge} edge", edge=term("edge", name))
    if part in _PARTS_OF_A_SIDE:
        return _(_PARTS_OF_A_SIDE[part], side=name_of(scenario, owner))
    return name_of(scenario, name)


def things_text(scenario: Scenario, things: Things) -> str:
    """A side's civilians go without saying beside the side itself."""
    names = [name for name in things.names if not name.endswith(".civilians") or name[:-10] not in things.names]
    return listed([thing_name(scenario, name) for name in names])


def place_text(scenario: Scenario, place: NamedPlace) -> str:
    if place.id:
        return thing_name(scenario, place.id)
    if place.edge:
        return thing_name(scenario, place.edge)
    if place.around.names:
        return _("{inches} of {what}", inches=inches(place.within), what=things_text(scenario, place.around))
    if place.point:
        return _("{inches} of the spot {point}", inches=inches(place.within), point=point_text(place.point))
    return _("the ground about {point}", point=point_text(place.middle))


def point_text(point: tuple[float, ...]) -> str:
    west, north = (inches(round(along, 1)) for along in point)
    return _("{west} from the west edge and {north} from the north", west=west, north=north)


def goal_label(scenario: Scenario, side: int, goal: str) -> str:
    """As the scenario names it, or else from its id."""
    named = scenario.texts.get(f"{scenario.sides[side].id}.{goal}.name")
    plain = goal.replace("_", " ").replace("-", " ")
    return in_language(named) if named else plain[:1].upper() + plain[1:]


def counted_text(scenario: Scenario, condition: Condition) -> tuple[str, str]:
    """Who is counted, and what must be so of them."""
    kind, by = condition.kind, things_text(scenario, condition.by)
    places = either([place_text(scenario, place) for place in condition.places])
    near = kind == "present" and all(not place.id and (place.around.names or place.point) for place in condition.places)
    parts = [_("within {place}", place=places) if near else _(STATES[kind], place=places, by=by)]
    if kind == "left" and places:
        parts.append(_("through {place}", place=places))
    if by and kind in _BY:
        parts.append(_(_BY[kind], by=by))
    notes = [either([_(_HOW[cause]) for cause in _HOW if cause in condition.causes])] * bool(condition.causes)
    notes += [_("each in melee counts {count}", count=condition.melee_counts)] * (condition.melee_counts > 1)
    notes += [_("not counting units in flight, or remnants")] * condition.formed
    notes += [_("once {condition}", condition=_clause(scenario, part)) for part in condition.parts]
    who = goal_label(scenario, 0, condition.word) if kind == "tally" else things_text(scenario, condition.of)
    return who, " ".join(parts) + (f" ({'; '.join(notes)})" if notes else "")


def _count_text(scenario: Scenario, condition: Condition, least: int, most: int) -> str:
    who, state = counted_text(scenario, condition)
    if condition.total == 1:
        return _(N_("{who}: {state}") if least else N_("{who}: not {state}"), who=who, state=state)
    if most == 0:
        text = N_("{who}: none {state}")
    elif least >= condition.total:
        text = N_("{who}: all {least} {state}")
    elif most >= condition.total:
        text = N_("{who}: at least {least} {state}")
    else:
        text = N_("{who}: from {least} to {most} {state}") if least else N_("{who}: at most {most} {state}")
    return _(text, who=who, state=state, least=least, most=most)


def _clause(scenario: Scenario, condition: Condition, inner: bool = False) -> str:
    kind, parts = condition.kind, condition.parts
    if condition.is_count:
        return _count_text(scenario, condition, condition.least, condition.most)
    if kind in ("all", "any"):
        joint = _("; and ") if kind == "all" else _("; or ")
        text = joint.join([_clause(scenario, part, len(parts) > 1) for part in parts])
        return f"({text})" if inner and len(parts) > 1 else text
    if kind == "not":
        return _denial(scenario, parts[0])
    if kind == "ever":
        return _("at some time, {condition}", condition=_clause(scenario, parts[0], True))
    if kind == "at_end":
        return _("at the end, {condition}", condition=_clause(scenario, parts[0], inner))
    if kind == "turn":
        return _("it is turn {turn} or later", turn=condition.number)
    if kind == "weather":
        return _("the weather is: {weather}", weather=term("weather", condition.word))
    if kind == "roll":
        needs = [_("{need}+ from turn {turn}", need=n, turn=turn) if turn else f"{n}+" for turn, n in condition.needs]
        return _("a roll of {needs}", needs=listed(needs))
    if kind == "done":
        return _("“{goal}” is achieved", goal=goal_label(scenario, condition.side, condition.word))
    side = name_of(scenario, condition.word)
    return (
        _("anything is scored by {side}", side=side)
        if kind == "scored"
        else _("a side plot of {side} succeeds", side=side)
    )


def _denial(scenario: Scenario, condition: Condition) -> str:
    if condition.is_count and condition.least and condition.most == NO_LIMIT:
        return _count_text(scenario, condition, 0, condition.least - 1)
    if condition.kind == "ever":
        return _("at no time, {condition}", condition=_clause(scenario, condition.parts[0], True))
    if condition.kind == "turn":
        return _("it is before turn {turn}", turn=condition.number)
    if condition.kind == "scored":
        return _("nothing is scored by {side}", side=name_of(scenario, condition.word))
    if condition.kind == "plot_met":
        return _("no side plot of {side} succeeds", side=name_of(scenario, condition.word))
    return _("it is not so that {condition}", condition=_clause(scenario, condition, True))


def condition_text(scenario: Scenario, condition: Condition) -> str:
    """As a sentence."""
    text = _clause(scenario, condition)
    return text[:1].upper() + text[1:] + "."
