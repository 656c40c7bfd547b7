"""The means of walking through a step: each kind of question, and each kind of thing that is said."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from itertools import groupby

from powderhorn.app.companion.requests import StepForm
from powderhorn.companion import firing
from powderhorn.companion.steps import in_full
from powderhorn.companion.tally import Fact, Step, Tally
from powderhorn.formats.record.codec import Json
from powderhorn.model.dice import Modifier, Need
from powderhorn.model.errors import Refusal
from powderhorn.model.state import Unit
from powderhorn.wording.companion import ROLLS
from powderhorn.wording.language import _
from powderhorn.wording.lines import notes_of
from powderhorn.wording.terms import name_of, need_text, term


class Walk:
    """Fills the form's gaps as it asks, so that the page can send back what it was given."""

    def __init__(self, tally: Tally, form: StepForm) -> None:
        self.tally, self.form = tally, form
        self.scenario = tally.state.scenario
        self.fields: list[Json] = []
        self.rows: list[Json] = []

    @property
    def step(self) -> Step:
        return in_full(self.tally, self.form.step())

    @property
    def unit(self) -> Unit:
        return self.tally.on_table(self.step.unit)

    def name(self, key: str) -> str:
        return name_of(self.scenario, key)

    def choose(self, key: str, label: str, options: dict[str, str], resets: bool = False) -> None:
        if getattr(self.form, key) not in options:
            setattr(self.form, key, next(iter(options), ""))
        choices = [{"value": value, "label": text} for value, text in options.items()]
        self.fields.append({"type": "choice", "key": key, "label": label, "options": choices, "resets": resets})

    def count(self, label: str, most: int) -> None:
        self.form.count = min(self.form.count or most, most)
        if most > 1:
            self.number("count", label, 1, most)

    def number(self, key: str, label: str, least: float, most: float, kind: str = "count") -> None:
        self.fields.append({"type": kind, "key": key, "label": label, "least": least, "most": most})

    def fact(self, key: Fact, label: str) -> None:
        self.fields.append({"type": "fact", "key": key, "label": label})

    def say(self, text: str, rule: str, modifiers: tuple[Modifier, ...] = ()) -> None:
        self.rows.append({"text": text, "rule": rule, "notes": [asdict(note) for note in notes_of(modifiers)]})

    def need(self, purpose: str, need: Need, rule: str, prefix: str = "") -> None:
        self.say(prefix + _(ROLLS[purpose], need=need_text(need)), rule, need.modifiers)

    def faces(self, meaning: Callable[[int], str], rule: str, modifiers: tuple[Modifier, ...]) -> None:
        """What each face of one die would mean."""
        runs = [(text, list(faces)) for text, faces in groupby(range(1, 7), meaning)]
        spans = [f"{faces[0]}{f'–{faces[-1]}' * (len(faces) > 1)}: {text}" for text, faces in runs]
        self.say(" · ".join(spans), rule, modifiers)

    def choose_enemy(self) -> Unit:
        foes = self.tally.enemies_of(self.unit)
        foes.sort(key=lambda unit: unit.spec.profile.officer)  # seldom the target (6.3)
        self.choose("target", _("Target"), {unit.id: self.name(unit.id) for unit in foes})
        return self.tally.on_table(self.form.target)

    def choose_arm(self, arms: dict[str, firing.Arm]) -> firing.Arm:
        for key, arm in sorted(arms.items(), key=lambda pair: not pair[1].weapon.blast):  # a lit fuse can't wait
            with suppress(Refusal):
                if not self.form.weapon and firing.ready(self.tally, self.unit, arm):
                    self.form.weapon = key
        self.choose("weapon", _("Weapon"), {key: self._arm_name(arm) for key, arm in arms.items()}, resets=True)
        return firing.arm_named(self.tally, self.unit, self.form.weapon)

    def _arm_name(self, arm: firing.Arm) -> str:
        shot = _("round shot") if arm.round_shot else term("weapon", arm.weapon.name)
        if arm.gun is None:
            return shot
        return f"{self.name(arm.gun.spec.id)}: {shot}" if arm.artillery else self.name(arm.gun.spec.id)
