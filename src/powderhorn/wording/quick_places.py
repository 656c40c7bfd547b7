"""The places of quick battles, and their buildings. A scenario holds each text in every language."""

from collections.abc import Callable

from powderhorn.wording.language import N_, _, languages, speaking

Texts = dict[str, str]

_BUILDINGS = {
    "farmhouse": N_("Farmhouse"),
    "house": N_("Dwelling"),
    "cabin": N_("Log cabin"),
    "barn": N_("Barn"),
    "shed": N_("Shed"),
    "tavern": N_("Tavern"),
    "smithy": N_("Smithy"),
    "chapel": N_("Chapel"),
    "mill": N_("Mill"),
    "blockhouse": N_("Blockhouse"),
    "storehouse": N_("Storehouse"),
    "longhouse": N_("Longhouse"),
    "council_house": N_("Council house"),
    "granary": N_("Corn store"),
}
_NAMES = {
    "farm": [
        N_("Cobb's Farm"),
        N_("The Widow's Acres"),
        N_("Cherry Hollow"),
        N_("Long Meadow"),
        N_("Stony Farm"),
    ],
    "hamlet": [
        N_("Four Corners"),
        N_("New Providence"),
        N_("Sainte-Anne"),
        N_("Maple Flats"),
        N_("Belle Prairie"),
    ],
    "forest": [
        N_("The Great Carry"),
        N_("Hemlock Trail"),
        N_("The Shades"),
        N_("Wolf Run"),
        N_("The Salt Lick"),
    ],
    "crossing": [
        N_("Otter Creek"),
        N_("Black River"),
        N_("Heron Crossing"),
        N_("The Narrows"),
        N_("Beaver Run"),
    ],
    "post": [
        N_("Fort Prospect"),
        N_("Post Number Six"),
        N_("Portage Fort"),
        N_("Pine Stockade"),
    ],
    "heights": [
        N_("Rattlesnake Hill"),
        N_("Laurel Ridge"),
        N_("Eagle Rocks"),
        N_("Windy Gap"),
        N_("The Bald Hills"),
    ],
}
_FORD = N_("Shallows")
_TOWNS = [N_("The Upper Town"), N_("Three Springs"), N_("Tall Elms"), N_("The Old Fields")]
_SETTINGS = {
    "farm": N_(
        "A lone farm at the edge of the forest. A lane leads from the road to its door, and its fields lie all round."
    ),
    "hamlet": N_("A few roofs where the roads meet, with plots behind them and the forest beyond."),
    "forest": N_("Deep forest. One narrow trail runs through it, and only in the clearings can anyone see far."),
    "crossing": N_("The road comes down to the water here, and there is no better place to cross for many miles."),
    "post": N_("A stockade in a wide clearing guards the road. It has two gates, and loopholes on every side."),
    "heights": N_("Broken country of hills, boulders and wet hollows. Whoever holds the tops sees the rest."),
}
_TOWN = N_("Longhouses stand among fields of corn, on land that their people have planted for generations.")


def in_every_language(text: Callable[[], str]) -> Texts:
    texts = {}
    for code in languages():
        with speaking(code):
            texts[code] = text()
    return texts


def building_name(kind: str, number: int) -> Texts:
    return in_every_language(lambda: _(_BUILDINGS[kind]) + (f" {number}" if number > 1 else ""))


def ford_name() -> Texts:
    return in_every_language(lambda: _(_FORD))


def names_of(landscape: str, native: bool) -> list[str]:
    """Not yet translated."""
    return _TOWNS if native and landscape in ("farm", "hamlet", "post") else _NAMES[landscape]


def setting(landscape: str, native: bool) -> Texts:
    return in_every_language(lambda: _(_TOWN if native and landscape in ("farm", "hamlet") else _SETTINGS[landscape]))
