"""What a tournament's organiser and entrants may do."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

from pydantic import Field

from powderhorn.app.application import Caller
from powderhorn.app.battles import bundled
from powderhorn.app.drafts.drafts import own_draft
from powderhorn.app.errors import RequestError
from powderhorn.app.limits import check_battle_size, check_force_size
from powderhorn.app.requests import AtRevision, FileName, Remark, Token
from powderhorn.app.results import Created
from powderhorn.app.seasons.fixtures import fixture_in, games_in
from powderhorn.app.seasons.stored import OpenSeason, create, opened, outdated
from powderhorn.formats.force.files import Force, force_from, load_force
from powderhorn.formats.forms import Flag, Form, whole
from powderhorn.formats.kinds import only_document
from powderhorn.formats.text.reading import decode, parse_documents
from powderhorn.season.stored import in_every_language
from powderhorn.season.tournament import entries
from powderhorn.season.tournament.battles import battle_of
from powderhorn.season.tournament.parts import MOST_ENTRANTS, MOST_SWISS_ROUNDS, Battle, Scoring
from powderhorn.season.tournament.tournament import System, Tournament, fixture_key
from powderhorn.wording.language import _

Opened = OpenSeason[Tournament]
_Worth = Annotated[int, whole(0, 100)]
_Battles = Annotated[list[Token], Field(max_length=MOST_SWISS_ROUNDS)]
_USUAL = Scoring()


class NewTournamentForm(Form):
    """Each of its `battles` is a bundled one's id, or `draft:` and the id of one of the organiser's own."""

    name: Remark = ""
    system: System = "swiss"
    battles: _Battles
    own_forces: Flag = True
    limit: Annotated[int, whole(1, 1_000_000)] | None = None
    objective: _Worth = _USUAL.objective
    plot: _Worth = _USUAL.plot
    denial: _Worth = _USUAL.denial
    win: _Worth = _USUAL.win
    draw: _Worth = _USUAL.draw


class BattlesForm(AtRevision):
    """For the rounds that are not yet paired. `round:` and a number is the battle that that round has now."""

    battles: _Battles


class RoundForm(Form):
    """It is refused if the number of rounds that are `paired` is no longer what the page saw."""

    paired: Annotated[int, whole(0, 1000)]
    do: Literal["pair", "take_back", "end", "go_on"]


class EntryForm(Form):
    """With `own`, this browser is the entrant's."""

    names: Annotated[list[Remark], Field(max_length=MOST_ENTRANTS)]
    own: Flag = False


class EntrantForm(Form):
    """To `allow` a force is refused if it is no longer the one with that `stamp`."""

    do: Literal["rename", "allow", "drop", "bring_back"]
    name: Remark = ""
    stamp: Token | None = None


class HandInForm(Form):
    force: dict[str, object]


class AbsenceForm(Form):
    """The entrants who did not come. With none, the game is to be played after all."""

    absent: Annotated[list[Token], Field(max_length=2)]


def _battle(caller: Caller, name: str, tournament: Tournament | None = None) -> Battle:
    kind, _colon, key = name.partition(":")
    if tournament and kind == "round" and key.isdecimal() and int(key) > 0:
        return tournament.battle_in(int(key))
    scenario = own_draft(caller, key).battle() if kind == "draft" else bundled(name)
    check_battle_size(caller, scenario)
    return battle_of(scenario)


def start(caller: Caller, form: NewTournamentForm) -> Created:
    if not (names := list(dict.fromkeys(form.battles))):
        raise RequestError("invalid", _("A tournament has from 1 to {count} battles.", count=MOST_SWISS_ROUNDS))
    tournament = Tournament(
        name=in_every_language(lambda: form.name or _("Tournament")),
        system=form.system,
        scoring=Scoring(**form.model_dump(include=set(Scoring.model_fields))),
        own_forces=form.own_forces,
        limit=form.limit if form.own_forces else None,
        battles=[_battle(caller, name) for name in names],
        plan=[names.index(name) for name in form.battles],
    )
    return create(caller, tournament)


def set_battles(caller: Caller, key: str, form: BattlesForm) -> None:
    with opened(caller, key, Tournament, form.revision) as season:
        season.check_organiser()
        season.data.set_battles([_battle(caller, name, season.data) for name in form.battles])
        season.log(lambda: _("The organiser changed the battles that are to come."))


