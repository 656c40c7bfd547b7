"""Questions of odds as people type them: on the command line, in a page's address, or from Python."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator

from powderhorn.formats.forms import Flag, Form, Word, between, read_whole, read_word, whole
from powderhorn.formats.problems import Report, file_error, must
from powderhorn.formats.rulebook.words import meaning
from powderhorn.formats.scenario.builder import profile_of
from powderhorn.formats.scenario.loading import load_scenario, tables_of
from powderhorn.formats.validation import fill
from powderhorn.model.dice import Modifier, Need
from powderhorn.model.errors import Refusal
from powderhorn.model.profile import Profile
from powderhorn.model.rulebook import COVERS
from powderhorn.model.scenario import Scenario
from powderhorn.model.scenery import falls_at
from powderhorn.model.traits import TRAITS
from powderhorn.odds import questions
from powderhorn.odds.chances import fraction_text
from powderhorn.odds.melee import MOST_IN_MELEE, MOST_ROUNDS
from powderhorn.odds.shooting import MOST_SHOOTING
from powderhorn.rules.needs import enough_for_a_line, spotting_shifts
from powderhorn.wording.language import _
from powderhorn.wording.refusals import cause_naming
from powderhorn.wording.terms import term

MOST_FIRE = 200  # markers

Typed = Annotated[str, BeforeValidator(str)]  # PROFILE, PROFILE:FIGURES, or PROFILE:FIGURES:WEAPON,TRAIT
Count = Annotated[int, whole(1, MOST_SHOOTING)]


class ShootForm(Form):
    shooter: Typed
    target: Typed
    range: Annotated[float, between(0, 1000)]
    weapon: Word | None = None
    cover: Word = "none"
    canister: Flag = False
    caught: Count = 1
    volley: Flag = False
    target_line: Flag = False
    officer: Flag = False
    in_cover: Flag = False
    unseen: Flag = False


class MeleeForm(Form):
    attacker: Typed
    defender: Typed
    obstacle: Flag = False
    slowed: Flag = False
    frontage: Count | None = None
    contact: Count | None = None
    attacker_officer: Flag = False
    officer: Flag = False
    target_line: Flag = False
    in_cover: Flag = False


class BombardForm(Form):
    gun: Word = "light"
    material: Word = "wood"
    shots: Annotated[int, whole(1, 100)] = 6
    bonus: Annotated[int, whole(0, 100)] = 0


class BurnForm(Form):
    size: Annotated[int, whole(1, 3)] = 2
    material: Word = "wood"


class SpotForm(Form):
    target: Typed
    cover: Word = "none"
    weather: Word | None = None
    smoke: Flag = False
    large: Flag = False
    hidden: Flag = False
    thicket: Flag = False


FORMS: dict[str, type[Form]] = {
    "shoot": ShootForm,
    "melee": MeleeForm,
    "bombard": BombardForm,
    "burn": BurnForm,
    "spot": SpotForm,
}


def usual_rules(options: Mapping[str, object] | None = None) -> Scenario:
    """A scenario that stands for the rulebook with no house rule."""
    sides = [{"id": f"side {n}", "units": [{"id": f"unit {n}", "profile": "officer"}]} for n in (1, 2)]
    return load_scenario({"sides": sides}, options)


def ask_odds(question: str, scenario: Scenario | None = None, **facts: object) -> questions.Answer:
    """`shoot`, `melee`, `bombard`, `burn` or `spot`, under a scenario's house rules. Raises FileError."""
    return Asker(scenario or usual_rules()).ask(question, facts)


