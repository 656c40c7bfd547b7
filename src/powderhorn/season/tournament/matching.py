"""Who meets whom. An entrant who is paired with None has the bye."""

from collections.abc import Iterator, Sequence
from itertools import count

from powderhorn.season.tournament.standings import Standing

Pair = tuple[str, str | None]
_Places = tuple[int, int]  # in the standings, the higher first
_NEAREST = 8  # places within which an opponent is looked for first, since the matching's time grows with the cube
_MOST_TRIES = 300  # matchings, in looking ahead


def all_play_all(circle: Sequence[str], number: int) -> list[Pair]:
    """By the circle method, for the round of that number, from 1. The sides alternate as far as they can."""
    size = rounds_of_all_play_all(len(circle))  # of those who go round the last
    turn, last = number - 1, circle[size] if size < len(circle) else None
    pairs: list[Pair] = [(last, circle[turn]) if last and turn % 2 else (circle[turn], last)]
    for step in range(1, size // 2 + 1):
        one, other = circle[(turn + step) % size], circle[(turn - step) % size]
        pairs.append((one, other) if step % 2 else (other, one))
    return pairs


def rounds_of_all_play_all(entrants: int) -> int:
    return entrants + entrants % 2 - 1


class _Swiss:
    """With an odd number, the place after the last is the bye."""

    def __init__(self, ranked: Sequence[Standing]) -> None:
        self.ranked = ranked
        self.size = len(ranked) + len(ranked) % 2
        self.tries = count()

    def cost(self, high: int, low: int) -> int:
        """Above all the bye goes to the lowest; then points are near; then places are, and both get the side due."""
        scale = 4 * self.size**2
        if low == len(self.ranked):
            return (self.ranked[high].byes * self.size + low - high) * scale**2 * 10**8
        one, other = self.ranked[high], self.ranked[low]
        return (one.points - other.points) ** 2 * scale + low - high + 3 * (one.first_sides * other.first_sides > 0)

    def candidates(self, reach: int, barred: set[_Places]) -> Iterator[_Places]:
        for high in range(self.size - 1):
            for low in {*range(high + 1, min(high + reach + 1, self.size)), self.size - 1}:
                if (high, low) not in barred:
                    yield high, low

    def best(self, barred: set[_Places]) -> list[_Places] | None:
        from networkx import Graph  # it is slow to import, and few need it
        from networkx.algorithms.matching import max_weight_matching

        reach = self.size if self.size <= 8 * _NEAREST else _NEAREST
        while True:
            costs = {pair: self.cost(*pair) for pair in self.candidates(reach, barred)}
            graph, most = Graph(), max(costs.values(), default=0) + 1
            graph.add_weighted_edges_from((*pair, most - cost) for pair, cost in sorted(costs.items()))
            found = max_weight_matching(graph, maxcardinality=True)
            if 2 * len(found) == self.size:
                return sorted((min(pair), max(pair)) for pair in found)
            if reach >= self.size:
                return None
            reach *= 4

    def lasting(self, barred: set[_Places], later: int) -> list[_Places] | None:
        """One after which `later` more rounds can be paired. The lowest tables are the first to give way."""
        avoided: list[set[_Places]] = [set()]
        for also in avoided:
            if next(self.tries) > _MOST_TRIES:
                break
            if found := self.best(barred | also):
                if not later or self.lasting(barred | set(found), later - 1):
                    return found
                avoided += [wider for pair in reversed(found) if (wider := also | {pair}) not in avoided]
        return None


def swiss(ranked: Sequence[Standing], later: int) -> list[Pair] | None:
    """The best first, with `later` rounds to follow. None if two would have to meet again."""
    search, places = _Swiss(ranked), {standing.entrant: place for place, standing in enumerate(ranked)}
    met = {(high, places[key]) for high, each in enumerate(ranked) for key in each.opponents if key in places}
    byes = {(place, len(ranked)) for place, each in enumerate(ranked) if each.byes}
    # While each can still meet half of the field, a pairing always exists (Dirac's theorem).
    may_fail = max(len(each.opponents) + each.byes for each in ranked) + later >= search.size / 2
    found = (may_fail and later and search.lasting(met | byes, later)) or search.best(met)
    keys: list[str | None] = [*places, None]
    return [(ranked[high].entrant, keys[low]) for high, low in found] if found else None
