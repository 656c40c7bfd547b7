"""What a battle does to an army: who comes back, what becomes of its officers, and what it is paid.

Every die is keyed by the battle's number and its unit, so a corrected result keeps the dice that it had.
"""

from collections.abc import Callable

from powderhorn.formats.force.files import text_in
from powderhorn.model.dice import Dice
from powderhorn.season.campaign.armies import draw_talents
from powderhorn.season.campaign.battles import SCARS
from powderhorn.season.campaign.form import BattleForm, CampaignForm, GiftForm, called
from powderhorn.season.campaign.pool import PoolUnit, pool_of
from powderhorn.season.campaign.state import Line, Officer, Stage, Troops
from powderhorn.season.sheets import SideResult, UnitResult
from powderhorn.season.stored import in_every_language
from powderhorn.wording.campaigns import SCAR_WORDS, talent_name
from powderhorn.wording.language import _, either, in_language, listed
from powderhorn.wording.seasons import FATES

DIES, SCARRED = 1, 3  # an officer who fell: the highest roll for each
OFFERS = 2


class Aftermath:
    """Of one side. `army` is a copy, and is left as the next battle finds it."""

    def __init__(
        self, form: CampaignForm, stage: Stage, side: str, winner: str | None, dice: Dice, number: int
    ) -> None:
        self.rules = form.rules
        self.battle: BattleForm = form.battle(stage.at)
        self.side = form.side(side)
        self.fielded = stage.fielded
        self.winner = winner
        self.dice = dice
        self.number = number
        self.army = stage.armies[side].model_copy(deep=True)
        self.lines: list[Line] = []
        self.has_resigned = False

    def _say(self, text: Callable[[], str]) -> None:
        self.lines.append(Line(side=self.side.id, text=in_every_language(text)))

    def run(self, result: SideResult, by_resignation: bool) -> None:
        self.has_resigned = by_resignation and self.winner != self.side.id
        results, muster = {unit.id: unit for unit in result.units}, self.army.muster or {}
        for key, unit in pool_of(self.side).items():
            troops = self.army.units[key]
            self._heal(unit, troops)
            if key in muster and troops.officer:
                self._officer(unit, troops, troops.officer, results[self.fielded[key]], result.plot)
            elif key in muster:
                self._recover(unit, troops, min(results[self.fielded[key]].lost, muster[key]))
        self.army.muster, self.army.allowance = None, 0
        self.army.points += self.battle.points * (self.winner == self.side.id)

    def pay(self, gift: GiftForm, goes_on: bool) -> None:
        """After the last battle, only points are of any use. Resigning must not pay better than fighting."""
        self.army.points += gift.points
        if gift.points:
            self._say(lambda: _("For how the battle went, campaign points: +{points}.", points=gift.points))
        if not goes_on:
            return
        for key, unit in pool_of(self.side).items():
            if officer := self.army.units[key].officer:
                self._look_ahead(unit, self.army.units[key], officer)
        self.army.purse += gift.purse
        self.army.allowance = gift.allowance
        if gift.purse:
            self._say(lambda: _("For how the battle went, the purse gains {points}.", points=gift.purse))
        if gift.allowance:
            self._say(
                lambda: _("For how the battle went, the next allowance is raised by {points}.", points=gift.allowance)
            )
        if self.has_resigned:
            self._say(lambda: _("This side resigned, so it has no income, and its officers gain no experience."))
            return
        income, relief = self.side.income, self.rules.relief * (self.winner not in (None, self.side.id))
        self.army.purse += income + relief
        if relief:
            self._say(
                lambda: _("The purse gains {income}, and {relief} more after a defeat.", income=income, relief=relief)
            )
        elif income:
            self._say(lambda: _("The purse gains {income}.", income=income))

    def _heal(self, unit: PoolUnit, troops: Troops) -> None:
        healed, officer = troops.wounded, troops.officer
        troops.fit, troops.wounded, troops.bought = troops.fit + healed, 0, 0
        if healed and officer:
            self._say(lambda: _("{officer} is fit again.", officer=in_language(officer.name)))
        elif healed:
            self._say(lambda: _("{unit}: back from their wounds: {count}.", unit=unit.unit.name, count=healed))

    def _recover(self, unit: PoolUnit, troops: Troops, lost: int) -> None:
        if not lost:
            return
        rolls = [self.dice.d6(f"{self.number}:recover:{unit.id}") for _figure in range(lost)]
        back = sum(roll >= self.rules.back for roll in rolls)
        wounded = sum(self.rules.wounded <= roll < self.rules.back for roll in rolls)
        troops.fit -= lost - back
        troops.wounded = wounded
        counts = {"lost": lost, "back": back, "wounded": wounded, "gone": lost - back - wounded}
        self._say(
            lambda: _(
                "{unit}: {lost} lost. Dice: {dice}. Back at once: {back}. Wounded: {wounded}. Gone: {gone}.",
                unit=unit.unit.name,
                dice=listed([str(roll) for roll in rolls]),
                **counts,
            )
        )

    def _officer(self, unit: PoolUnit, troops: Troops, officer: Officer, result: UnitResult, plot: bool) -> None:
        fate = result.fate or ("fell" if result.lost else "unhurt")
        roll = self.dice.d6(f"{self.number}:fate:{unit.id}")
        free = [scar for scar in SCARS if scar not in officer.scars]
        dies = fate == "fell" and roll <= DIES
        is_hurt = fate == "fell" and DIES < roll <= SCARRED
        scar = free[self.dice.pick(f"{self.number}:scar:{unit.id}", len(free))] if is_hurt and free else None
        gain = 0 if dies or fate == "fled" or self.has_resigned else 1 + (self.winner == self.side.id) + plot

        def story() -> str:
            if fate != "fell":
                return _(FATES[fate])
            if dies:
                return _("fell, and died of his wounds (die: {roll})", roll=roll)
            if scar:
                return _("fell, and bears a scar: {scar} (die: {roll})", scar=_(SCAR_WORDS[scar][0]), roll=roll)
            return _("fell, and recovered (die: {roll})", roll=roll)

        def report() -> str:
            parts = [f"{in_language(officer.name)}: {story()}."]
            parts += [_("Experience: +{gain}.", gain=gain)] * bool(gain)
            return " ".join(parts)

        self._say(report)
        officer.history.append(in_every_language(lambda: f"{called(self.battle)} ({self._result()}): {story()}."))
        officer.experience += gain
        officer.scars += [scar] if scar else []
        troops.fit, troops.wounded = int(not is_hurt), int(is_hurt)
        if dies:
            self._replace(troops, officer)

    def _result(self) -> str:
        return _("draw") if self.winner is None else _("victory") if self.winner == self.side.id else _("defeat")

    def _replace(self, troops: Troops, dead: Officer) -> None:
        names, used = self.side.successors, len(self.army.fallen)

        def name() -> str:
            return text_in(names[used]) if used < len(names) else _("New officer {number}", number=used + 1)

        dead.offers = []
        self.army.fallen.append(dead)
        troops.officer = Officer(name=in_every_language(name), is_successor=True)
        self._say(lambda: _("{officer} takes his place.", officer=name()))

    def _look_ahead(self, unit: PoolUnit, troops: Troops, officer: Officer) -> None:
        if troops.wounded:
            self._say(lambda: _("{officer} misses the next battle.", officer=in_language(officer.name)))
        is_due = officer.experience >= (officer.earned + 1) * self.rules.experience
        if officer.offers or not is_due or len(officer.talents) >= self.rules.most_talents:
            return
        officer.earned += 1
        officer.offers = offers = draw_talents(self.dice, f"{self.number}:talent:{unit.id}", officer.talents, OFFERS)
        self._say(
            lambda: _(
                "{officer} has earned a talent: {talents}.",
                officer=in_language(officer.name),
                talents=either([talent_name(talent) for talent in offers]),
            )
        )
