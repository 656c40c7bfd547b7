"""A force from a nation's list: a core of one troop type under its own officer, and some others beside it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from powderhorn.formats.force.lists import Fielded, ListEntry, Nation, bundled_lists
from powderhorn.formats.force.strength import strength_of
from powderhorn.formats.force.troops import field_entry
from powderhorn.formats.text.reading import Data
from powderhorn.generator.chance import Chance

_TRIES = 40
_STARTS, _MUSTERS = 4, 5
_EVEN = 0.02  # a share of a force's strength
_POINTS_AN_OFFICER = 300
_FINERY = ("sharpshooters", "tomahawks")  # what the last few points are spent on


@dataclass(frozen=True)
class Pick:
    key: str
    entry: ListEntry
    figures: int
    upgrades: tuple[str, ...]
    start: Data = field(default_factory=dict)  # its `reserve`, `aboard` or `at`, unless its player places it

    @property
    def fielded(self) -> Fielded:
        return field_entry(self.entry, self.figures, self.upgrades)

    @property
    def troop_type(self) -> str:
        return str(self.fielded.columns["type"])

    @property
    def traits(self) -> list[str]:
        return list(self.fielded.columns["traits"])

    @property
    def marches(self) -> bool:
        """Whether it is a body of foot that is still to start in its side's zone."""
        return not self.start and not {"officer", "cavalry"} & set(self.traits)


def smallest(nation: Nation, torches: bool = False) -> list[Pick]:
    """Each entry at its smallest usual size."""
    return [
        Pick(key, e, e.usual_size[0], (*e.comes_with, *["torches"] * (torches and "torches" in e.upgrades)))
        for key, e in nation.entries.items()
    ]


def cost(picks: list[Pick]) -> int:
    return sum(pick.fielded.points for pick in picks)


def strength(picks: list[Pick]) -> int:
    return strength_of(pick.fielded for pick in picks)


def _on_offer(nation: Nation, attacks: bool, torches: bool) -> tuple[list[Pick], list[Pick], list[Pick]]:
    """Those that may be a force's core, all its foot, and its officers. Militia only defend their homes."""
    offered = smallest(nation, torches)
    officers = [pick for pick in offered if "officer" in pick.traits]
    barred = ["civilian", "artillery", *["militia"] * attacks]
    troops = [p for p in offered if p.troop_type not in barred and not {"officer", "cavalry"} & set(p.traits)]
    troops = [pick for pick in troops if "torches" in pick.upgrades or not torches]
    led = [pick.troop_type for pick in officers if pick.troop_type != "militia" and not pick.entry.rare]
    return [pick for pick in troops if not pick.entry.rare and pick.troop_type in led], troops, officers


def core_types(nation: Nation) -> list[str]:
    """The troop type of each unit that a force may be built round."""
    return [pick.troop_type for pick in _on_offer(nation, True, False)[0]]


def is_mostly(force: list[Pick], troop_type: str) -> bool:
    return 2 * sum(pick.figures for pick in force if pick.troop_type == troop_type) > sum(p.figures for p in force)


def muster(
    chance: Chance, nation: Nation, points: int, attacks: bool, torches: bool, arms: list[Pick], mostly: str = ""
) -> list[Pick]:
    """Foot and their officers, with the points that the `arms` leave.

    It is `mostly` of a troop type, if one is given.
    """
    cores, troops, officers = _on_offer(nation, attacks, torches)
    cores = [pick for pick in cores if mostly in ("", pick.troop_type)]
    points -= cost(arms)
    forces = []
    for attempt in range(_TRIES):
        others = cores if mostly and 2 * attempt >= _TRIES else troops
        force = _topped_up(chance, _drafted(chance, chance.pick(cores), others, officers, points), points)
        if not mostly or is_mostly(force + arms, mostly) or attempt == _TRIES - 1:
            forces.append(force)
            if 0.98 * points <= cost(force) <= points:
                break
    return max(forces, key=lambda force: cost(force) if cost(force) <= points else -cost(force)) + arms


def _unevenness(forces: list[list[Pick]]) -> float:
    weaker, stronger = sorted(map(strength, forces))
    return stronger / weaker - 1


def _thinned(force: list[Pick], wanted: int) -> list[Pick]:
    """With a figure fewer in its largest unit of foot, for as long as that brings it nearer to the wanted strength."""
    spare = [i for i, pick in enumerate(force) if pick.marches and pick.figures > pick.entry.usual_size[0]]
    if not spare:
        return force
    i = max(spare, key=lambda each: force[each].figures)
    fewer = [*force[:i], replace(force[i], figures=force[i].figures - 1), *force[i + 1 :]]
    return _thinned(fewer, wanted) if abs(strength(fewer) - wanted) < abs(strength(force) - wanted) else force


