"""Keeps a long computation in the compiled core from stopping the program's other threads."""

from inspect import isfunction
from typing import Final

from powderhorn.geometry.switching import let_other_threads_run

_BETWEEN_SWITCHES: Final = 250  # measurements, which take well under a millisecond


class _Countdown:
    def __init__(self) -> None:
        self.left = 0


_COUNTDOWN: Final = _Countdown()  # no result depends on it


def count_work() -> None:
    """For the measurements that all long work is made of. Interpreted code has no need to call it."""
    _COUNTDOWN.left -= 1
    if _COUNTDOWN.left < 0:
        _COUNTDOWN.left = _BETWEEN_SWITCHES
        let_other_threads_run()


def _is_compiled() -> bool:
    return not isfunction(count_work)


COMPILED: Final = _is_compiled()
