"""Seasons in the database. Each is one row of JSON, so a change is all there or not at all.

A game does not write to its season. The season reads the result from it, and notes in the same transaction which
revision of the game it has counted. So no crash can lose a result, or count one twice.
"""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pydantic import ValidationError

from powderhorn.app.application import Application, Caller
from powderhorn.app.errors import RequestError, not_yours
from powderhorn.app.limits import check_new_season, check_season_size
from powderhorn.app.results import Created
from powderhorn.app.seasons.kinds import KINDS
from powderhorn.app.seasons.results import finished_sheet
from powderhorn.app.seats.seats import OWNER
from powderhorn.formats.record.codec import dumps
from powderhorn.season.season import LogLine, Season
from powderhorn.season.sheets import ResultSheet
from powderhorn.season.stored import SeasonError, in_every_language
from powderhorn.season.typed import as_typed
from powderhorn.wording.language import _, in_language

S = TypeVar("S", bound=Season)
ONLOOKER = ""  # the member that the season's open link makes of anyone
_UNCOUNTED = """
SELECT fixture, season_games.game, tally FROM season_games
    LEFT JOIN lobbies USING (game) LEFT JOIN tallies ON tallies.id = tally
    WHERE season = ? AND coalesce(lobbies.revision, tallies.revision) != counted
        AND json_extract(coalesce(lobbies.summary, tallies.summary), '$.over')"""


@dataclass
class OpenSeason(Generic[S]):
    """One season as one caller has it. `members` are the ids that the caller holds."""

    key: str
    data: S
    revision: int
    organiser: str  # a player
    is_organiser: bool
    members: set[str]
    writes: list[tuple[str, tuple[object, ...]]] = field(default_factory=list)  # SQL, to be stored with the change

    def check_organiser(self) -> None:
        if not self.is_organiser:
            raise RequestError("forbidden", _("Only the organiser can do that."))

    def log(self, text: Callable[[], str]) -> None:
        self.data.log.append(LogLine(when=time.time(), text=in_every_language(text)))

    def admit(self, player: str, member: str) -> None:
        self.writes.append(("INSERT OR IGNORE INTO season_members VALUES (?, ?, ?)", (self.key, member, player)))

    def strike_off(self, member: str) -> None:
        """Those who held him are left as onlookers."""
        whose = self.key, member
        self.writes.append(("DELETE FROM season_links WHERE season = ? AND member = ?", whose))
        demote = "UPDATE OR REPLACE season_members SET member = ? WHERE season = ? AND member = ?"
        self.writes.append((demote, (ONLOOKER, *whose)))

    def forget_game(self, fixture: str) -> None:
        """Its game no longer counts, and stays among its players' own."""
        self.writes.append(("DELETE FROM season_games WHERE season = ? AND fixture = ?", (self.key, fixture)))

    def log_about(self, fixture: str, text: Callable[[], str]) -> None:
        self.log(lambda: f"{found.title}. {text()}" if (found := self.data.fixture(fixture)) else text())

    def set_aside(self, fixture: str) -> None:
        self.forget_game(fixture)
        self.log_about(fixture, lambda: _("The organiser set its game aside."))


def _summary(season: Season) -> str:
    return dumps({"name": season.name, "kind": season.season, "status": in_every_language(season.status)})


def create(caller: Caller, season: Season, members: tuple[str, ...] = ()) -> Created:
    """The caller is its organiser, and holds those members."""
    key, text = secrets.token_hex(6), season.model_dump_json()
    check_new_season(caller)
    check_season_size(caller, text)
    with caller.app.store.transaction() as db:
        row = key, caller.player, time.time(), _summary(season), text
        db.execute("INSERT INTO seasons VALUES (?, ?, 0, ?, ?, ?)", row)
        db.executemany("INSERT INTO season_members VALUES (?, ?, ?)", [(key, each, caller.player) for each in members])
    return {"id": key}


def _missing() -> RequestError:
    return not_yours(_("This browser has no such tournament or campaign."))


def outdated() -> RequestError:
    text = _("Something has changed since this page was loaded, so nothing was done. Reload it.")
    return RequestError("conflict", text)


def standing_in(app: Application, key: str, player: str) -> tuple[int, str, set[str]]:
    """Its revision and its organiser, and the members that this player holds."""
    with app.store.transaction() as db:
        row = db.execute("SELECT revision, player FROM seasons WHERE id = ?", (key,)).fetchone()
        held = db.execute("SELECT member FROM season_members WHERE season = ? AND player = ?", (key, player)).fetchall()
    if row is None or not (held or player in (row[1], OWNER)):
        raise _missing()
    return row[0], row[1], {member for (member,) in held} - {ONLOOKER}


def _load(app: Application, key: str, player: str) -> tuple[OpenSeason[Season], str]:
    revision, organiser, members = standing_in(app, key, player)
    [(kind, text)] = app.store.sql("SELECT json_extract(summary, '$.kind'), data FROM seasons WHERE id = ?", (key,))
    try:
        data = KINDS[kind].model_validate_json(text)
    except (KeyError, ValidationError):
        raise RequestError("damaged", _("This season is damaged in the database, and is left as it is.")) from None
    return OpenSeason(key, data, revision, organiser, player in (organiser, OWNER), members), text


