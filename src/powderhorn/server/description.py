"""The OpenAPI description, in which the routes that serve only Powderhorn's own pages are marked."""

import re

from fastapi import FastAPI

from powderhorn.formats.record.codec import Json

_INTERNAL = re.compile(
    r"/api/(companion|editor|examples|forces|messages|scenarios|setups|lab/settings"
    r"|games/\{key\}/(links|menu|moments|plan|replay|sight)|drafts/\{key\}/photo|devices|guests)\b"
)


class DescribedApp(FastAPI):
    def openapi(self) -> Json:
        description = super().openapi()
        for path, methods in description["paths"].items():
            for route in methods.values():
                route["x-internal"] = _INTERNAL.match(path) is not None
        return description
