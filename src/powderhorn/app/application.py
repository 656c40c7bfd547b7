"""All that is kept for one data folder, and the caller for whom each of the application's functions works."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Lock

from powderhorn.app.background import Background
from powderhorn.app.errors import RequestError
from powderhorn.app.games.matches import Matches
from powderhorn.app.games.viewpoint import Viewpoint, refereed
from powderhorn.app.players.players import Players
from powderhorn.app.seats.seats import OWNER
from powderhorn.app.storage.store import Store
from powderhorn.app.studies.runs import StudyRuns
from powderhorn.wording.language import _


class Application:
    def __init__(self, store: Store, background: Background | None = None) -> None:
        background = background or Background(store)
        self.store = store
        self.matches = Matches(store, background)
        self.players = Players(self.matches)
        self.runs = StudyRuns(background)
        self.seasons_lock = Lock()  # held from reading a season to storing it


@dataclass
class Caller:
    """One browser. A `visitor` is neither the owner nor at the owner's machine, and is held to `limits.py`."""

    app: Application
    browser: str = ""  # the hash of its key
    owner: bool = False
    visitor: bool = False

    def __post_init__(self) -> None:
        self.guest = self.app.players.guest_at(self.browser)  # who it is, if not the owner

    @property
    def player(self) -> str:
        return OWNER if self.owner else self.guest

    def check_owner(self) -> None:
        if not self.owner:
            text = _(
                "This is only for the server's owner. If that is you, open the first link that Powderhorn printed "
                "when it started."
            )
            raise RequestError("forbidden", text)

    @contextmanager
    def at(self, game: str) -> Iterator[Viewpoint]:
        """The caller's place at a game, which is locked meanwhile."""
        matches, player = self.app.matches, self.player
        with matches.seated(game, player) as match, refereed(match):
            yield Viewpoint(matches, match, player)
