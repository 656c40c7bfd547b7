"""All that is worth doing once, before the worker's memory is saved for later visits. It must leave no file open."""

import gc
from collections.abc import Callable
from functools import partial
from importlib import import_module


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
    _settle,
]
