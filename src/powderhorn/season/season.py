"""What a tournament and a campaign have in common: members, fixtures that want a result, and a log."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from powderhorn.api import Scenario
from powderhorn.season.sheets import ResultSheet
from powderhorn.season.stored import Moment, Stored, Texts

FORMAT = 1


@dataclass(frozen=True)
class Fixture:
    """One game of a season. `members` says who plays each side, and `bots` which sides the computer plays."""

    title: str
    members: dict[str, str]
    sheet: ResultSheet | None = None
    is_open: bool = True  # it can be played, and given its first result
    may_correct: bool = False  # another result may take the place of its `sheet`
    is_latest: bool = True  # nothing has followed from it, so its game may still be taken back and finished again
    bots: dict[str, str] = field(default_factory=dict)
    scores: dict[str, str] = field(default_factory=dict)  # by side: what its result is worth in the season

    @property
    def follows_its_game(self) -> bool:
        return self.is_open or (self.may_correct and self.is_latest)


class LogLine(Stored):
    when: Moment
    text: Texts


class Season(Stored):
    """Its methods raise SeasonError before they change anything."""

    format: Literal[1] = 1
    season: str  # its kind
    name: Texts
    log: list[LogLine] = Field(default_factory=list)

    @abstractmethod
    def members(self) -> dict[str, str]:
        """The names of the entrants or sides that a person may hold, by their ids."""

    @abstractmethod
    def status(self) -> str:
        """How far it has got, in a few words."""

    @abstractmethod
    def fixture(self, key: str) -> Fixture | None:
        """A key is letters, digits and hyphens, and never names another fixture later."""

    @abstractmethod
    def battle(self, key: str) -> Scenario:
        """A fixture's, with its forces in it. Only for one that is open or may be corrected."""

    @abstractmethod
    def take_result(self, key: str, sheet: ResultSheet) -> None:
        """Only for a fixture that is open or may be corrected."""

    @abstractmethod
    def check_battles(self) -> None:
        """Of one that has come from a file. Raises FileError if a battle or a force in it can't be read."""
