"""Each entrant's totals, and the order that they give."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from powderhorn.season.tournament.parts import Pairing, Round, Scoring


@dataclass
class Standing:
    entrant: str
    place: int = 1  # shared by those whom nothing parts
    points: int = 0
    kills: int = 0
    opposition: int = 0  # the points of all whom he was paired with
    losses: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0  # with his walkovers
    by_round: dict[int, int] = field(default_factory=dict)  # points, for each round that is settled for him
    opponents: list[str] = field(default_factory=list)
    first_sides: int = 0  # how much oftener he has had a battle's first side than its second

    def score(self, number: int, points: int) -> None:
        self.points += points
        self.by_round[number] = points

    @property
    def order(self) -> tuple[int, int, int]:
        return -self.points, -self.kills, -self.opposition


def _count_pairing(standing: Standing, number: int, pairing: Pairing, place: int, scoring: Scoring) -> None:
    standing.opponents.append(pairing.entrants[1 - place])
    if pairing.absent:
        came = standing.entrant not in pairing.absent
        standing.score(number, scoring.bye * came)
        standing.byes += came
        return
    standing.first_sides += -1 if place else 1
    if sheet := pairing.sheet:
        side = sheet.sides[place]
        standing.score(number, scoring.points(sheet, side.id))
        standing.kills += sheet.enemy_of(side.id).lost
        standing.losses += side.lost
        standing.won += sheet.winner == side.id
        standing.drawn += sheet.winner is None
        standing.lost += sheet.winner not in (None, side.id)


def without_early_leavers(rounds: list[Round], dropped: set[str]) -> list[Round]:
    """For all-play-all. If one drops out with under half of his games played, all whom he met get a walkover too."""
    played = Counter(key for each in rounds for pairing in each.pairings if pairing.sheet for key in pairing.entrants)
    early = {key for key in dropped if 2 * played[key] < len(rounds[0].entrants) - 1}

    def counted(pairing: Pairing) -> Pairing:
        absent = [key for key in pairing.entrants if key in early or key in pairing.absent]
        return Pairing(entrants=pairing.entrants, absent=absent) if absent else pairing

    return [each.model_copy(update={"pairings": list(map(counted, each.pairings))}) for each in rounds]


def standings_of(entrants: Iterable[str], rounds: Sequence[Round], scoring: Scoring) -> list[Standing]:
    """The best first. Those who share a place stay in the order given."""
    found = {key: Standing(key) for key in entrants}
    for number, each in enumerate(rounds, 1):
        for key in each.byes:
            found[key].score(number, scoring.bye)
            found[key].byes += 1
        for pairing in each.pairings:
            for place, key in enumerate(pairing.entrants):
                _count_pairing(found[key], number, pairing, place, scoring)
    for standing in found.values():
        standing.opposition = sum(found[key].points for key in standing.opponents)
    ranked = sorted(found.values(), key=lambda standing: standing.order)
    for i, standing in enumerate(ranked[1:], 1):
        standing.place = ranked[i - 1].place if standing.order == ranked[i - 1].order else i + 1
    return ranked
