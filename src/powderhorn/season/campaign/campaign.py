"""A campaign under way, and all that can be done to it. `views.py` gives what a page shows of it."""

import secrets
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from powderhorn.api import Scenario
from powderhorn.bots.roster import BOTS
from powderhorn.formats.problems import file_error
from powderhorn.formats.text.reading import document_of
from powderhorn.model.dice import Dice, seed_bytes
from powderhorn.season.campaign import armies, computer
from powderhorn.season.campaign.battles import scenario_of, unmanned_scenario
from powderhorn.season.campaign.form import CampaignForm, EndingForm, called, campaign_name
from powderhorn.season.campaign.pool import Pool, pool_of
from powderhorn.season.campaign.soundness import check_definition, check_stages, require
from powderhorn.season.campaign.stages import fight, join_battle, open_stage
from powderhorn.season.campaign.state import Army, Muster, Stage
from powderhorn.season.season import Fixture, Season
from powderhorn.season.sheets import ResultSheet
from powderhorn.season.stored import SeasonError, check_known, in_every_language
from powderhorn.wording.language import _

Phase = Literal["muster", "battle", "over"]


class Campaign(Season):
    """Sides and units go by their ids in the definition. An id that it lacks raises InputError."""

    season: Literal["campaign"] = "campaign"
    definition: CampaignForm
    seed: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]  # secret: it foretells every die
    bots: dict[str, str] = Field(default_factory=dict)  # by side
    stages: list[Stage]

    @model_validator(mode="after")
    def _check_soundness(self) -> Self:
        check_definition(self.definition)
        require(all(side in self.definition.side_ids and bot in BOTS for side, bot in self.bots.items()), "its bots")
        check_stages(self.definition, self.stages, self.bots)
        return self

    @classmethod
    def start(
        cls, definition: CampaignForm, bots: Mapping[str, str] | None = None, seed: int | str | None = None
    ) -> Self:
        """`bots` names a bundled bot for each of the computer's sides. With no `seed`, no die can be foreseen."""
        bots, key = dict(bots or {}), secrets.token_bytes(16) if seed is None else seed_bytes(seed)
        for side, bot in bots.items():
            check_known("side", [side], definition.side_ids)
            check_known("bot", [bot], list(BOTS))
        first = {side.id: armies.first_army(side, Dice(key)) for side in definition.sides}
        stage, _news = open_stage(definition, definition.battles[0].id, first, bots)
        name = in_every_language(lambda: campaign_name(definition))
        return cls(name=name, definition=definition, seed=key.hex(), bots=bots, stages=[stage])

    @property
    def ending(self) -> EndingForm | None:
        return self.definition.ending(self.stages[-1].at)

    @property
    def phase(self) -> Phase:
        return "over" if self.ending else "battle" if self.stages[-1].is_mustered else "muster"

    @property
    def winner(self) -> str | None:
        """None until it is over, and for a draw."""
        return (ending.winner or self.stages[-1].leader) if (ending := self.ending) else None

    @property
    def open_key(self) -> str | None:
        """Of the fixture that waits to be played."""
        return key_of(len(self.stages)) if self.phase == "battle" else None

    def members(self) -> dict[str, str]:
        return {side.id: called(side) for side in self.definition.sides if side.id not in self.bots}

    def status(self) -> str:
        if self.phase == "over":
            return _("Won by: {side}", side=called(self.definition.side(self.winner))) if self.winner else _("Drawn")
        return self._title(len(self.stages))

    def _title(self, number: int) -> str:
        battle = self.definition.battle(self.stages[number - 1].at)
        return _("Battle {number}: {name}", number=number, name=called(battle))

    def _number(self, key: str) -> int | None:
        """A battle is a fixture from when it is mustered. Until then, a correction may put another in its place."""
        return next((n for n, stage in enumerate(self.stages, 1) if key == key_of(n) and stage.is_mustered), None)

    def fixture(self, key: str) -> Fixture | None:
        if (number := self._number(key)) is None:
            return None
        stage = self.stages[number - 1]
        plays = {side: part.plays for side, part in self.definition.battle(stage.at).sides.items()}
        is_latest = stage.sheet is None or not self.stages[number].is_mustered
        return Fixture(
            title=self._title(number),
            members={plays[side]: side for side in self.members()},
            sheet=stage.sheet,
            is_open=stage.sheet is None,
            may_correct=is_latest and stage.sheet is not None,
            is_latest=is_latest,
            bots={plays[side]: bot for side, bot in self.bots.items()},
        )

    def _unsettled(self, key: str) -> int:
        number, fixture = self._number(key), self.fixture(key)
        if number is None or fixture is None:
            raise SeasonError(_("That battle has not been mustered."))
        if not fixture.is_latest:
            raise SeasonError(_("The next battle has been mustered, so this result stands."))
        return number

    def battle(self, key: str) -> Scenario:
        return scenario_of(self.stages[self._unsettled(key) - 1].scenario or {})

    def take_result(self, key: str, sheet: ResultSheet) -> None:
        """A correction also takes back whatever was bought, chosen or sent since."""
        stages = self.stages[: self._unsettled(key)]
        self.stages = stages[:-1] + fight(self.definition, stages, sheet, Dice(bytes.fromhex(self.seed)), self.bots)
        self._drop_settled_battles()

    def _drop_settled_battles(self) -> None:
        for stage, following in zip(self.stages, self.stages[1:], strict=False):
            stage.scenario = None if following.is_mustered else stage.scenario

    def check_battles(self) -> None:
        for battle in self.definition.battles:
            unmanned_scenario(document_of(battle.data))
        for stage in [stage for stage in self.stages if stage.scenario is not None]:
            if not set(stage.fielded.values()) <= {spec.id for spec in scenario_of(stage.scenario or {}).units}:
                raise file_error("", _("A battle of this campaign lacks units that were sent to it."))

    def _mustering(self, side: str, has_sent: bool = False) -> tuple[Pool, Army]:
        """Of a person's side, while it can still change what it has."""
        check_known("side", [side], self.definition.side_ids)
        army = self.stages[-1].armies[side]
        if side in self.bots:
            raise SeasonError(_("The computer manages this side."))
        if self.phase != "muster":
            raise SeasonError(
                _("The campaign is over.") if self.ending else _("Both musters are in. Fight the battle.")
            )
        if army.muster is not None and not has_sent:
            raise SeasonError(_("Withdraw your muster first."))
        return pool_of(self.definition.side(side)), army

    def buy(self, side: str, unit: str, figures: int) -> None:
        """Replacements. Fewer than none gives back some that were bought for this battle."""
        pool, army = self._mustering(side)
        check_known("unit", [unit], list(pool))
        armies.buy(pool[unit], army, figures)

    def choose_talent(self, side: str, unit: str, talent: str) -> None:
        pool, army = self._mustering(side)
        check_known("unit", [unit], list(pool))
        officer = army.units[unit].officer
        if officer is None or talent not in officer.offers:
            raise SeasonError(_("That talent is not on offer."))
        computer.take_talent(officer, talent)

    def suggest(self, side: str) -> Muster:
        """What the computer would send of the army as it stands. It changes nothing."""
        pool, army = self._mustering(side, has_sent=True)
        return computer.choose_muster(pool, army, self.definition.battle(self.stages[-1].at), side)

    def choose_for(self, side: str) -> Muster:
        """Chooses talents and buys replacements as the computer would. Returns its muster, which is not yet sent."""
        computer.prepare(*self._mustering(side))
        return self.suggest(side)

    def send(self, side: str, muster: Mapping[str, int]) -> None:
        """Figures by unit. It takes the place of one that the side has sent. With the second, the battle is set up."""
        pool, army = self._mustering(side, has_sent=True)
        check_known("unit", muster, list(pool))
        sent = {unit: muster[unit] for unit in pool if muster.get(unit)}
        armies.check_muster(pool, army, sent)
        stage = self.stages[-1].model_copy(deep=True)
        stage.armies[side].muster = sent
        join_battle(self.definition, stage)
        self.stages[-1] = stage
        self._drop_settled_battles()

    def withdraw(self, side: str) -> None:
        self._mustering(side, has_sent=True)[1].muster = None


def key_of(number: int) -> str:
    return f"battle-{number}"
