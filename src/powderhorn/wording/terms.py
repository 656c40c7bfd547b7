"""The names of things: the rulebook's, and a scenario's own."""

from difflib import get_close_matches

from powderhorn.model.dice import Modifier, Need, Reason
from powderhorn.model.scenario import Scenario
from powderhorn.wording.language import N_, _, catalogue, in_language, language, listed, signed
from powderhorn.wording.traits import TRAIT_WORDS

TERMS = {
    "profile": {
        "regulars": N_("Regulars"),
        "grenadiers": N_("Grenadiers"),
        "marines": N_("Marines"),
        "light_infantry": N_("Light infantry"),
        "rangers": N_("Rangers"),
        "warriors": N_("Native warriors"),
        "chief": N_("Chief"),
        "officer": N_("Officer"),
        "riflemen": N_("Riflemen"),
        "canadians": N_("Canadians"),
        "provincials": N_("Provincials"),
        "militia": N_("Militia"),
        "dragoons": N_("Dragoons"),
        "gunners": N_("Gunners"),
        "civilians": N_("Civilians"),
        "marker": N_("Hidden marker"),
    },
    "card": {
        "regular": N_("Regulars"),
        "irregular": N_("Irregulars"),
        "warrior": N_("Native warriors"),
        "provincial": N_("Provincials"),
        "militia": N_("Militia"),
        "artillery": N_("Artillery"),
        "civilian": N_("Civilians"),
        "forward": N_("Forward!"),
        "morale": N_("Morale"),
    },
    "weapon": {
        "musket": N_("musket"),
        "carbine": N_("carbine"),
        "rifle": N_("rifle"),
        "bow": N_("bow"),
        "thrown": N_("thrown weapon"),
        "pistol": N_("pistol"),
        "grenade": N_("grenade"),
        "sabre": N_("sabre"),
        "lance": N_("lance"),
        "swivel": N_("swivel gun"),
        "light": N_("light gun"),
        "heavy": N_("heavy gun"),
        "canister": N_("canister"),
        "torches": N_("torches"),
    },
    "trait": {key: name for key, (name, _about) in TRAIT_WORDS.items()},
    "terrain": {
        "fence": N_("Fence"),
        "bushes": N_("Bushes"),
        "stream": N_("Stream"),
        "orchard": N_("Orchard"),
        "woods": N_("Woods"),
        "rocks": N_("Rocks"),
        "crops": N_("Tall crops"),
        "earthwork": N_("Earthwork"),
        "crates": N_("Crates"),
        "cart": N_("Cart"),
        "barrels": N_("Barrels"),
        "wall": N_("Wall"),
        "redoubt": N_("Redoubt"),
        "road": N_("Road"),
        "bridge": N_("Bridge"),
        "marsh": N_("Marsh"),
        "water": N_("Water"),
        "palisade": N_("Palisade"),
        "hill": N_("Hill"),
    },
    "boat": {"canoe": N_("Canoe"), "bateau": N_("Bateau")},
    "cover": {
        "none": N_("no cover"),
        "light": N_("light cover"),
        "dense": N_("dense cover"),
        "heavy": N_("heavy cover"),
    },
    "going": {
        "open": N_("open ground"),
        "difficult": N_("difficult ground"),
        "very_difficult": N_("very difficult ground"),
        "obstacle": N_("obstacle"),
        "impassable": N_("impassable"),
        "opening": N_("door or window"),
        "floor": N_("change of floor"),
        "boat": N_("boarding or landing"),
        "least_step": N_("the whole move, just to get across"),
    },
    "material": {"wood": N_("wooden"), "reinforced": N_("timber and stone"), "stone": N_("stone")},
    "edge": {"north": N_("north"), "east": N_("east"), "south": N_("south"), "west": N_("west")},
    "weather": {
        "clear": N_("clear"),
        "rain": N_("rain"),
        "dusk": N_("dusk"),
        "night": N_("night"),
        "mist": N_("mist"),
        "fog": N_("fog"),
    },
    "reaction": {"none": N_("no effect"), "recoil": N_("recoil"), "flight": N_("flight"), "rout": N_("rout")},
}

REASONS: dict[Reason, str] = {
    "light_cover": N_("light cover"),
    "dense_cover": N_("dense cover"),
    "heavy_cover": N_("heavy cover"),
    "woodcraft_cover": N_("woodcraft in light cover"),
    "range": N_("range"),
    "weapon": N_("the weapon"),
    "volley": N_("the whole line fires"),
    "spent_ball": N_("over half range"),
    "long_shot": N_("long shot"),
    "sidearm": N_("unused pistol"),
    "sabre": N_("sabre"),
    "defended": N_("behind an obstacle or opening"),
    "heavy_gun": N_("heavy gun"),
    "material": N_("reinforced or stone building"),
    "damage": N_("earlier damage"),
    "smoke": N_("powder smoke"),
    "large": N_("rider, boat or gun"),
    "stealth": N_("warriors or irregulars"),
    "hidden": N_("hidden marker"),
    "thicket": N_("deep in dense cover"),
    "weather": N_("weather"),
    "officer": N_("officer nearby"),
    "numbers": N_("strength in numbers"),
    "firing_line": N_("firing line"),
    "woodcraft": N_("woodcraft in cover"),
    "shaken": N_("point-blank, volley or artillery fire"),
    "heavy_losses": N_("heavy losses"),
    "morale_card": N_("Morale card"),
    "unseen": N_("unseen enemy"),
    "alone": N_("last figure"),
}


def term(kind: str, key: str) -> str:
    """A word that is not listed here, such as a house rule's, stands as it was typed, unless the catalogue has it."""
    word = key.replace("_", " ")
    return _(TERMS[kind][key]) if key in TERMS[kind] else catalogue(language()).get(word, word)


def name_of(scenario: Scenario, key: str) -> str:
    """Of a side, a unit, a building, a gun or a boat; or of a figure, given as `unit.number`."""
    owner, _dot, number = key.partition(".")
    if number:
        return _("{unit} no. {number}", unit=name_of(scenario, owner), number=number)
    if f"{key}.name" in scenario.texts:
        return in_language(scenario.texts[f"{key}.name"])
    for spec in scenario.units:
        if spec.id == key and spec.marker:
            return _("Hidden marker {number}", number=key.rpartition("-")[2])
    plain = key.replace("_", " ")
    return plain[:1].upper() + plain[1:]


def text_of(scenario: Scenario, key: str) -> str:
    """`name`, `briefing`, or `SIDE.briefing`; empty if the scenario has none."""
    return in_language(scenario.texts.get(key, {}))


def title_of(scenario: Scenario) -> str:
    return text_of(scenario, "name") or _("Unnamed battle")


def reason_text(reason: Reason) -> str:
    return _(REASONS.get(reason) or TERMS["trait"][reason])


def modifier_text(modifier: Modifier) -> str:
    return f"{signed(modifier.value)} {reason_text(modifier.reason)}"


def need_text(need: Need) -> str:
    """1.2: above 6, a 6 and then a second die."""
    value = need.value
    if value >= 10:
        return _("impossible")
    return f"{value}+" if value <= 6 else _("{need}+ (a 6, then {second}+)", need=value, second=value - 3)


def suggestion(word: str, known: list[str]) -> str:
    """The nearest valid word, or a short list of them all."""
    nearest = get_close_matches(word, known, n=1)
    if nearest:
        return _("Did you mean '{word}'?", word=nearest[0])
    return _("Choose from: {words}.", words=listed(known[:30])) if known else ""