def evened(musters: list[Callable[[int], list[Pick]]], points: int) -> list[list[Pick]]:
    """Both spend the points. Then the stronger is mustered again with fewer, until it is as strong as the other."""
    pairs: list[list[list[Pick]]] = []
    for _start in range(_STARTS):
        forces = [each(points) for each in musters]
        stronger = int(strength(forces[1]) > strength(forces[0]))
        for _again in range(_MUSTERS):
            forces[stronger] = _thinned(forces[stronger], strength(forces[1 - stronger]))
            pairs.append(list(forces))
            if _unevenness(forces) <= _EVEN:
                return forces
            fewer = cost(forces[stronger]) * strength(forces[1 - stronger]) / strength(forces[stronger])
            forces[stronger] = musters[stronger](min(round(fewer), points))
    return min(pairs, key=_unevenness)


def _drafted(chance: Chance, core: Pick, troops: list[Pick], officers: list[Pick], points: int) -> list[Pick]:
    others = [pick for pick in troops if pick is not core and (not pick.entry.rare or chance.happens(0.3))]
    others = chance.shuffled(others)[: 2 + points // 500]
    rota = [core, *[pick for other in others for pick in (other, core)]]
    force: list[Pick] = []
    for turn in range(max(points // 20, 1)):
        pick = rota[turn % len(rota)]
        pick = replace(
            pick, figures=chance.whole(pick.figures, min(pick.figures + 1 + points // 150, pick.entry.usual_size[1]))
        )
        new = [pick]
        leaders = [each.troop_type for each in force if "officer" in each.traits]
        if len(leaders) <= (points - 1) // _POINTS_AN_OFFICER and leaders.count(pick.troop_type) <= turn // len(rota):
            new += [officer for officer in officers if officer.troop_type == pick.troop_type][:1]
        if not force or cost(force + new) <= points:
            force += new
    return force


def _topped_up(chance: Chance, force: list[Pick], points: int) -> list[Pick]:
    """More figures for the smallest units, up to their usual size, and then an upgrade or two."""
    spare = points - cost(force)
    for _round in range(bundled_lists().sizes[1]):
        for i, pick in sorted(enumerate(force), key=lambda each: each[1].figures):
            each = cost([pick]) // pick.figures
            if pick.figures < pick.entry.usual_size[1] and each <= spare:
                force[i], spare = replace(pick, figures=pick.figures + 1), spare - each
    for i, pick in enumerate(force):
        finer = replace(pick, upgrades=(*pick.upgrades, chance.pick(_FINERY)))
        more = cost([finer]) - cost([pick])
        if finer.upgrades[-1] in pick.entry.upgrades and more <= spare:
            force[i], spare = finer, spare - more
    return force


def civilians(nation: Nation, groups: int) -> list[Pick]:
    return [pick for pick in smallest(nation) if pick.troop_type == "civilian"][:1] * groups


def with_reserves(force: list[Pick], share: float) -> list[Pick]:
    """About this share of its points is in reserve (2.6). The officers, the riders and the first unit never are."""
    wanted = share * cost(force)
    force = list(force)
    for i, pick in reversed(list(enumerate(force))[1:]):
        if pick.marches and cost([pick]) < 2 * wanted:
            force[i], wanted = replace(pick, start={"reserve": "called"}), wanted - cost([pick])
    return force


def _roman(number: int) -> str:
    """So that a unit's number is not taken for its strength."""
    return "X" * (number // 10) + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][number % 10]


def unit_id(side: str, key: str) -> str:
    return f"{side}-{key.replace('_', '-')}"


def written(force: list[Pick], side: str) -> list[Data]:
    """Like units together and numbered, and officers last."""
    keys = [pick.key for pick in force]
    units: list[Data] = []
    for key in dict.fromkeys(pick.key for pick in sorted(force, key=lambda pick: "officer" in pick.traits)):
        for number, pick in enumerate([pick for pick in force if pick.key == key], 1):
            tag = f" {_roman(number)}" if keys.count(key) > 1 else ""
            name = {code: text + tag for code, text in pick.entry.name.items()}
            own_id = unit_id(side, key) + f"-{number}" * bool(tag)
            units.append({"id": own_id, **pick.fielded.unit, "name": name, **pick.start})
    return units
