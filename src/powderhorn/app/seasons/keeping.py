"""Listing seasons, the links to them, their files, and deleting them."""

from pydantic import ValidationError
from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.errors import RequestError
from powderhorn.app.requests import FileName, Token, TokenForm
from powderhorn.app.results import Created, Download, PageData, stem_of, time_text
from powderhorn.app.seasons.campaigns import without_hidden_musters
from powderhorn.app.seasons.fixtures import take_seats_from
from powderhorn.app.seasons.kinds import KINDS
from powderhorn.app.seasons.results import NamedSeason, named
from powderhorn.app.seasons.stored import ONLOOKER, OpenSeason, S, any_opened, collect_results, create, standing_in
from powderhorn.app.seasons.wrong_files import Heading, refuse_typed_file
from powderhorn.app.seats.seats import OWNER, new_token
from powderhorn.formats.forms import Flag, Form
from powderhorn.formats.problems import file_error
from powderhorn.formats.text.reading import decode
from powderhorn.season.campaign.campaign import Campaign
from powderhorn.season.season import FORMAT, Season
from powderhorn.wording.language import _, in_language

_LOG_LINES = 500
_OWN = "player = :player OR id IN (SELECT season FROM season_members WHERE player = :player)"
_PLAYS_A_SIDE = """SELECT 1 FROM season_members JOIN seasons ON season = id
    WHERE id = ? AND season_members.player = ? AND member != ? AND json_extract(summary, '$.kind') = 'campaign'"""


class ListedSeason(NamedSeason):
    when: str
    organiser: bool


class SeasonRevision(TypedDict):
    revision: int


class LinkForm(Form):
    """With no `member` it is the open link, by which anyone may look and enter. With `renew`, the old one is ended."""

    member: Token = ONLOOKER
    renew: Flag = False


def list_seasons(caller: Caller) -> list[ListedSeason]:
    """The latest first. The owner has everyone else's after his own."""
    whose, player = "1" if caller.owner else _OWN, {"player": caller.player}
    for (key,) in caller.app.store.sql(f"SELECT id FROM seasons WHERE {whose}", player):
        try:
            collect_results(caller.app, key)
        except RequestError:
            continue  # its own page says that it is damaged
    query = f"SELECT id, player, updated, summary FROM seasons WHERE {whose} ORDER BY ({_OWN}) DESC, updated DESC"
    return [
        {**named(key, written), "when": time_text(updated), "organiser": caller.player in (organiser, OWNER)}
        for key, organiser, updated, written in caller.app.store.sql(query, player)
    ]


def common_page(season: OpenSeason[S]) -> PageData:
    """What the templates of `web/seasons/` expect."""
    data = season.data
    return {
        "key": season.key,
        "revision": season.revision,
        "title": in_language(data.name),
        "status": data.status(),
        "organiser": season.is_organiser,
        "members": season.members,
        "log": [(time_text(line.when), in_language(line.text)) for line in reversed(data.log[-_LOG_LINES:])],
        "log_is_cut": len(data.log) > _LOG_LINES,
    }


def kind_of_season(caller: Caller, key: str) -> str:
    standing_in(caller.app, key, caller.player)
    return str(caller.app.store.sql("SELECT json_extract(summary, '$.kind') FROM seasons WHERE id = ?", (key,))[0][0])


def revision(caller: Caller, key: str) -> SeasonRevision:
    """A page asks this now and then, to know when to load itself again."""
    standing_in(caller.app, key, caller.player)
    collect_results(caller.app, key)
    return {"revision": standing_in(caller.app, key, caller.player)[0]}


def link_token(caller: Caller, key: str, form: LinkForm) -> str:
    """Whoever holds a member's own link is that member. Renewing it takes the member from those who had it."""
    with any_opened(caller, key) as season:
        season.check_organiser()
        if form.member not in (ONLOOKER, *season.data.members()):
            raise RequestError("missing", _("This season has no such player."))
        whose = key, form.member
        rows = caller.app.store.sql("SELECT token FROM season_links WHERE season = ? AND member = ?", whose)
        if rows and not form.renew:
            return str(rows[0][0])
        # It is not among the season's writes, since no page need load itself again for it.
        caller.app.store.sql("INSERT OR REPLACE INTO season_links VALUES (?, ?, ?)", (*whose, token := new_token()))
        if form.renew and form.member != ONLOOKER:
            season.writes.append(("DELETE FROM season_members WHERE season = ? AND member = ?", whose))
            take_seats_from(caller, season, form.member)
        if form.member != ONLOOKER:
            season.log(lambda: _("The organiser made a link for {name}.", name=season.data.members()[form.member]))
        return token


def follow_link(caller: Caller, form: TokenForm) -> Created:
    """One who plays a side of a campaign is not given the other, and its secrets, for trying his friend's link."""
    with caller.app.store.transaction() as db:
        row = db.execute("SELECT season, member FROM season_links WHERE token = ?", (form.token,)).fetchone()
        if row is None:
            raise RequestError("missing", _("This link is incomplete, or has been replaced. Ask the organiser for it."))
        if not db.execute(_PLAYS_A_SIDE, (row[0], caller.player, ONLOOKER)).fetchone():
            db.execute("INSERT OR IGNORE INTO season_members VALUES (?, ?, ?)", (*row, caller.player))
    return {"id": row[0]}


def leave_or_delete(caller: Caller, key: str) -> None:
    """Its organiser deletes it, even if it is damaged, and its games stay. Anyone else takes it off his list."""
    with caller.app.seasons_lock:
        if caller.player in (standing_in(caller.app, key, caller.player)[1], OWNER):
            caller.app.store.sql("DELETE FROM seasons WHERE id = ?", (key,))
        else:
            caller.app.store.sql("DELETE FROM season_members WHERE season = ? AND player = ?", (key, caller.player))


def file_stem(season: Season) -> str:
    return stem_of(in_language(season.name)) or season.season


def download(caller: Caller, key: str) -> Download:
    """It has every force and result, but no link and no game in play."""
    with any_opened(caller, key) as season:
        season.check_organiser()
        data = without_hidden_musters(season.data, season.members) if isinstance(season.data, Campaign) else season.data
        return Download(f"{file_stem(data)}.season.json", data.model_dump_json())


def _read(text: str, name: str) -> Season:
    try:
        heading = Heading.model_validate_json(text)
    except ValidationError:
        refuse_typed_file(text, name)
        raise file_error(name, _("This is not a saved tournament or campaign, or it has been cut short.")) from None
    if heading.season not in KINDS or heading.format > FORMAT:
        raise file_error(name, _("This season's file needs a newer Powderhorn."))
    try:
        return KINDS[heading.season].model_validate_json(text)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))[:80]
        text = _("This season's file is damaged, at '{where}'.", where=where)
        raise file_error(name, text if where else _("This season's file is damaged: its parts do not agree.")) from None


def open_file(caller: Caller, file: bytes, name: FileName = "") -> Created:
    season = _read(decode(file, name), name)
    season.check_battles()
    is_solo = isinstance(season, Campaign) and bool(season.bots)
    return create(caller, season, tuple(season.members()) if is_solo else ())
