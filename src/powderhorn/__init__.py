"""Powderhorn: a referee, table and opponent for black-powder skirmish wargames.

The API is in `api.py`, and the PettingZoo environment in `envs`. Every other module is private.
"""

import importlib
from typing import TYPE_CHECKING

__version__ = "2.0.0"

if TYPE_CHECKING:
    from powderhorn.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """The API loads on first use, so that `powderhorn --help` need not wait for it."""
        if not name.startswith("_") or name == "__all__":
            api = importlib.import_module("powderhorn.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'powderhorn' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
