"""The names of things: the rulebook's, and a scenario's own."""

from collections.abc import Callable, Iterable

from powderhorn.model.dice import Modifier, Need, Reason
from powderhorn.model.goals.story import prisoner_of
from powderhorn.model.profile import Contingent
from powderhorn.model.rulebook import Weapon
from powderhorn.model.scenario import Scenario, UnitSpec
from powderhorn.wording.language import N_, _, catalogue, in_language, language, languages, listed, signed, speaking
from powderhorn.wording.slips import slip_for
from powderhorn.wording.traits import TALENT_WORDS, TRAIT_WORDS

_MOST_CHOICES = 40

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
        "event": N_("Event"),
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
    "trait": {key: name for key, (name, _about) in (TRAIT_WORDS | TALENT_WORDS).items()},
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


def in_all_languages(kind: str, key: str) -> dict[str, str]:
    """A term as the name of a unit or a gun."""
    names = {}
    for code in languages():
        with speaking(code):
            word = term(kind, key)
        names[code] = word[:1].upper() + word[1:]
    return names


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
    if any(key == prisoner_of(scenario.units[plot.officer]) for plot in scenario.plots):
        return _("Prisoner")
    plain = key.replace("_", " ")
    return plain[:1].upper() + plain[1:]


def text_of(scenario: Scenario, key: str) -> str:
    """`name`, `briefing`, or `SIDE.briefing`; empty if the scenario has none."""
    return in_language(scenario.texts.get(key, {}))


def title_of(scenario: Scenario) -> str:
    return text_of(scenario, "name") or _("Unnamed battle")


def weapon_list(names: Iterable[str]) -> str:
    return listed([term("weapon", name) for name in names]) or _("no weapon")


def _numbers(contingents: list[Contingent]) -> str:
    runs: list[tuple[int, int]] = []
    for each in contingents:
        first = runs.pop()[0] if runs and runs[-1][1] + 1 == each.first else each.first
        runs.append((first, each.first + each.size - 1))
    return ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in runs)


def bearers(spec: UnitSpec, weapon: Weapon) -> str:
    """Their numbers, to follow the weapon's name. Nothing if everyone has one."""
    having = [each for each in spec.mixed if each.profile.carries(weapon)]
    return "" if len(having) == len(spec.mixed) else " " + _("(no. {numbers})", numbers=_numbers(having))


def arms_of(spec: UnitSpec, about: Callable[[Weapon], str] = lambda _weapon: "") -> list[str]:
    return [term("weapon", weapon.name) + about(weapon) + bearers(spec, weapon) for weapon in spec.weapons]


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
    """The word that this is a slip for, or else the choices."""
    meant = slip_for(word, known)
    return choose_from(known) if meant is None else did_you_mean(meant)


def did_you_mean(word: str) -> str:
    return _("Did you mean '{word}'?", word=word)


def choose_from(known: list[str]) -> str:
    words = known if len(known) <= _MOST_CHOICES else [*known[:_MOST_CHOICES], "…"]
    return _("Choose from: {words}.", words=listed(words)) if known else ""


def strength_text(strength: int) -> str:
    return _("Measured strength: {strength}.", strength=strength)
