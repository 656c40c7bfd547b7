"""A suggestion offers only what was meant: a slip's word, or another name of the same thing."""

import re

import pytest

from powderhorn.api import FileError, load_scenario
from powderhorn.wording.terms import suggestion

PLACES = {
    "top key": lambda word: ({word: 1}, {}, {}),
    "side key": lambda word: ({}, {word: 1}, {}),
    "unit key": lambda word: ({}, {}, {word: 1}),
    "profile": lambda word: ({}, {}, {"profile": word}),
    "weapon": lambda word: ({}, {}, {"weapons": [word]}),
    "trait": lambda word: ({}, {}, {"traits": [word]}),
    "objective": lambda word: ({}, {"objective": word}, {}),
    "weather": lambda word: ({"weather": word}, {}, {}),
    "terrain": lambda word: ({"terrain": [{"kind": word, "area": [[1, 1], [5, 1], [5, 5]]}]}, {}, {}),
}
OTHER_MEANINGS = {
    "top key": "author, notes, date, season, scale, twists, gems, stakes, bonus, time, год",
    "side key": "leader, morale, colour, allies, player, tactics, deplete, wedge, unity",
    "unit key": "sub_plot, deplore, morale, rank, hatred, fear, mode, rout, leader, wounds, reverse, attach_to",
    "profile": "irregulars, colonials, grenades, sailors, pirates, surgeon, drummer, "
    "sergeant, strangers, rebels, military, priest, сержант",
    "weapon": "bayonet, sword, knife, club, pike, mallet, basket, blunderbuss, crossbow, mortar, штык, лом",
    "trait": "veteran, brave, raw, stealthy, savage, calvinist, shooters, witchcraft, fire_team",
    "objective": "village, shooting, spotting, protector, escort, ambush, rescue, delay, "
    "road, siege, defeat, patrol, projectile, засада",
    "weather": "snow, storm, wind, light, frost, ruin, dust, hot, cloudy, снег",
    "terrain": "ridge, well, mill, hall, ford, fort, tower, march, docks, hedge, camp, craters, ruins, tent, брод",
}
SLIPS = {
    "top key": "tabel table, wether weather, terain terrain, house_rule house_rules, scenery terrain, погода weather",
    "side key": "objetive objective, unit units, egde edge, deployment deploy, mission objective",
    "unit key": "figrues figures, wepons weapons, trait traits, models figures, movement move, оружие weapons",
    "profile": "rangres rangers, regulers regulars, milita militia, sachen chief, grenadeers grenadiers, "
    "lightinfantry light_infantry, гренодеры гренадеры",
    "weapon": "muskit musket, rifel rifle, tomahwk thrown, pistoll pistol, мушкт мушкет",
    "trait": "scuots scouts, sharpshoters sharpshooters, cavalery cavalry",
    "objective": "slaugter pillage, engagment engagement, riad raid, breaktrough breakthrough",
    "weather": "rian rain, nigth night, fof fog",
    "terrain": "wods woods, brige bridge, pallisade palisade, steram stream",
}


def cases(table):
    return [(place, *case.split()) for place, words in table.items() for case in words.split(", ")]


def complaint(place, word):
    top, side, unit = PLACES[place](word)
    units = [{"id": "a", "profile": "militia", "figures": 4, **unit}]
    sides = [{"id": "red", "units": units, **side}, {"id": "blue", "units": [{"id": "b", "profile": "officer"}]}]
    with pytest.raises(FileError) as caught:
        load_scenario({"sides": sides, **top})
    return next(problem.cause for problem in caught.value.problems if f"'{word}'" in problem.cause)


@pytest.mark.parametrize(("place", "word"), cases(OTHER_MEANINGS))
def test_a_word_of_another_meaning_gets_the_choices(place, word):
    assert "Choose from: " in complaint(place, word)


@pytest.mark.parametrize(("place", "word", "meant"), cases(SLIPS))
def test_a_slip_or_another_name_gets_the_word_that_was_meant(place, word, meant):
    assert f"Did you mean '{meant}'?" in complaint(place, word)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(typed, None) for typed in ("band-c", "east-gate", "south-barn", "line-2", "rangers", "hill", "mill-b")],
        *[("bnad-a", "band-a"), ("west gate", "west-gate"), ("north-bran", "north-barn"), ("line1", "line-1")],
    ],
)
def test_an_id_is_not_taken_for_its_neighbour(typed, meant):
    known = ["band-a", "west-gate", "north-barn", "line-1", "rangers-a", "rangers-b", "mill"]
    assert re.findall("Did you mean '(.*)'", suggestion(typed, known)) == ([meant] if meant else [])