def change_round(caller: Caller, key: str, form: RoundForm) -> None:
    with opened(caller, key, Tournament) as season:
        season.check_organiser()
        tournament, number = season.data, len(season.data.rounds)
        if number != form.paired:
            raise outdated()
        match form.do:
            case "pair":
                tournament.pair_round()
                season.log(lambda: _("Round {number} was paired.", number=number + 1))
            case "take_back":
                if any(name.startswith(f"{number}-") for name in games_in(caller, key)):
                    raise RequestError("refused", _("Some of its games have begun. Set them aside first."))
                tournament.take_back_round()
                season.log(lambda: _("The organiser took back the pairings of round {number}.", number=number))
            case "end":
                tournament.end()
                season.log(lambda: _("The organiser ended the tournament after round {number}.", number=number))
            case "go_on":
                tournament.ended = False
                season.log(lambda: _("The organiser opened the tournament again."))


def enter(caller: Caller, key: str, form: EntryForm) -> Created:
    """Anyone who has its link may enter himself, until the first round. The organiser may enter anyone."""
    with opened(caller, key, Tournament) as season:
        if not season.is_organiser and season.data.revealed:
            raise RequestError("forbidden", _("Entries are closed. Ask the organiser to add you."))
        if not form.own or len(form.names) > 1:
            season.check_organiser()
        if form.own and season.members:
            raise RequestError("conflict", _("This browser has entered already."))
        keys = entries.enter(season.data, form.names)
        if form.own:
            season.admit(caller.player, keys[0])
        if season.data.revealed:
            season.log(lambda: _("Entered late: {names}.", names=", ".join(form.names)))
        return {"id": keys[0]}


@contextmanager
def _for_entrant(caller: Caller, key: str, entrant: str) -> Iterator[Opened]:
    """He or the organiser may act."""
    with opened(caller, key, Tournament) as season:
        if entrant not in season.data.entrants:
            raise RequestError("missing", _("This season has no such player."))
        if entrant not in season.members:
            season.check_organiser()
        yield season


def _forget_walkovers_games(season: Opened) -> None:
    for number, pairing in season.data.pairings():
        if pairing.absent:
            season.forget_game(fixture_key(number, pairing))


def change_entrant(caller: Caller, key: str, entrant: str, form: EntrantForm) -> None:
    with _for_entrant(caller, key, entrant) as season:
        tournament, name = season.data, season.data.entrants[entrant].name
        if form.do in ("allow", "bring_back"):
            season.check_organiser()
        match form.do:
            case "rename":
                entries.rename(tournament, entrant, form.name)
                season.log(lambda: _("{old} is now called {name}.", old=name, name=form.name))
            case "allow":
                entries.allow(tournament, entrant, form.stamp)
                season.log(lambda: _("The organiser allowed a force that is not legal: that of {name}.", name=name))
            case "bring_back":
                tournament.entrants[entrant].dropped = False
                season.log(lambda: _("Back in the tournament: {name}.", name=name))
            case "drop":
                entries.drop(tournament, entrant)
                _forget_walkovers_games(season)
                if entrant not in tournament.entrants:
                    season.strike_off(entrant)
                season.log(lambda: _("Dropped out: {name}.", name=name))


def _hand_in(caller: Caller, key: str, entrant: str, force: Force) -> None:
    check_force_size(caller, force)
    with _for_entrant(caller, key, entrant) as season:
        tournament = season.data
        if tournament.revealed and entrant not in tournament.unready():
            season.check_organiser()  # he has seen the others' forces
        entries.hand_in(tournament, entrant, force)
        if tournament.revealed:
            name = tournament.entrants[entrant].name
            season.log(lambda: _("A force was handed in for {name} after the others were shown.", name=name))


def hand_in(caller: Caller, key: str, entrant: str, form: HandInForm) -> None:
    _hand_in(caller, key, entrant, load_force(form.force))


def hand_in_file(caller: Caller, key: str, entrant: str, file: bytes, name: FileName = "") -> None:
    _hand_in(caller, key, entrant, force_from(only_document(parse_documents(decode(file, name), name))))


def mark_absent(caller: Caller, key: str, name: str, form: AbsenceForm) -> None:
    with opened(caller, key, Tournament) as season:
        season.check_organiser()
        fixture_in(season, name)
        season.data.set_absent(name, form.absent)
        _forget_walkovers_games(season)
        names = ", ".join(season.data.entrants[each].name for each in dict.fromkeys(form.absent))
        season.log_about(
            name, lambda: _("Did not come: {names}.", names=names) if names else _("It is to be played after all.")
        )
