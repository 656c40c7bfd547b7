"""Why an order was not taken, as a sentence that names its rule."""

from collections.abc import Callable
from functools import partial

from powderhorn.model.errors import InputError, Refusal, Why
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import N_, _, digits, inches
from powderhorn.wording.terms import name_of, suggestion, term

WHYS: dict[Why, str] = {
    "game_over": N_("The game is over."),
    "not_deploying": N_("Deployment is over."),
    "still_deploying": N_("Units are still being placed."),
    "no_card": N_("No card has been drawn."),
    "card_not_in_deck": N_("The deck holds no card “{card}” for {side}."),
    "no_event_card": N_("The deck holds no event card."),
    "other_side": N_("It is the other side's move: {side}."),
    "not_yours": N_("{unit}: that unit is not yours to command."),
    "not_activated": N_("{unit}: this card does not activate that unit."),
    "no_actions": N_("{unit}: its activation on this card is over."),
    "fleeing": N_("{unit}: a unit in flight takes no more actions this turn."),
    "not_on_table": N_("{unit}: no figure of it is to be seen on the table."),
    "in_reserve": N_("{unit}: still in reserve."),
    "must_enter": N_("{unit}: a reserve's first action is one move onto the table, by all its figures."),
    "two_jobs": N_("{figure} can do only one job in an action."),
    "figure_lost": N_("{figure} is no longer on the table."),
    "nobody_free": N_("{unit}: no figure is left for that job."),
    "too_many": N_("Too many figures for that job: the most is {count}."),
    "one_charge": N_("{unit}: a unit makes one charge in an action."),
    "already_placed": N_("{unit}: not waiting to be placed."),
    "outside_zone": N_("{unit}: every figure must stand in the deployment zone."),
    "enemy_building": N_("{unit}: nobody deploys in a building that the enemy holds."),
    "dummy": N_("{unit} is a dummy, and can only move or wait."),
    "not_hidden": N_("{unit}: not a hidden marker."),
    "wrong_count": N_("Each figure needs one destination. Figures: {count}; destinations: {given}."),
    "too_far": N_("{figure}: the way there costs {inches} (penalties: {penalties}), and the move is {limit}."),
    "no_way": N_("{figure}: there is no way there, past walls, water and the enemy."),
    "off_table": N_("{figure} would stand off the table."),
    "overlap": N_("{figure} would overlap another base."),
    "across_wall": N_("{figure} would stand across a wall."),
    "on_obstacle": N_("{figure} would stand on top of an obstacle. Stop short of it, or cross it."),
    "gateway_taken": N_("{figure} can't shut the gate while the gateway is not clear."),
    "rows_past_enemy": N_("{subject} would pass too near the enemy."),
    "out_of_reach": N_("{figure} can't get at {subject}: a palisade is in the way."),
    "ruins": N_("{figure}: ruins can't be entered."),
    "impassable": N_("{figure} can't stand on impassable ground or in deep water."),
    "no_level": N_("{figure}: there is no such floor at that point."),
    "rider_indoors": N_("{figure}: riders and guns don't enter buildings."),
    "near_enemy": N_("{figure} would come too near the enemy. Only a charge may do that."),
    "cohesion": N_("{unit}: the move would split the unit. Each figure must stay within {inches} of the next."),
    "line_untrained": N_("{unit}: not trained to form a firing line."),
    "line_too_few": N_("{unit}: too few figures for a firing line. The least is {count}."),
    "line_shape": N_("{unit}: a firing line stands base to base in one or two straight ranks."),
    "line_ground": N_("{unit}: a firing line must keep to open ground, out of doors."),
    "no_exit": N_("{unit}: no goal lets it leave the table."),
    "choice_due": N_("First a place must be chosen: {subject}."),
    "no_choice": N_("{subject}: that is not to be chosen now."),
    "enemy_stands": N_("Only a side whose enemy is beaten may call it a day."),
    "not_portable": N_("{subject}: that can't be carried."),
    "not_hauled": N_("{subject}: that can't be hauled."),
    "object_far": N_("{unit}: no figure is within {limit} of {subject}, with nothing between."),
    "object_gone": N_("{subject}: none is left lying on the table."),
    "few_bearers": N_("{subject}: too few figures beside it have their hands free. It takes {count}."),
    "carrying": N_("{figure} is carrying a load, and bearers don't shoot."),
    "not_bearer": N_("{figure} is carrying nothing."),
    "partner_stays": N_("{figure} can't leave without the other bearer of his load."),
    "only_moves": N_("{unit}: while it hauls an object, it can only move."),
    "object_no_exit": N_("{subject}: no edge that it may leave by is within one haul."),
    "object_barred": N_("{subject}: there is no way there for it. It crosses no obstacle and no very difficult going."),
    "edge_too_far": N_("{figure} can't reach the {edge} edge in one move."),
    "no_door": N_("{figure} is not at a door that could be moved that way."),
    "not_aboard": N_("{figure} is not aboard {subject}."),
    "cannot_board": N_("{figure} can't get aboard {subject} in one move."),
    "boat_full": N_("{subject}: no seat is free."),
    "few_rowers": N_("{subject}: too few rowers. The least is {count}."),
    "aground": N_("{subject}: no clear water leads straight there."),
    "friendly": N_("{target}: that unit is on the same side."),
    "no_weapon": N_("{unit}: no such weapon to shoot or throw."),
    "unloaded": N_("{figure} must reload first."),
    "not_carried": N_("{figure} does not carry this weapon: {weapon}."),
    "unarmed": N_("{figure} has no weapon for this."),
    "used_up": N_("{figure} has already used this weapon this turn: {weapon}."),
    "loaded": N_("{figure} has nothing to reload."),
    "no_sight": N_("{target}: out of sight."),
    "not_spotted": N_("{target}: not spotted. In that cover they are noticed within {limit}, and are {inches} away."),
    "out_of_range": N_("{target}: out of range. The distance is {inches}, and the {weapon} carries {limit}."),
    "outside_arc": N_("{target}: more than {degrees}° from the front."),
    "officer_screened": N_("{target}: an officer beside his troops is a target only if he is the nearer."),
    "opening_full": N_("{figure} has no room to fire: the opening is full."),
    "small_arms": N_("{subject}: only an artillery piece's round shot can harm it."),
    "needs_unit": N_("Only a grenade is aimed at one figure. Name the whole unit: {target}."),
    "no_grenade": N_("{figure} has no grenade."),
    "not_primed": N_("{figure} has no primed grenade."),
    "already_primed": N_("{figure} already holds a primed grenade."),
    "civilians": N_("{unit}: civilians never charge."),
    "charge_unseen": N_("{target}: not spotted, and so can't be charged."),
    "charge_upstairs": N_("{target}: they are upstairs. Go inside first, and charge from the floor below."),
    "charge_short": N_("{target}: nobody can reach them. They are {inches} away; the move is {limit}, less penalties."),
    "charge_slowed": N_(
        "{target}: the best way to them costs {inches} (penalties: {penalties}), and the move is {limit}."
    ),
    "charge_barred": N_("{target}: there is no way to them, past walls, water and other figures."),
    "charge_held": N_("{target}: other enemies hold the way to them. Charge those first."),
    "charge_no_room": N_("{target}: there is no room to stand in contact with them."),
    "charge_floors": N_("{target}: they are on another floor, and no way leads straight to it from this one."),
    "charge_stairs_far": N_(
        "{target}: they are on another floor. The stairs are {inches} away, and the move is {limit}."
    ),
    "no_torches": N_("{unit}: no torches."),
    "torch_too_far": N_("{figure} is {inches} from {subject}, and must be within {limit}."),
    "already_alight": N_("{subject}: already alight, and figures can add no more."),
    "destroyed": N_("{subject}: already destroyed."),
    "not_at_gun": N_("{figure} is not in contact with {subject}."),
    "not_crew": N_("{subject}: only its own gunners can work it."),
    "few_gunners": N_("{subject}: too few gunners in contact. The least is {count}."),
    "spiked": N_("{subject}: spiked, and useless for the rest of the game."),
    "gun_unloaded": N_("{subject}: must be reloaded first."),
    "gun_loaded": N_("{subject}: already loaded."),
    "gun_busy": N_("{subject}: can be given only one such job in an action."),
    "limbered": N_("{subject}: limbered."),
    "unlimbered": N_("{subject}: already unlimbered."),
    "gun_fixed": N_("{subject}: never moves, except as part of a boat."),
    "no_canister": N_("{subject}: has no canister."),
}

