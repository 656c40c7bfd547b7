"""What the home page lists."""

from collections.abc import Sequence

from powderhorn.app.application import Caller
from powderhorn.app.battles import all_bundled
from powderhorn.app.drafts.drafts import ListedDraft, list_drafts
from powderhorn.app.games.listing import ListedGame, others_games, own_games
from powderhorn.app.players.devices import try_owner_key
from powderhorn.app.results import PageData, time_text
from powderhorn.wording.terms import text_of

_GAMES_AT_FIRST, _OTHERS = 50, 10


def _dated(things: Sequence[ListedGame | ListedDraft]) -> list[PageData]:
    return [{**thing, "when": time_text(thing["updated"])} for thing in things]


def home(caller: Caller, key: str, every: bool) -> PageData:
    """The link that `serve` prints has the owner's `key`."""
    try_owner_key(caller, key)
    games, drafts = own_games(caller, None if every else _GAMES_AT_FIRST + 1), list_drafts(caller)
    more = not every and len(games) > _GAMES_AT_FIRST
    return {
        "games": _dated(games[:-1] if more else games),
        "more": more,
        "drafts": _dated([draft for draft in drafts if draft["yours"]]),
        "others": _dated(others_games(caller, _OTHERS)) + _dated([d for d in drafts if not d["yours"]][:_OTHERS]),
        "battles": [
            {
                "id": name,
                "name": text_of(scenario, "name"),
                "summary": text_of(scenario, "summary"),
                "figures": sum(spec.size for spec in scenario.units if not spec.marker),
                "turns": scenario.turns,
            }
            for name, scenario in all_bundled().items()
        ],
        "earlier": caller.guest if caller.owner and caller.app.players.has_things(caller.guest) else None,
        "owner": caller.owner,
        "wrong_key": bool(key) and not caller.owner,
    }
