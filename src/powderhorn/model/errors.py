"""Malformed and illegal are different errors."""

from typing import Literal

Why = Literal[
    # the turn
    "game_over",
    "not_deploying",
    "still_deploying",
    "no_card",
    "card_not_in_deck",
    "no_event_card",
    "other_side",
    "not_yours",
    "not_activated",
    "no_actions",
    "fleeing",
    "not_on_table",
    "in_reserve",
    "must_enter",
    "two_jobs",
    "figure_lost",
    "nobody_free",
    "too_many",
    "one_charge",
    "already_placed",
    "outside_zone",
    "enemy_building",
    "dummy",
    "not_hidden",
    "choice_due",
    "no_choice",
    "enemy_stands",
    # moving
    "wrong_count",
    "too_far",
    "no_way",
    "off_table",
    "overlap",
    "across_wall",
    "on_obstacle",
    "ruins",
    "impassable",
    "no_level",
    "rider_indoors",
    "near_enemy",
    "cohesion",
    "line_untrained",
    "line_too_few",
    "line_shape",
    "line_ground",
    "no_exit",
    "edge_too_far",
    "no_door",
    "gateway_taken",
    # objects
    "not_portable",
    "not_hauled",
    "object_far",
    "object_gone",
    "few_bearers",
    "carrying",
    "not_bearer",
    "partner_stays",
    "only_moves",
    "object_no_exit",
    "object_barred",
    # boats
    "not_aboard",
    "cannot_board",
    "boat_full",
    "few_rowers",
    "aground",
    "rows_past_enemy",
    # shooting
    "friendly",
    "no_weapon",
    "not_carried",
    "unarmed",
    "unloaded",
    "used_up",
    "loaded",
    "no_sight",
    "not_spotted",
    "out_of_range",
    "outside_arc",
    "officer_screened",
    "opening_full",
    "small_arms",
    "needs_unit",
    "no_grenade",
    "not_primed",
    "already_primed",
    # melee
    "civilians",
    "charge_unseen",
    "charge_upstairs",
    "charge_short",
    "charge_slowed",
    "charge_barred",
    "charge_held",
    "charge_no_room",
    "charge_floors",
    "charge_stairs_far",
    # fire
    "no_torches",
    "torch_too_far",
    "out_of_reach",
    "already_alight",
    "destroyed",
    # guns
    "not_at_gun",
    "not_crew",
    "few_gunners",
    "spiked",
    "gun_unloaded",
    "gun_loaded",
    "gun_busy",
    "limbered",
    "unlimbered",
    "gun_fixed",
    "no_canister",
]


class Refusal(Exception):
    """A well-formed order that a rule forbids. `powderhorn.explain` words it."""

    def __init__(self, rule: str, why: Why, **facts: str | float) -> None:
        super().__init__()
        self.rule = rule
        self.why = why
        self.facts = facts

    def __str__(self) -> str:
        facts = ", ".join([f"{key}={value}" for key, value in self.facts.items()])
        return f"refused by rule {self.rule}: {self.why.replace('_', ' ')}" + (f" ({facts})" if facts else "")


class InputError(Exception):
    """An order or a question names something that does not exist."""

    def __init__(self, kind: str, name: str, known: list[str]) -> None:
        super().__init__()
        self.kind = kind
        self.name = name
        self.known = known

    def __str__(self) -> str:
        return f"there is no {self.kind} '{self.name}'" + (f"; known: {', '.join(self.known)}" if self.known else "")
