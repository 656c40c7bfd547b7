"""All that is worth doing once, before the worker's memory is saved for later visits. It must leave no file open."""

import gc
import json
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from importlib import import_module

_REHEARSED = 10  # orders


def _read_battles() -> None:
    from powderhorn.app.battles import all_bundled, opening_table
    from powderhorn.app.lessons import LESSONS, lesson

    for scenario in [*all_bundled().values(), *map(lesson, LESSONS)]:
        opening_table(scenario)


def _read_languages() -> None:
    from powderhorn.app.results import time_text
    from powderhorn.wording.language import _, catalogue, languages, speaking

    for code in languages():
        with speaking(code):
            _("Undo")
            catalogue(code)
            time_text(0)


def _compile_pages() -> None:
    from powderhorn.routes.templates import compile_all

    compile_all()


def _rehearse() -> None:
    """Much is built only when it is first used: a game's table as it is stored, and the readers of its record."""
    from powderhorn.app.battles import all_bundled
    from powderhorn.site.answering import Answerer, SiteRequest

    with tempfile.TemporaryDirectory() as folder, closing(Answerer(folder, "/")) as answerer:

        def ask(path: str, body: object = None) -> bytes:
            request = SiteRequest(method="POST" if body else "GET", url=path, referrer="", key=None, languages=[])
            return answerer.answer(json.dumps(request), json.dumps(body).encode())[1]

        for name, scenario in reversed(all_bundled().items()):  # the first is the smallest, and is played
            players = {side.id: "human" for side in scenario.sides}
            game = f"/api/games/{json.loads(ask('/api/games', {'scenario': name, 'players': players}))['id']}"
            ask(game)
        for revision in range(_REHEARSED):
            advice = json.loads(ask(f"{game}/advice", {"revision": revision}))
            ask(f"{game}/menu", {"revision": revision, "unit": advice.get("order", {}).get("unit", "")})
            ask(f"{game}/orders", {"revision": revision, "order": advice.get("order")})
        answerer.close()
        ask(game)
        ask("/")


def _settle() -> None:
    """So that no later search for cycles goes through all this again."""
    gc.collect()
    gc.freeze()


_MODULES = (
    "pydantic",
    "powderhorn.referee.game",
    "powderhorn.api",
    "powderhorn.app.application",
    "powderhorn.site.answering",
)
# The page shows how many of these are done.
STEPS: list[Callable[[], object]] = [
    *(partial(import_module, name) for name in _MODULES),
    _read_battles,
    _read_languages,
    _compile_pages,
    _rehearse,
    _settle,
]
