"""The odds page's form. The question that is answered is made from its fields, and from nothing else."""

from powderhorn.api import bundled_scenarios
from powderhorn.app.battles import bundled
from powderhorn.app.reference.odds_fields import OddsField, OddsOption
from powderhorn.app.reference.odds_setting import OddsSetting, StandingUnit, Values
from powderhorn.formats.forms import LONGEST
from powderhorn.formats.rulebook.tables import OPTION_CHOICES
from powderhorn.formats.scenario.loading import tables_of
from powderhorn.odds.melee import MOST_IN_MELEE
from powderhorn.odds.shooting import MOST_SHOOTING
from powderhorn.wording.agreements import choice_name
from powderhorn.wording.language import _, digits
from powderhorn.wording.terms import term, text_of

_UNITS = ("shooter", "target", "attacker", "defender", "other")
_EXAMPLE_RANGE = 10.0
_EXAMPLES = {
    "shoot": {"shooter": "regulars:8", "target": "militia:6", "cover": "none", "caught": "1"},
    "melee": {"attacker": "warriors:6", "defender": "regulars:8"},
    "bombard": {"gun": "light", "material": "wood", "shots": "6", "bonus": "0"},
    "burn": {"size": "2", "material": "wood"},
    "spot": {"target": "rangers", "cover": "none"},
}


def _split(typed: Values) -> Values:
    """The form sends a unit in three fields; an address may also give it in one, as the command line does."""
    values = dict(typed)
    for key in [key for key in _UNITS if ":" in typed.get(key, "")]:
        values |= zip((key, f"{key}_figures", f"{key}_with"), typed[key].split(":", 2), strict=False)
    return values


def _named(kind: str, keys: list[str]) -> list[OddsOption]:
    return [OddsOption(key, term(kind, key)) for key in keys]


def _tick(key: str, label: str) -> OddsField:
    return OddsField("tick", key, label)


def _fills(key: str, unit: StandingUnit) -> Values:
    """What a game knows of a unit in this part of a question."""
    values, in_line = {f"{key}_figures": str(unit.figures), f"{key}_with": ""}, "yes" * unit.in_line
    if key == "shooter":
        return values | {"volley": in_line, "weapon": unit.gun, "canister": ""}
    if key in ("target", "defender"):
        return values | {"target_line": in_line, "smoke": "yes" * unit.smoke, "large": "yes" * unit.large}
    return values