def _save(app: Application, season: OpenSeason[S], text: str) -> None:
    row = app.store.revision_after(season.revision), time.time(), _summary(season.data), text, season.key
    with app.store.transaction() as db:
        db.execute("UPDATE seasons SET revision = ?, updated = ?, summary = ?, data = ? WHERE id = ?", row)
        for statement, values in season.writes:
            db.execute(statement, values)


def outline(sheet: ResultSheet, names: dict[str, str]) -> str:
    """For the log. `names` are by side."""

    def side_text(key: str) -> str:
        side = sheet.side(key)
        met = [_("objective")] * side.objective + [_("side plot")] * side.plot
        facts = [_("points: {points}", points=side.points)] * sheet.by_points + met
        facts.append(_("figures lost: {count}", count=side.lost))
        return f"{names[key]} ({', '.join(facts)})"

    sides = "; ".join(side_text(side.id) for side in sheet.sides)
    winner = _("Victory for {side}.", side=names[sheet.winner]) if sheet.winner else _("A draw.")
    return f"{winner} {sides}."


def record_result(season: OpenSeason[S], key: str, sheet: ResultSheet, source: Callable[[], str]) -> None:
    """`source` says where it came from, and what it replaces is logged with it."""
    data = season.data

    def text() -> str:
        fixture, members = data.fixture(key), data.members()
        assert fixture is not None
        names = {side.id: members.get(fixture.members.get(side.id, ""), in_language(side.name)) for side in sheet.sides}
        before = [_("It had been: {result}", result=outline(fixture.sheet, names))] if fixture.sheet else []
        return " ".join([f"{fixture.title}.", outline(sheet, names), source(), *before])

    season.log(text)
    data.take_result(key, sheet)


def _collect(app: Application, key: str) -> None:
    """A game that was taken back and finished again replaces its own result. One that was typed in stands."""
    if not (uncounted := app.store.sql(_UNCOUNTED, (key,))):
        return
    season = _load(app, key, OWNER)[0]
    for name, game, tally in uncounted:
        with suppress(RequestError):  # the game is damaged or gone, and its result can still be typed
            revision, sheet = finished_sheet(app, game, tally)
            fixture = season.data.fixture(name)
            if sheet and fixture and not (fixture.sheet and as_typed(sheet) == as_typed(fixture.sheet)):
                if fixture.follows_its_game:
                    record_result(season, name, sheet, lambda: _("It came from the game."))
                else:
                    season.log_about(name, lambda: _("Its game was finished again, too late to change the result."))
            counted = "UPDATE season_games SET counted = ? WHERE season = ? AND fixture = ?"
            season.writes.append((counted, (revision, key, name)))
    if season.writes:
        _save(app, season, season.data.model_dump_json())


def collect_results(app: Application, key: str) -> None:
    with app.seasons_lock:
        _collect(app, key)


def before_deleting(caller: Caller, game: str) -> None:
    """A game or a tally gives its result first. If it has none yet, only the organiser may, and that is logged."""
    app, query = caller.app, "SELECT season, fixture FROM season_games WHERE ? IN (game, tally)"
    for key, name in app.store.sql(query, (game,)):
        with app.seasons_lock:
            _collect(app, key)
            season = _load(app, key, OWNER)[0]
            if (fixture := season.data.fixture(name)) and fixture.is_open:
                if caller.player not in (season.organiser, OWNER):
                    text = _(
                        "“{name}” is waiting for this game. Ask its organiser to set it aside.",
                        name=in_language(season.data.name),
                    )
                    raise RequestError("forbidden", text)
                season.set_aside(name)
                _save(app, season, season.data.model_dump_json())


def any_opened(caller: Caller, key: str) -> AbstractContextManager[OpenSeason[Season]]:
    """Of whatever kind."""
    return opened(caller, key, Season)  # type: ignore[type-abstract]


@contextmanager
def opened(caller: Caller, key: str, kind: type[S], revision: int | None = None) -> Iterator[OpenSeason[S]]:
    """With its games' results in it. What the block changes is stored at its end, unless it raises.

    Give the `revision` that the page saw, for a change that must not be made twice.
    """
    app = caller.app
    standing_in(app, key, caller.player)
    with app.seasons_lock:
        _collect(app, key)
        found, before = _load(app, key, caller.player)
        if not isinstance(found.data, kind):
            raise _missing()
        if revision not in (None, found.revision):
            raise outdated()
        season = OpenSeason(key, found.data, found.revision, found.organiser, found.is_organiser, found.members)
        try:
            yield season
        except SeasonError as error:
            raise RequestError("refused", str(error)) from None
        if (text := season.data.model_dump_json()) != before or season.writes:
            if len(text) > len(before):
                check_season_size(caller, text)
            _save(app, season, text)
