"""Serves the scripts, styles and pictures of `web/`, and not the templates that lie beside them."""

import mimetypes
import os
from pathlib import Path

from fastapi.staticfiles import StaticFiles

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class Assets(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder)
        # Some Windows machines map these to text/plain, and the browser would then show a blank page.
        for suffix, kind in _TYPES.items():
            mimetypes.add_type(kind, suffix)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        return super().lookup_path(path) if path.endswith(tuple(_TYPES)) else ("", None)