class OddsForm:
    def __init__(self, setting: OddsSetting, question: str, query: Values, offers_rules: bool) -> None:
        self.setting, self.question, self.book = setting, question, setting.scenario.book
        asking = {"shoot": self._shoot, "melee": self._melee, "bombard": self._bombard, "burn": self._burn}
        self.main = asking.get(question, self._spot)()
        self.comparison = self._comparison() if question == "shoot" else []
        self.rules = [self._rules()] if offers_rules else []
        self.fields = {each.key: each for each in [*self.main, *self.comparison, *self.rules]}
        self._fill(_split(query))

    def _fill(self, typed: Values) -> None:
        """A field that the address leaves out shows an example. One that it leaves empty stays empty."""
        example = self._example(typed)
        for key, each in self.fields.items():
            each.take(typed.get(key, example.get(key, "")))
            if key not in typed or key == "building":  # a unit that is typed comes with its own ticks
                example |= each.fills
            elif key in _UNITS and not each.blank:
                example[f"{key}_figures"] = each.fills.get(f"{key}_figures", "1")

    def _example(self, typed: Values) -> Values:
        example, ours, theirs = _split(_EXAMPLES[self.question]), self.setting.ours, self.setting.theirs
        reach = _EXAMPLE_RANGE
        if ours is not None:
            example |= {"shooter": ours.key, "attacker": ours.key, "gun": ours.gun or "light"}
            reach = next((weapon.range for weapon in ours.profile.weapons if weapon.range and not ours.gun), reach)
        if theirs is not None:
            example |= {"target": theirs.key, "defender": theirs.key}
        if "shooter" not in typed and "target" not in typed:  # a question of one's own has no range but its own
            example["range"] = digits(min(reach, _EXAMPLE_RANGE))
        if self.setting.buildings:
            example["building"] = self.setting.buildings[0].key
        return example | {"weather": self.setting.weather}

    @property
    def problems(self) -> dict[str, str]:
        return {key: each.problem for key, each in self.fields.items() if each.problem}

    def facts(self) -> Values:
        """As a command's flags would give them: a unit is one value, and what is empty is left out."""
        values = {key: each.value for key, each in self.fields.items() if each.value}
        if "other" in values or "other_figures" in values:
            same = {"other": values.get("shooter", ""), "other_figures": values.get("shooter_figures", "")}
            values = same | {"other_with": values.get("shooter_with", "") * ("other" not in values)} | values
        for key in [key for key in _UNITS if key in values]:
            values[key] = ":".join([values[key], values.get(f"{key}_figures", "1"), values.get(f"{key}_with", "")])
        return values

    def _who(self, key: str, label: str, blank: str = "") -> OddsField:
        own = [OddsOption(unit.key, unit.name, unit.side, _fills(key, unit)) for unit in self.setting.units]
        group, profiles = _("Any profile") if own else "", tables_of(self.setting.scenario)["profiles"]
        options = own + [OddsOption(name, term("profile", name), group) for name in profiles]
        return OddsField("choice", key, label, options, blank)

    def _unit(self, key: str, label: str, extras: list[OddsOption], blank: str = "") -> list[OddsField]:
        """The last field is on the page only if it has something to offer."""
        most = MOST_IN_MELEE if self.question == "melee" else MOST_SHOOTING
        return [
            self._who(key, label, blank),
            OddsField("whole", f"{key}_figures", _("Figures"), blank=blank, most=most, of=label),
            OddsField("choice", f"{key}_with", _("Armed or trained as"), extras, _("as usual")),
        ]

    def _weapon(self, key: str) -> OddsField:
        names = [name for name, weapon in self.book.weapons.items() if weapon.range] + list(self.book.guns)
        return OddsField("choice", key, _("Weapon"), _named("weapon", names), _("as usual"))

    def _cover(self, key: str, blank: str = "") -> OddsField:
        return OddsField("choice", key, _("Cover"), _named("cover", list(self.book.shooting.cover)), blank)

    def _building(self) -> list[OddsField]:
        standing = [OddsOption(each.key, each.name, fills=each.values) for each in self.setting.buildings]
        return [
            OddsField("choice", "building", _("Fill in from"), standing, "—"),
            OddsField("choice", "material", _("Material"), _named("material", list(self.book.buildings))),
        ]

    def _target_ticks(self) -> list[OddsField]:
        return [
            _tick("officer", _("The target has an officer near.")),
            _tick("target_line", _("The target is in a firing line.")),
            _tick("in_cover", _("All the target stands in an area of cover.")),
        ]

    def _shoot(self) -> list[OddsField]:
        return [
            *self._unit("shooter", _("Who shoots"), _named("trait", ["sharpshooters"])),
            self._weapon("weapon"),
            *self._unit("target", _("Target"), []),
            OddsField("number", "range", _("Range, in inches"), least=0, most=int(LONGEST)),
            self._cover("cover"),
            OddsField("whole", "caught", _("Figures in a grenade's blast, or in a ball's path."), most=MOST_SHOOTING),
            _tick("canister", _("The gun fires canister.")),
            _tick("volley", _("A whole firing line fires.")),
            *self._target_ticks(),
            _tick("unseen", _("The target has no sight of the shooters.")),
        ]

    def _comparison(self) -> list[OddsField]:
        same = _("the same")
        return [
            *self._unit("other", _("Who shoots"), [], same),
            self._weapon("other_weapon"),
            self._cover("other_cover", same),
        ]

    def _melee(self) -> list[OddsField]:
        weapons = self.book.weapons.values()
        sidearms = _named("weapon", [each.name for each in weapons if each.first_round or each.outreaches] + ["musket"])
        through = _("Through an opening: the most that fight on a side.")
        return [
            *self._unit("attacker", _("Who charges"), sidearms),
            *self._unit("defender", _("Target"), sidearms),
            OddsField("whole", "contact", _("Figures in contact"), blank=_("all"), most=MOST_SHOOTING),
            OddsField("whole", "frontage", through, blank=_("no"), most=MOST_SHOOTING),
            _tick("obstacle", _("The charge is across an obstacle.")),
            _tick("slowed", _("The chargers were slowed by the ground.")),
            _tick("attacker_officer", _("The chargers have an officer near.")),
            *self._target_ticks(),
        ]

    def _bombard(self) -> list[OddsField]:
        guns = _named("weapon", [name for name, gun in self.book.guns.items() if gun.artillery])
        ways = [OddsOption(word, choice_name("building_damage", word)) for word in OPTION_CHOICES["building_damage"]]
        usual = _("as usual: {choice}", choice=choice_name("building_damage", self.book.options.building_damage))
        return [
            OddsField("choice", "gun", _("Weapon"), guns),
            *self._building(),
            OddsField("whole", "shots", _("How many shots."), most=100),
            OddsField("whole", "bonus", _("The bonus from earlier damage."), least=0, most=100),
            OddsField("choice", "damage", _("Damage to a building"), ways, usual),
        ]

    def _burn(self) -> list[OddsField]:
        return [*self._building(), OddsField("whole", "size", _("Size"), most=3)]

    def _spot(self) -> list[OddsField]:
        who, _figures, extras = self._unit("target", _("Target"), [])
        usual = (
            ""
            if self.setting.weather
            else _("as usual: {choice}", choice=term("weather", self.setting.scenario.weather))
        )
        return [
            who,
            extras,
            self._cover("cover"),
            OddsField("choice", "weather", _("Weather"), _named("weather", list(self.book.weather)), usual),
            _tick("smoke", _("It carries a reload marker.")),
            _tick("large", _("It is in a boat, or at its gun.")),
            _tick("hidden", _("It is a hidden marker.")),
            _tick("thicket", _("The line runs deep through dense cover.")),
        ]

    def _rules(self) -> OddsField:
        battles = [OddsOption(key, text_of(bundled(key), "name")) for key in bundled_scenarios()]
        return OddsField("choice", "scenario", _("House rules"), battles, _("as usual"))
