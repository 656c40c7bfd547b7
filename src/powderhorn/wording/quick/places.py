"""The places of quick battles, and what stands on their tables. A scenario holds each text in every language."""

from collections.abc import Callable

from powderhorn.wording.language import N_, _, languages, speaking

Texts = dict[str, str]

_PIECES = {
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
    "ford": N_("Shallows"),
    "lake": N_("Lake"),
    "river": N_("River"),
    "canoe": N_("Canoe"),
    "bateau": N_("Bateau"),
    "light_gun": N_("Field gun"),
    "heavy_gun": N_("Heavy cannon"),
    "bow_swivel": N_("Bow swivel"),
    "wall_swivel": N_("Wall swivel"),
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
    "meadows": [
        N_("The Great Meadows"),
        N_("The Drovers' Rest"),
        N_("Clover Plain"),
        N_("The Common"),
    ],
}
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
    "meadows": N_("Open grassland on both sides of the road, with a few fields and a little woodland."),
}
_SHORES = {
    "lake": N_("An arm of the lake reaches in on one side."),
    "river": N_("A broad river runs along one side."),
}
_TOWN = N_("Longhouses stand among fields of corn, on land that their people have planted for generations.")


def in_every_language(text: Callable[[], str]) -> Texts:
    texts = {}
    for code in languages():
        with speaking(code):
            texts[code] = text()
    return texts


def paragraph(sentences: list[str]) -> Texts:
    return in_every_language(lambda: " ".join(_(sentence) for sentence in sentences))


def piece_name(kind: str, number: int = 1) -> Texts:
    return in_every_language(lambda: _(_PIECES[kind]) + (f" {number}" if number > 1 else ""))


def names_of(landscape: str, native: bool) -> list[str]:
    """Not yet translated."""
    return _TOWNS if native and landscape in ("farm", "hamlet", "post") else _NAMES[landscape]


def setting(landscape: str, native: bool, shore: str | None) -> Texts:
    sentences = [_TOWN if native and landscape in ("farm", "hamlet") else _SETTINGS[landscape]]
    return paragraph([*sentences, _SHORES[shore]] if shore else sentences)
