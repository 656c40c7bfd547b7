"""The stories of quick battles: the country and the arms that suit each, and who starts in reserve."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from powderhorn.generator import goals
from powderhorn.generator.land import Land
from powderhorn.generator.terms import Army, BattleTerms, far_edge, far_half, objectives, round_the_homes
from powderhorn.geometry.plane import Bounds


@dataclass(frozen=True)
class Story:
    landscapes: tuple[str, ...]
    terms: Callable[[Land, Army, Army], BattleTerms]  # from the table, the attacker and the defender
    zone: Callable[[Land], Bounds]  # the defender's
    away: float = 0  # the share of the defender's points in reserve: at full strength he nearly always wins
    least: int = 0  # inches of table each way
    cannon: tuple[str, ...] = ()  # who may have one: the attacker, the defender or both
    riders: tuple[str, ...] = ()
    swivels: bool = False  # on a stockade, if the fight will come to it
    shores: tuple[str, ...] = ("lake", "river")  # what the attacker may come by
    torches: bool = False  # the attacker pays for them
    civilians: bool = False  # the defender has some
    least_points: int = 0


# The stories that are told by objectives. Each is named for the attacker's, and this is the defender's.
USUAL_DEFENCE = {
    "raid": "defence",
    "pillage": "protection",
    "breakthrough": "deny",
    "scouting": "deny",
    "engagement": "engagement",
}
BOTH, DEFENDER = ("attacker", "defender"), ("defender",)
_WILDS = ("forest", "crossing", "heights", "meadows")
# In a breakthrough, riders or a river would take the attacker off the far edge before a shot was fired.
STORIES = {
    "raid": Story(
        ("farm", "hamlet", "post", "post", "crossing"),
        partial(objectives, "raid", "defence"),
        round_the_homes,
        away=0.5,
        cannon=BOTH,
        riders=BOTH,
        swivels=True,
        torches=True,
    ),
    "pillage": Story(
        ("farm", "hamlet"),
        partial(objectives, "pillage", "protection"),
        round_the_homes,
        0.3,
        riders=BOTH,
        civilians=True,
    ),
    "breakthrough": Story(
        _WILDS,
        partial(objectives, "breakthrough", "deny"),
        far_half,
        0.6,
        cannon=DEFENDER,
        riders=DEFENDER,
        shores=("lake",),
    ),
    "scouting": Story(
        ("forest", "heights", "post", "crossing", "meadows"),
        partial(objectives, "scouting", "deny"),
        far_half,
        away=0.5,
        least=48,
        cannon=DEFENDER,
        riders=BOTH,
        shores=("lake",),
    ),
    "engagement": Story(
        ("forest", "heights", "farm", "crossing", "meadows"),
        partial(objectives, "engagement", "engagement"),
        far_edge,
        cannon=BOTH,
        riders=BOTH,
    ),
    "loot": Story(("farm", "hamlet"), goals.loot, round_the_homes, 0.45, riders=DEFENDER),
    "convoy": Story(_WILDS, goals.convoy, far_half, 0.6, riders=BOTH, shores=()),
    "relief": Story(("farm", "hamlet"), goals.relief, round_the_homes, 0.5, least_points=200),
    "ground": Story(("forest", "heights", "meadows"), goals.ground, far_edge, 0.1, cannon=BOTH, riders=BOTH, shores=()),
}
