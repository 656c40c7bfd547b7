"""Bots play a campaign many times. Each run depends only on the seed and its number."""

import hashlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from powderhorn.formats.problems import file_error
from powderhorn.laboratory.games import Batch, Fixture
from powderhorn.laboratory.workers import Stop, Workers
from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.campaign.form import CampaignForm
from powderhorn.season.sheets import ResultSheet
from powderhorn.season.stored import SeasonError
from powderhorn.wording.language import _

_TOGETHER = 20  # runs, whose battles are handed to the workers side by side
OPENINGS = (1, 2)  # how many of the first battles a side has lost, in each count of comebacks


@dataclass
class Tally:
    """Of battles, or of whole runs."""

    played: int = 0
    wins: Counter[str | None] = field(default_factory=Counter)  # a draw is None's

    def add(self, winner: str | None) -> None:
        self.played += 1
        self.wins[winner] += 1


@dataclass
class Comebacks:
    """Of the runs in which one side lost all of the first few battles."""

    runs: int = 0
    won: int = 0  # by that side


class CampaignTrial:
    """`bots` play the battles, in the order of the campaign's sides. The computer manages both pools."""

    def __init__(self, definition: CampaignForm, bots: tuple[str, str], seed: str, planned: int) -> None:
        self.definition = definition
        self.bots = dict(zip(definition.side_ids, bots, strict=True))
        self.seed = seed
        self.planned = planned
        self.runs = Tally()
        self.battles = {battle.id: Tally() for battle in definition.battles}
        self.reached: Counter[str] = Counter()  # runs, by each battle and ending that they came to
        self.lengths: Counter[int] = Counter()  # runs, by their number of battles
        self.comebacks = {count: Comebacks() for count in OPENINGS}
        self._digest = hashlib.sha256()

    @property
    def checksum(self) -> str:
        return self._digest.hexdigest()[:32]

    def add(self, campaign: Campaign) -> None:
        """One that is over."""
        fought = campaign.stages[:-1]
        self.runs.add(campaign.winner)
        self.lengths[len(fought)] += 1
        self.reached.update({stage.at for stage in campaign.stages})
        for stage in fought:
            self.battles[stage.at].add(stage.winner)
        for count, comebacks in self.comebacks.items():
            winners = {stage.winner for stage in fought[:count]}
            if len(fought) >= count and len(winners) == 1 and None not in winners:
                comebacks.runs += 1
                comebacks.won += campaign.winner not in (None, *winners)
        for stage in fought:
            results = (
                [(side.points, [unit.lost for unit in side.units]) for side in stage.sheet.sides] if stage.sheet else []
            )
            self._digest.update(repr((stage.at, stage.winner, results)).encode())

    def start(self, number: int) -> Campaign:
        return Campaign.start(self.definition, dict.fromkeys(self.bots, "scripted"), f"{self.seed}/{number}")

    def fixture(self, campaign: Campaign, number: int) -> Fixture:
        key = campaign.open_key or ""
        scenario, parts = campaign.battle(key), self.definition.battle(campaign.stages[-1].at).sides
        bots = {part.plays: self.bots[side] for side, part in parts.items()}
        first, second = (bots[side.id] for side in scenario.sides)
        return Batch(scenario.source, (first, second), f"{self.seed}/{key}", with_sheet=True), number


def play_campaigns(
    trial: CampaignTrial, workers: Workers, stop: Stop, on_run: Callable[[], None] = lambda: None
) -> None:
    """After a stop, those counted are the first so many. Raises FileError if a battle can't be set up."""
    try:
        for first in range(0, trial.planned, _TOGETHER):
            runs = {number: trial.start(number) for number in range(first, min(first + _TOGETHER, trial.planned))}
            while going := {number: campaign for number, campaign in runs.items() if campaign.open_key}:
                results = workers.results((trial.fixture(each, number) for number, each in going.items()), stop)
                for result, campaign in zip(results, going.values(), strict=False):
                    campaign.take_result(campaign.open_key or "", ResultSheet.model_validate_json(result.sheet or ""))
                    if campaign.phase == "over":
                        on_run()
                if stop.wanted:
                    break
            for campaign in runs.values():
                if campaign.phase != "over":
                    return
                trial.add(campaign)
            if stop.wanted:
                return
    except SeasonError as error:
        raise file_error("", _("A run could not go on. {cause}", cause=error)) from None
