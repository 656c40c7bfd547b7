"""A whole battle from a seed, a points size and two nations."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from powderhorn.formats.force.lists import Nation, bundled_lists
from powderhorn.formats.kinds import FORMAT
from powderhorn.formats.problems import file_error, shown
from powderhorn.formats.text.reading import Data
from powderhorn.generator import terms as battle_terms
from powderhorn.generator.arms import cannon, riders
from powderhorn.generator.chance import Chance
from powderhorn.generator.chosen_objectives import ANY, read_objectives
from powderhorn.generator.forces import Pick, civilians, core_types, cost, evened, muster, with_reserves, written
from powderhorn.generator.guns import mount_swivels
from powderhorn.generator.land import Land
from powderhorn.generator.landscapes import LANDSCAPES, WATERSIDE
from powderhorn.generator.options import ROLLED, rule_options, turned_on
from powderhorn.generator.rolling import roll_objectives, rolled_story
from powderhorn.generator.shores import embarked, in_canoe_loads, lay_shore
from powderhorn.generator.stories import STORIES, USUAL_DEFENCE, Story
from powderhorn.generator.terms import Army, BattleTerms, attackers_zone, round_the_homes
from powderhorn.geometry.plane import Bounds
from powderhorn.wording.language import _
from powderhorn.wording.quick import places as quick_places
from powderhorn.wording.quick import stories as quick_stories
from powderhorn.wording.terms import suggestion

LEAST_POINTS, USUAL_POINTS, MOST_POINTS = 100, 300, 1000
USUAL_NATIONS = ("british", "french")
_TABLES = {200: (36, 36), 300: (42, 42), 500: (48, 48), 750: (60, 48), MOST_POINTS: (72, 48)}  # up to so many points
_WEATHER = ["clear"] * 12 + ["rain", "dusk"]
_BY_WATER = 0.35  # of the battles whose landscape allows it
_TWO_SWIVELS_FROM = 300  # points


def nation_of(word: str) -> str:
    """A nation's key, from that or from its name in any language."""
    nations, typed = bundled_lists().nations, word.strip().casefold()
    for key, nation in nations.items():
        if typed in [key, *nation.aliases, *[name.casefold() for name in nation.name.values()]]:
            return key
    cause = _("No nation is called {name}.", name=repr(word[:40]))
    raise file_error("", f"{cause} {suggestion(typed, list(nations))}")


def _checked(points: int, nations: Sequence[str]) -> list[str]:
    if not isinstance(points, int) or not LEAST_POINTS <= points <= MOST_POINTS:
        cause = _(
            "A quick battle takes from {least} to {most} points a side, not {points}.",
            least=LEAST_POINTS,
            most=MOST_POINTS,
            points=shown(points),
        )
        raise file_error("", cause)
    words = nations.split(",") if isinstance(nations, str) else nations
    if len(words) != 2:
        raise file_error(
            "", _("Name two nations, with a comma between them: {example}.", example=",".join(USUAL_NATIONS))
        )
    return [nation_of(str(word)) for word in words]


@dataclass(frozen=True)
class _Premise:
    """What is settled before the table is laid. The lists are in the order of the sides."""

    key: str  # of its words
    story: Story
    attacker: int
    tasks: list[str]  # for their briefings, not yet translated
    troop_types: list[str]  # that most of each force must be; empty for any


def _premise(chance: Chance, points: int, lists: list[Nation], rolled: bool, chosen: list[str]) -> _Premise:
    if rolled and ANY in chosen:
        troop_types = [chance.pick(core_types(nation)) for nation in lists]
        return _of_own_objectives(*roll_objectives(chance, troop_types, chosen), troop_types)
    if chosen == [ANY, ANY]:
        key = chance.pick([key for key, story in STORIES.items() if points >= story.least_points])
        return _of_story(key, chance.whole(0, 1))
    fitting = [
        (key, attacker)
        for key, defence in USUAL_DEFENCE.items()
        for attacker in (0, 1)
        if chosen[attacker] in (key, ANY) and chosen[1 - attacker] in (defence, ANY)
    ]
    if fitting:
        return _of_story(*chance.pick(fitting))
    return _of_own_objectives(*roll_objectives(chance, ["", ""], chosen), ["", ""])


