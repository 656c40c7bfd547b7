"""`mypyc_attr`, which only the compiler needs, without the library that it comes in. This module is never compiled.

A class marked `acyclic` is left out of garbage collection, so it must never come to refer to itself.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**_hints: object) -> object:
        return lambda marked: marked


__all__ = ["mypyc_attr"]
