"""Plays random legal and illegal orders, and checks the game after each. A seed gives the same game every time."""

import json
from collections import Counter
from functools import cache, lru_cache
from random import Random

from core.fuzz_orders import Scribbler
from core.invariants import check_moves, check_preview, check_table
from core.legal_ways import check_ways, whereabouts
from fuzz_stories import random_story
from fuzz_tables import random_scenario
from untidy_tables import untidy_scenario

from powderhorn import api
from powderhorn.formats.record.codec import encode
from powderhorn.formats.record.records import encode_entry, resume
from powderhorn.formats.record.snapshots import encode_snapshot
from powderhorn.rules.goals.secrecy import is_setting_up

GAMES_ON_A_TABLE = 5
MOST_ORDERS = 20_000
_TWIN_ORDERS = 12  # for which a loaded copy is played alongside


class Failure(Exception):
    """`record` is the game as it stood before the order that failed."""

    def __init__(self, seed, order, record):
        super().__init__(f"game {seed} failed at {order}; the game so far is in {record}")
        self.record = record


@lru_cache(maxsize=1)
def _table(number, untidy, story):
    return (random_story if story else untidy_scenario if untidy else random_scenario)(Random(f"table {number}"))


def table_for(number, untidy=False, story=False):
    return _table(number // GAMES_ON_A_TABLE, untidy, story)


bundled = cache(api.load_scenario)


def fuzz(scenario, seed, folder, orders=MOST_ORDERS, thorough=True):
    """One game, or its first `orders`. Returns a count of what happened, or raises Failure.

    Unless it is `thorough`, it checks the rules alone: not the wording, saving, or that a refusal changes nothing.
    """
    run = _Run(scenario, seed, folder, thorough)
    try:
        while run.game.verdict is None and run.seen["orders"] < orders:
            run.step()
        assert run.game.verdict is not None or orders < MOST_ORDERS, "the game does not end"
    except Exception as error:
        record = folder / f"fuzz-{seed}.json"
        run.game.latest = run.sound
        api.save_game(run.game, record)
        raise Failure(seed, run.order, record) from error
    return run.seen


def _snapshot(game):
    return encode_snapshot(game.state, game.dice)


class _Run:
    def __init__(self, scenario, seed, folder, thorough):
        self.thorough = thorough
        self.rng = Random(seed)
        self.folder = folder
        self.game = api.start_game(scenario, seed)
        self.bots = [api.make_bot("random", seed)] * 9 + [api.make_bot("scripted", seed)]
        self.scribbler = Scribbler(self.rng, self.game)
        self.seen = Counter(type(event).__name__ for event in self.game.history[0].events)
        self.order = None
        self.sound = self.game.latest
        self.twin = None
        self.save_at = self.rng.randrange(30)

    def step(self):
        """A few wild orders until one is taken; failing that, a bot's, which must be legal."""
        game, awaited = self.game, self.game.awaited
        assert awaited.units or awaited.kind == "choose", "a dead end"
        self.sound = game.latest
        if self.thorough and self.seen["orders"] == self.save_at:
            self.twin = self._saved_and_loaded()
        before = self.thorough and _snapshot(game)
        for _ in range(self.rng.randrange(12 if self.thorough else 8)):
            self.order = self.scribbler.order()
            try:
                preview = game.preview(self.order)
            except (api.Refusal, api.InputError) as error:
                self.seen["refusals"] += 1
                if self.thorough:
                    self._must_refuse(error)
            else:
                return self._apply(preview, before)
        self.order = "a bot's choice"
        if self.thorough or awaited.kind != "action" or self.rng.random() < 0.4:  # a bot's planning is most of the time
            self.order = self.rng.choice(self.bots).choose(game.view(awaited.side))
        else:
            self.order = api.orders.Action(awaited.units[0])
        return self._apply(game.preview(self.order), before)

    def _must_refuse(self, error):
        try:
            self.game.apply(self.order)
        except type(error):
            pass
        else:
            raise AssertionError("the preview was refused, but the order was obeyed")
        assert "{" not in api.explain(error, self.game.scenario)
        self.seen[f"refused {getattr(error, 'why', 'bad input')}"] += 1

    def _apply(self, preview, before):
        game = self.game
        assert not self.thorough or _snapshot(game) == before, "a refusal or a preview changed the game"
        stood = whereabouts(game.state)
        events = game.apply(self.order)
        if not is_setting_up(game.state):  # the sides may then stand on each other
            check_table(game.state)
        check_moves(game.state, events)
        if not any(isinstance(event, api.events.Deployed) and not event.at for event in events):  # in secret
            check_ways(stood, game.state, events)
        check_preview(self.order, preview, events)
        assert not self.thorough or all("{" not in str(line) for line in api.tell(events, game.scenario))
        if self.twin is not None and self.seen["orders"] < self.save_at + _TWIN_ORDERS:
            assert encode(self.twin.apply(self.order)) == encode(events), "the loaded game went another way"
            assert _snapshot(self.twin) == _snapshot(game), "the loaded game is in another state"
        self.seen["orders"] += 1
        self.seen.update(type(event).__name__ for event in events)

    def _saved_and_loaded(self):
        """Always through the record's JSON, and now and then through a whole file."""
        game = self.game
        self.seen["loads"] += 1
        if self.rng.random() < 0.05:
            api.save_game(game, self.folder / "twin.json")
            return api.load_game(self.folder / "twin.json")
        setup = {"seed": game.dice.seed.hex(), "disguises": game.disguises.items()}
        return resume(game.scenario, setup, [json.loads(json.dumps(encode_entry(game.latest)))])
