"""Each side rolls its own objective, by the troop type of most of its figures. The table is our own ruling."""

from collections.abc import Sequence
from functools import partial

from powderhorn.generator.chance import Chance
from powderhorn.generator.chosen_objectives import ANY, ATTACKS, clash
from powderhorn.generator.stories import STORIES, Story
from powderhorn.generator.terms import far_edge, objectives, round_the_homes

OBJECTIVE_ROLL = {
    "regular": ("engagement", "engagement", "breakthrough", "raid", "defence", "defence"),
    "provincial": ("engagement", "scouting", "raid", "protection", "defence", "defence"),
    "irregular": ("engagement", "scouting", "scouting", "breakthrough", "raid", "pillage"),
    "warrior": ("engagement", "scouting", "raid", "raid", "pillage", "protection"),
}


def roll_objectives(
    chance: Chance, troop_types: list[str], chosen: Sequence[str] = (ANY, ANY)
) -> tuple[list[str], int]:
    """Each side's, unless it is chosen, and which side counts as the attacker. If the two clash, they roll again."""
    while True:
        kinds = [
            chance.pick(OBJECTIVE_ROLL[troop_type]) if kind == ANY else kind
            for troop_type, kind in zip(troop_types, chosen, strict=True)
        ]
        if clash(kinds) is None:
            return kinds, _attacker(chance, kinds)


def _attacker(chance: Chance, kinds: list[str]) -> int:
    if "deny" in kinds:
        return 1 - kinds.index("deny")
    attackers = [side if ATTACKS[kind] else 1 - side for side, kind in enumerate(kinds) if kind in ATTACKS]
    return attackers[0] if attackers else chance.whole(0, 1)


def rolled_story(attack: str, defend: str) -> Story:
    roles = {"attacker": attack, "defender": defend}
    at_home = attack in ATTACKS or defend in ATTACKS
    return Story(
        STORIES["pillage" if at_home else "engagement"].landscapes,
        partial(objectives, attack, defend),
        round_the_homes if at_home else far_edge,
        away=STORIES[attack].away if defend in ATTACKS else 0,
        least=STORIES["scouting"].least if "scouting" in roles.values() else 0,
        cannon=tuple(role for role, kind in roles.items() if kind in ("engagement", "raid", "defence")),
        riders=tuple(role for role, kind in roles.items() if kind != "breakthrough"),
        shores=STORIES[attack].shores,
        torches=attack == "raid",
        civilians=attack == "pillage" or defend == "protection",
    )
