"""A refused charge names the real obstacle."""

import pytest
from core.tables import begin, scenario, unit

from powderhorn import Refusal, explain, orders

DOOR = {"kind": "door", "at": [24, 24], "width": 2}
HOUSE = {"id": "house", "rect": [18, 16, 8, 8], "levels": 3, "stairs": [19, 17], "openings": [DOOR]}
WINDOW = {"kind": "window", "at": [20, 24], "level": 1}
RIVER = {"kind": "water", "line": [[0, 22], [48, 22]], "width": 1.5}
WALL = {"kind": "wall", "line": [[0, 22], [48, 22]]}


def foe(*at, **more):
    return unit("foe", "militia", at, **more)


@pytest.mark.parametrize(
    ("own", "foes", "more", "words"),
    [
        ((20, 30), [foe(20, 20)], {}, "They are 9″ away"),
        ((20, 24), [foe(20, 20)], {"terrain": [WALL]}, "costs 4.9″ (penalties: 2″)"),
        ((20, 24), [foe(20, 20)], {"terrain": [RIVER]}, "no way to them"),
        ((20, 26), [foe(20, 23.4, level=1)], {"buildings": [{**HOUSE, "openings": [WINDOW]}]}, "Go inside first"),
        ((25, 23), [foe(24, 21, level=1)], {"buildings": [HOUSE]}, "The stairs are 8.49″ away"),
        ((20, 18), [foe(21, 20, level=2)], {"buildings": [HOUSE]}, "no way leads straight to it"),
        (
            (24.5, 24.6),
            [foe(25, 22), unit("guard", "militia", (23.2, 23.4))],
            {"buildings": [HOUSE]},
            "other enemies hold",
        ),
    ],
)
def test_it_says_why(own, foes, more, words):
    battle = scenario([unit("own", "regulars", own)], foes, **more)
    game = begin(battle, dealt=False)
    game.draw("red", "regular")
    with pytest.raises(Refusal) as refused:
        game.apply(orders.Action("own", [orders.Charge("foe")]))
    assert words in explain(refused.value, battle)
