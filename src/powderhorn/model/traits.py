"""1.3: the traits. The rules name none of them: they ask what a profile can do, and which bonuses it has.

A new trait is an entry here and its words in `wording/traits.py`. Only a new kind of ability needs a line in a rule.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Literal

from powderhorn.model.rulebook import Rulebook

Ability = Literal[
    "answer_forward",  # 2.2
    "start_hidden",  # 4.6
    "cross_rough_ground",  # 5.1
    "ride",  # 5.1, 5.3
    "form_line",  # 5.5
    "reroll_ones_to_hit",  # 6.2
    "treat_light_cover_as_dense",  # 6.2
    "lead",  # 6.3, 11.3
    "lead_from_afar",  # 13.2, as are the rest
    "act_again_on_forward",
    "double_forward",
]
Modified = Literal[
    "to_hit",
    "to_be_hit",
    "to_attack",
    "to_attack_first",
    "to_save",
    "to_be_spotted",
    "reaction",
    "reaction_in_cover",
    "friends_reaction",
]


@dataclass(frozen=True)
class Bonus:
    """A modifier to one kind of need. It is listed under its trait's name."""

    to: Modified
    by: Callable[[Rulebook], int]
    rule: str


@dataclass(frozen=True)
class Trait:
    abilities: tuple[Ability, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    shows: bool = False  # a hidden marker can't help showing it (4.6)
    move: float = 0.0  # inches added


TRAITS: Final = {
    "cavalry": Trait(("ride",), shows=True),
    "elite": Trait(("answer_forward",)),
    "firing_line": Trait(("form_line",)),
    "officer": Trait(("lead", "answer_forward")),
    "scouts": Trait(("cross_rough_ground", "start_hidden"), shows=True),
    "sharpshooters": Trait(("reroll_ones_to_hit",)),
    "woodcraft": Trait(
        ("treat_light_cover_as_dense",), (Bonus("reaction_in_cover", lambda book: book.reaction.woodcraft, "11.3"),)
    ),
}


def _bonus(to: Modified, value: int) -> Trait:
    return Trait(bonuses=(Bonus(to, lambda book: value, "13.2"),))


# 13.2: traits that only an officer has, and that he pays for or rolls.
TALENTS: Final = {
    "agile": Trait(move=2.0),
    "backstabber": _bonus("to_attack_first", 2),
    "brave": _bonus("reaction", 2),
    "charismatic": _bonus("friends_reaction", 1),
    "cold_blooded": Trait(("reroll_ones_to_hit",), (Bonus("reaction", lambda book: 1, "13.2"),)),
    "competent": Trait(("lead_from_afar",)),
    "dodge": _bonus("to_be_hit", -1),
    "energetic": Trait(("act_again_on_forward",), shows=True),
    "good_star": _bonus("to_save", 1),
    "guerilla": Trait(("cross_rough_ground", "treat_light_cover_as_dense"), shows=True),
    "sharpness": _bonus("to_hit", 1),
    "stealthy": _bonus("to_be_spotted", -2),
    "tactician": Trait(("double_forward",)),
    "warrior": _bonus("to_attack", 1),
}
TALENT_POINTS: Final = 5  # and as many again to choose it
EVERY_TRAIT: Final = TRAITS | TALENTS
