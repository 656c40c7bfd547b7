"""Lists what programs may rely on: `python scripts/promises.py` adds whatever is new to tests/promised.txt.

It never removes a line. A test fails if one of them is no longer true.
"""

import dataclasses
import inspect
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from typer.main import get_command

from powderhorn import api, envs
from powderhorn.cli.main import app
from powderhorn.formats.record.codec import Json
from powderhorn.formats.text.saving import save_text
from powderhorn.server.app import create_app

PROMISED = Path(__file__).parent.parent / "tests" / "promised.txt"
# Their other attributes are the engine's own.
_MEMBERS = {
    "Game": "apply awaited copy history preview rewound rule scenario verdict view",
    "View": "allows awaited preview",
}


def _arguments(name: str, function: Callable[..., object]) -> Iterator[str]:
    """An argument that is new must have a default, so the count of those without one is promised too."""
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    yield f"python {name} needs {sum(p.default is p.empty for p in parameters)}"
    for i, p in enumerate([p for p in parameters if p.kind is not p.KEYWORD_ONLY], 1):
        yield f"python {name} argument {i} {p.name}"
    yield from (f"python {name} keyword {p.name}" for p in parameters if p.kind is p.KEYWORD_ONLY)


def _python() -> Iterator[str]:
    for name in api.__all__:
        thing = getattr(api, name)
        yield f"python {name}"
        if inspect.isfunction(thing):
            yield from _arguments(name, thing)
        for member in _MEMBERS.get(name, "").split():
            yield f"python {name}.{member}"
            if inspect.isfunction(method := getattr(thing, member)):
                yield from _arguments(f"{name}.{member}", method)
    yield from _arguments("envs.env", envs.env)
    for name, kind in vars(api.orders).items():
        if isinstance(kind, type) and dataclasses.is_dataclass(kind):
            yield from _arguments(f"orders.{name}", kind)
    for name, kind in vars(api.events).items():
        if dataclasses.is_dataclass(kind):
            yield from (f"python events.{name}.{field.name}" for field in dataclasses.fields(kind))


def _commands(name: str, command: object) -> Iterator[str]:
    yield f"command {name}"
    yield from (f"command {name} {flag}" for p in getattr(command, "params", []) for flag in p.opts if flag[0] == "-")
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)


def routes(internal: bool = False) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        server = create_app(Path(folder))
        with closing(server.state.application.store):
            described: Json = server.openapi()
    for path, methods in described["paths"].items():
        for method, route in [(method, route) for method, route in methods.items() if route["x-internal"] == internal]:
            name = f"route {method.upper()} {path}"
            body = route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            form = described["components"]["schemas"].get(body.get("$ref", "").rpartition("/")[2], {})
            yield f"{name} needs {' '.join(sorted(form.get('required', []))) or 'nothing'}"
            yield from (f"{name} takes {key}" for key in form.get("properties", {}))
            yield from (f"{name} query {p['name']}" for p in route.get("parameters", []) if p["in"] == "query")


def offered() -> set[str]:
    return {*_python(), *_commands("powderhorn", get_command(app)), *routes()}


def promised() -> set[str]:
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    save_text(PROMISED, "".join(f"{line}\n" for line in sorted(promised() | offered())))
