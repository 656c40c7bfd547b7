"""Each side rolls its own objective, by the troop type of most of its figures. The table is our own ruling."""

from functools import partial

from powderhorn.generator.chance import Chance
from powderhorn.generator.stories import STORIES, Story
from powderhorn.generator.terms import far_edge, objectives, round_the_homes

OBJECTIVE_ROLL = {
    "regular": ("engagement", "engagement", "breakthrough", "raid", "defence", "defence"),
    "provincial": ("engagement", "scouting", "raid", "protection", "defence", "defence"),
    "irregular": ("engagement", "scouting", "scouting", "breakthrough", "raid", "pillage"),
    "warrior": ("engagement", "scouting", "raid", "raid", "pillage", "protection"),
}
# A table has one settlement. Whether each objective that is about it makes a side its attacker, or its defender.
_ATTACKS = {"raid": True, "pillage": True, "defence": False, "protection": False}


def roll_objectives(chance: Chance, troop_types: list[str]) -> tuple[list[str], int]:
    """Each side's, and which side counts as the attacker. If both would attack or defend the homes, both roll again."""
    while True:
        kinds = [chance.pick(OBJECTIVE_ROLL[troop_type]) for troop_type in troop_types]
        attackers = [side if _ATTACKS[kind] else 1 - side for side, kind in enumerate(kinds) if kind in _ATTACKS]
        if len(set(attackers)) < 2:
            return kinds, attackers[0] if attackers else chance.whole(0, 1)


def rolled_story(attack: str, defend: str) -> Story:
    roles = {"attacker": attack, "defender": defend}
    at_home = attack in _ATTACKS or defend in _ATTACKS
    return Story(
        STORIES["pillage" if at_home else "engagement"].landscapes,
        partial(objectives, attack, defend),
        round_the_homes if at_home else far_edge,
        away=STORIES[attack].away if defend in _ATTACKS else 0,
        least=STORIES["scouting"].least if "scouting" in roles.values() else 0,
        cannon=tuple(role for role, kind in roles.items() if kind in ("engagement", "raid", "defence")),
        riders=tuple(role for role, kind in roles.items() if kind != "breakthrough"),
        shores=STORIES[attack].shores,
        torches=attack == "raid",
        civilians=attack == "pillage" or defend == "protection",
    )