def _of_story(key: str, attacker: int) -> _Premise:
    return _Premise(key, STORIES[key], attacker, [quick_stories.task(key, i == attacker) for i in (0, 1)], ["", ""])


def _of_own_objectives(kinds: list[str], attacker: int, troop_types: list[str]) -> _Premise:
    """A side that only denies is put in the story of its enemy's objective."""
    attack, defend = kinds[attacker], kinds[1 - attacker]
    tasks = [quick_stories.own_task(kind) for kind in kinds]
    if defend == "deny":
        story = replace(STORIES[attack], terms=partial(battle_terms.objectives, attack, defend))
        return _Premise(attack, story, attacker, tasks, troop_types)
    return _Premise("rolled", rolled_story(attack, defend), attacker, tasks, troop_types)


def _land(chance: Chance, story: Story, landscape: str, points: int, native: bool, reversed_: bool) -> Land:
    size = next(size for most, size in _TABLES.items() if points <= most)
    width, depth = (max(inches, story.least) for inches in size)
    land = Land(chance, width, depth, native, reversed_)
    if landscape in WATERSIDE and story.shores and chance.happens(_BY_WATER):
        lay_shore(land, chance.pick(story.shores))
    LANDSCAPES[landscape](land)
    if story.swivels and not native and chance.happens(0.8):
        mount_swivels(land, 1 + (points >= _TWO_SWIVELS_FROM))
    return land


def _zone(land: Land, story: Story, attacks: bool) -> Bounds:
    return attackers_zone(land) if attacks else story.zone(land)


def _muster_of(
    land: Land, premise: _Premise, index: int, key: str, side: str, points: int
) -> Callable[[int], list[Pick]]:
    """A cannon and riders are paid for first, and foot with the rest of so many points. Guns are put on the table."""
    story, attacks = premise.story, index == premise.attacker
    nation, role = bundled_lists().nations[key], "attacker" if attacks else "defender"
    arms: list[Pick] = []
    if role in story.cannon:
        aim = land.site if attacks else (land.site[0], land.depth)
        arms += cannon(land, nation, points, _zone(land, story, attacks), aim, side)
    if role in story.riders:
        arms += riders(land, nation, points, cost(arms))
    if attacks and land.shore is not None and key == "native":
        nation = in_canoe_loads(nation)
    torches, mostly = attacks and story.torches, premise.troop_types[index]
    return lambda to_spend: muster(land.chance, nation, to_spend, attacks, torches, arms, mostly)


def _armies(land: Land, premise: _Premise, keys: list[str], points: int) -> tuple[Army, Army]:
    """The attacker and the defender. Their reserves wait to be called, until the terms say when they come."""
    ids = [f"{key}-{i + 1}" if keys[0] == keys[1] else key for i, key in enumerate(keys)]
    order = (premise.attacker, 1 - premise.attacker)
    musters = [_muster_of(land, premise, i, keys[i], ids[i], points) for i in order]
    forces = evened(musters, points)
    if land.shore is not None:
        forces[0] = embarked(land, land.shore, forces[0], keys[premise.attacker] == "native")
    forces[1] = with_reserves(forces[1], premise.story.away)
    attackers, defenders = (
        Army(ids[i], i == premise.attacker, force, written(force, ids[i]))
        for i, force in zip(order, forces, strict=True)
    )
    return attackers, defenders


