"""Entering a tournament, handing in a force, and leaving."""

import unicodedata
from collections.abc import Sequence

from powderhorn.formats.force.files import Force
from powderhorn.season.stored import SeasonError
from powderhorn.season.tournament.battles import vetted
from powderhorn.season.tournament.parts import MOST_NAME_LETTERS, Entrant
from powderhorn.season.tournament.tournament import Tournament
from powderhorn.wording.language import _


def _check_names(names: Sequence[str], others: Sequence[str]) -> None:
    def plain(name: str) -> str:
        return unicodedata.normalize("NFKC", name).casefold()

    taken = set(map(plain, others))
    if not names or not all(names):
        raise SeasonError(_("Type a name."))
    for name in names:
        if len(name) > MOST_NAME_LETTERS:
            text = _("A name can have at most {count} letters: “{name}…”", count=MOST_NAME_LETTERS, name=name[:30])
            raise SeasonError(text)
        if plain(name) in taken:
            raise SeasonError(_("Two entrants can't both be called “{name}”. Add an initial.", name=name))
        taken.add(plain(name))


def enter(tournament: Tournament, names: Sequence[str]) -> list[str]:
    """Returns their ids. One who enters late has nothing for the rounds that he missed."""
    if tournament.is_over:
        raise SeasonError(_("The tournament is over."))
    if tournament.rounds and tournament.system != "swiss":
        raise SeasonError(_("Nobody can enter all-play-all after its first round is paired."))
    if len(tournament.entrants) + len(names) > tournament.most_entrants:
        raise SeasonError(_("This tournament can have at most {count} entrants.", count=tournament.most_entrants))
    _check_names(names, list(tournament.members().values()))
    keys = [str(tournament.entered + i + 1) for i in range(len(names))]
    tournament.entrants |= {key: Entrant(name=name) for key, name in zip(keys, names, strict=True)}
    tournament.entered += len(names)
    return keys


def rename(tournament: Tournament, key: str, name: str) -> None:
    _check_names([name], [other for each, other in tournament.members().items() if each != key])
    tournament.entrants[key].name = name


def has_been_drawn(tournament: Tournament, key: str) -> bool:
    return any(key in each.entrants for each in tournament.rounds)


def hand_in(tournament: Tournament, key: str, force: Force) -> None:
    if not tournament.own_forces:
        raise SeasonError(_("This tournament is played with the battles' own forces."))
    if has_been_drawn(tournament, key):
        raise SeasonError(_("A force can't be changed once its entrant has been paired."))
    battles = [tournament.battles[place] for place in dict.fromkeys(tournament.plan)]
    tournament.entrants[key].handed_in = vetted(force, tournament.limit, battles)


def allow(tournament: Tournament, key: str, stamp: str | None) -> None:
    handed_in = tournament.entrants[key].handed_in
    if handed_in is None:
        raise SeasonError(_("No force has been handed in."))
    if stamp not in (None, handed_in.stamp()):
        raise SeasonError(_("Another force has been handed in since. Reload the page, and look at that one."))
    handed_in.allowed = True


def drop(tournament: Tournament, key: str) -> None:
    """His results stand, and an opponent who is waiting has a walkover. One who was never paired is struck off."""
    if not has_been_drawn(tournament, key):
        del tournament.entrants[key]
        return
    tournament.entrants[key].dropped = True
    for pairing in tournament.rounds[-1].pairings:
        if key in pairing.entrants and not pairing.is_settled:
            pairing.absent = [key]
