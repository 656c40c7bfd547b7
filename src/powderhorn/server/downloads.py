"""An answer that the browser saves as a file."""

from fastapi import Response

_KINDS = {"html": "text/html", "json": "application/json", "csv": "text/csv", "yaml": "application/yaml"}


def attachment(name: str, text: str) -> Response:
    saving = {"Content-Disposition": f'attachment; filename="powderhorn-{name}"'}
    return Response(text, media_type=_KINDS[name.rpartition(".")[2]], headers=saving)