def _units(land: Land, army: Army, terms: BattleTerms, wards: list[Pick]) -> list[Data]:
    units = army.units
    if terms.relief is not None:
        edge = "east" if (land.inland(land.chance.pick([-1, 1])) > 0) != land.reversed else "west"
        reserve = {"from_turn": min(terms.relief, terms.turns), "need": 3, "edge": edge}
        units = [unit | {"reserve": reserve} if "reserve" in unit else unit for unit in units]
    return units + [unit | {"deploy": land.written_zone(round_the_homes(land, 3))} for unit in written(wards, army.id)]


def _remarks(land: Land, force: list[Pick], attacks: bool) -> list[str]:
    """What a side's briefing tells of, after its task."""
    boats = {boat["kind"] for boat in land.boats}
    swivels = [gun for gun in land.guns if gun["kind"] == "swivel"]
    told = {
        "canoes": attacks and boats == {"canoe"},
        "boats": attacks and "bateau" in boats,
        "bow_swivel": attacks and any("boat" in gun for gun in swivels),
        "enemy_boats": not attacks and bool(boats),
        "wall_swivels": not attacks and any("at" in gun for gun in swivels),
        "cannon": any(pick.fielded.gun for pick in force),
        "riders": any("cavalry" in pick.traits for pick in force),
        "reserves": any("reserve" in pick.start for pick in force),
    }
    return [remark for remark, true in told.items() if true]


def quick_battle(
    seed: int | str,
    points: int = USUAL_POINTS,
    nations: Sequence[str] = USUAL_NATIONS,
    options: Mapping[str, object] | None = None,
    objectives: Sequence[str] | None = None,
) -> Data:
    """A scenario's data, for `load_scenario`. The same arguments give the same battle on any machine.

    The sides are equal in measured strength, and neither spends more than `points`. The first nation has the south
    edge. `options` is like `{"full_game": True}`, and `objectives` like `("raid", "any")`, in the order of the nations.
    Raises FileError for bad arguments.
    """
    keys, chosen = _checked(points, nations), turned_on(options or {})
    lists = [bundled_lists().nations[key] for key in keys]
    chance = Chance(f"{str(seed).strip()} {points} {' '.join(keys)}")
    premise = _premise(chance, points, lists, ROLLED in chosen, read_objectives(objectives or ()))
    story, attacker = premise.story, premise.attacker
    landscape = chance.pick(story.landscapes)
    land = _land(chance, story, landscape, points, keys[1 - attacker] == "native", attacker == 1)
    armies = _armies(land, premise, keys, points)
    terms = story.terms(land, *armies)
    names = quick_stories.side_names(keys, [nation.name for nation in lists], attacker, chance.pick)
    sides = []
    for i, key in enumerate(keys):
        army = armies[i != attacker]
        attacks = army.attacks
        wards = civilians(lists[i], 2 + points // 500) if story.civilians and not attacks else []
        sides.append(
            {
                "id": army.id,
                "name": names[i],
                "briefing": quick_stories.briefing(
                    premise.tasks[i], key, keys[1 - i], attacks, _remarks(land, army.force, attacks), chance.pick
                ),
                "edge": land.edge(attacks),
                **(terms.attack if attacks else terms.defend),
                "deploy": land.written_zone(_zone(land, story, attacks)),
                "units": _units(land, army, terms, wards),
            }
        )
    place = chance.pick(quick_places.names_of(landscape, land.native))
    battle = {
        "format": FORMAT,
        **quick_stories.headings(premise.key, place, names[attacker], names[1 - attacker]),
        "briefing": quick_places.setting(landscape, land.native, land.shore.kind if land.shore else None),
        "table": [land.width, land.depth],
        "turns": terms.turns,
        "weather": chance.pick(_WEATHER),
        **({"options": rules} if (rules := rule_options(chosen)) else {}),
        "terrain": land.terrain,
        "buildings": land.buildings,
        **{key: things for key, things in [("guns", land.guns), ("boats", land.boats)] if things},
        **terms.more,
        "sides": sides,
    }
    unshared: Data = json.loads(json.dumps(battle))  # the caller may change any part, and the lists must not change
    return unshared