class Asker:
    """A game's `units` may be asked about as profiles are. Each has a key, and a name in the reader's language."""

    def __init__(self, scenario: Scenario, units: Mapping[str, tuple[str, Profile]] | None = None) -> None:
        self.scenario = scenario
        self.book = scenario.book
        self.profiles = tables_of(scenario)["profiles"]
        self.units = units or {}

    def ask(self, question: str, facts: Mapping[str, object]) -> questions.Answer:
        form = fill(FORMS[_known("question", question, list(FORMS))], dict(facts))
        with self.explaining():
            return self._answer(form)

    def name(self, key: str) -> str:
        """Of a unit, a profile or a weapon."""
        if key in self.units:
            return self.units[key][0]
        word = term("profile" if key in self.profiles else "weapon", key)
        return word[:1].upper() + word[1:]

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turns a refusal into a FileError."""
        try:
            yield
        except Refusal as refusal:
            cause = cause_naming(refusal, self.name)
            raise file_error("", _("{cause} (Rule {rule})", cause=cause, rule=refusal.rule)) from None

    def _answer(self, form: Form) -> questions.Answer:
        book = self.book
        if isinstance(form, ShootForm):
            return questions.shoot(book, self.shooting(form))
        if isinstance(form, MeleeForm):
            return questions.melee(book, self._charge(form))
        if isinstance(form, SpotForm):
            weather = _known("weather", form.weather or self.scenario.weather, list(book.weather))
            profile = self.troops("target", form.target, MOST_SHOOTING).profile
            shifts = spotting_shifts(book, profile, weather, form.smoke, form.large, form.hidden)
            return questions.spot(book, shifts, _known("cover", form.cover, list(COVERS)), form.thicket)
        assert isinstance(form, (BombardForm, BurnForm))
        rules = book.buildings[_known("material", form.material, list(book.buildings))]
        if isinstance(form, BombardForm):
            return questions.bombard(rules, book.guns[_known("gun", form.gun, list(book.guns))], form.shots, form.bonus)
        if falls_at(rules, form.size) > MOST_FIRE:
            raise file_error("", _("This question is too large: the limit is {count} fire markers.", count=MOST_FIRE))
        return questions.burn(rules, form.size)

    def shooting(self, form: ShootForm) -> questions.Shooting:
        book = self.book
        shooters = self.troops("shooter", form.shooter, MOST_SHOOTING, form.volley)
        target = self.troops("target", form.target, MOST_SHOOTING, form.target_line)
        target = replace(target, officer_near=form.officer, in_cover=form.in_cover, unseen=form.unseen)
        ranged = [name for name, weapon in book.weapons.items() if weapon.range]
        name = form.weapon or next((weapon.name for weapon in shooters.profile.weapons if weapon.range), None)
        if name is None:
            raise Refusal("6.3", "no_weapon", unit=shooters.profile.name)
        name = _known("weapon", name, [*ranged, *book.guns])
        gun = book.guns.get(name) if name not in ranged else None
        if form.canister and not (gun and gun.canister_dice):
            raise Refusal("10.4", "no_canister", subject=name)
        weapon = book.weapons[name] if gun is None else gun.canister if form.canister else gun.shot
        if gun is not None and gun.artillery and shooters.figures < book.artillery.gunners:
            raise Refusal("10.2", "few_gunners", subject=name, count=book.artillery.gunners)
        cover = _known("cover", form.cover, list(COVERS))
        return questions.Shooting(shooters, target, weapon, form.range, cover, gun, form.caught)

    def _charge(self, form: MeleeForm) -> questions.MeleeQuestion:
        if self.book.melee.rounds > MOST_ROUNDS:
            raise file_error("", _("This question is too large: the limit is {count} rounds.", count=MOST_ROUNDS))
        attacker = replace(self.troops("attacker", form.attacker, MOST_IN_MELEE), officer_near=form.attacker_officer)
        defender = self.troops("defender", form.defender, MOST_IN_MELEE, form.target_line)
        defender = replace(defender, officer_near=form.officer, in_cover=form.in_cover)
        return questions.MeleeQuestion(attacker, defender, form.obstacle, form.slowed, form.frontage, form.contact)

    def troops(self, key: str, typed: str, most: int, in_line: bool = False) -> questions.Troops:
        name, count, extras = [*typed.split(":", 2), "", ""][:3]
        try:
            name = name if name in self.units else _known(key, read_word(name), list(self.profiles))
            figures = (
                int(count) if count.strip().isdecimal() and int(count) else read_whole(count.strip() or 1, 1, most)
            )
            words = [read_word(word) for word in extras.split(",") if word.strip()]
        except ValueError as cause:
            raise file_error("", must((key,), cause)) from None
        if figures > most:
            raise file_error("", _("This question is too large: the limit is {count} figures a side.", count=most))
        words = [_known(key, word, [*self.book.weapons, *TRAITS]) for word in words]
        profile = self._profile(name, words)
        if in_line and "firing_line" not in profile.traits:
            raise Refusal("5.5", "line_untrained", unit=name)
        if in_line and not enough_for_a_line(self.book, figures):
            raise Refusal("5.5", "line_too_few", unit=name, count=self.book.firing_line.figures)
        return questions.Troops(profile, figures, in_line=in_line)

    def _profile(self, name: str, words: list[str]) -> Profile:
        """Among the `words`, weapons replace its own, and traits are added."""
        weapons = [word for word in dict.fromkeys(words) if word in self.book.weapons]
        traits = [word for word in words if word not in weapons]
        if name in self.units:
            own = self.units[name][1]
            arms = tuple(self.book.weapons[word] for word in weapons) or own.weapons
            return replace(own, name=name, weapons=arms, traits=own.traits | set(traits))
        columns = self.profiles[name]
        changed = {"weapons": weapons or columns["weapons"], "traits": columns["traits"] + traits}
        return profile_of(self.book, name, columns | changed)


def _known(key: str, word: str, known: list[str]) -> str:
    report, word = Report(""), meaning(word, known)
    report.known((key,), word, known)
    report.stop_if_any()
    return word


def answer_data(answer: questions.Answer) -> dict[str, object]:
    """For JSON: every chance is a fraction in a string, and every need its number."""

    def plain(value: object) -> object:
        if isinstance(value, dict):
            return {str(key): plain(item) for key, item in value.items()}
        if isinstance(value, tuple):
            return [plain(item) for item in value]
        if isinstance(value, Modifier):
            return {"value": value.value, "reason": value.reason, "rule": value.rule}
        if isinstance(value, Fraction):
            return fraction_text(value)
        return value.value if isinstance(value, Need) else value

    return {key: plain(value) for key, value in vars(answer).items()}