_UNKNOWN_THING = N_("'{name}' is not known here.")
_UNKNOWN = {
    "side": N_("There is no side '{name}'."),
    "unit": N_("There is no unit '{name}'."),
    "goal": N_("There is no goal '{name}'."),
    "figure": N_("There is no figure '{name}'."),
    "building": N_("There is no building '{name}'."),
    "section": N_("There is no section '{name}'."),
    "gun": N_("There is no gun '{name}'."),
    "boat": N_("There is no boat '{name}'."),
    "weapon": N_("There is no weapon '{name}'."),
    "target": N_("There is no unit, building or boat '{name}'."),
    "card": N_("There is no card '{name}'."),
    "level": N_("There is no level {name}."),
    "bot": N_("There is no bot '{name}'."),
    "number": N_("'{name}' is not a finite number."),
    "count": N_("That number can't be {name}."),
    "due": N_("That step is not due now: {name}."),
    "die": N_("There are more dice than this step rolls."),
}


def cause_of(refusal: Refusal, scenario: Scenario) -> str:
    """The sentence without its rule."""
    return cause_naming(refusal, partial(name_of, scenario))


def cause_naming(refusal: Refusal, name: Callable[[str], str]) -> str:
    """For a refusal whose units and things are not a scenario's."""
    facts: dict[str, str] = {}
    for key, value in refusal.facts.items():
        if isinstance(value, str):
            facts[key] = term(key, value) if key in ("weapon", "edge", "card") else name(value)
        else:
            facts[key] = inches(value) if key in ("inches", "limit", "penalties") else digits(value)
    return _(WHYS[refusal.why], **facts)


def unknown_text(error: InputError) -> str:
    sentence = _(_UNKNOWN.get(error.kind, _UNKNOWN_THING), name=error.name)
    return f"{sentence} {suggestion(error.name, error.known)}".strip()


def explain(error: Refusal | InputError, scenario: Scenario) -> str:
    """A refusal or an unknown name, in plain words."""
    if isinstance(error, InputError):
        return unknown_text(error)
    return _("{cause} (Rule {rule})", cause=cause_of(error, scenario), rule=error.rule)
