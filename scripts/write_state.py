"""Writes the end of model/state.py from the fields that its classes declare. Run it after adding a field."""

import ast
import subprocess
import sys
import textwrap
from pathlib import Path

TARGET = Path(__file__).parent.parent / "src" / "powderhorn" / "model" / "state.py"
MARK = "# The rest is written by scripts/write_state.py."
CLASSES = ["Figure", "Unit", "Gun", "Boat", "Standing", "State"]
COMPARED = ["Figure", "Unit"]
FIXED = ["spec", "scenario", "book", "table"]  # these never change


def declared(kind: ast.ClassDef) -> tuple[list[str], dict[str, str]]:
    """The constructor's parameters, and the fields with the annotations that they have."""
    init = next(each for each in kind.body if isinstance(each, ast.FunctionDef) and each.name == "__init__")
    fields = {}
    for line in init.body:
        match line:
            case ast.Assign(targets=[ast.Attribute(attr=name)]):
                fields[name] = ""
            case ast.AnnAssign(target=ast.Attribute(attr=name)):
                fields[name] = ast.unparse(line.annotation)
    return [each.arg for each in init.args.args[1:]], {name: fields[name] for name in fields if name not in FIXED}


def part_of(annotation: str) -> str | None:
    return next((kind.lower() for kind in CLASSES if annotation == f"list[{kind}]"), None)


def copying(kind: str, parameters: list[str], fields: dict[str, str]) -> str:
    lines = [f"twin = {kind}({', '.join(f'old.{name}' for name in parameters)})"]
    for name, annotation in fields.items():
        if name in [*parameters, "units"]:  # State.copy shares those that it can
            continue
        value = f"old.{name}.copy()" if annotation.startswith(("list", "dict", "set")) else f"old.{name}"
        part = part_of(annotation)
        lines.append(f"twin.{name} = " + (f"[_copy_{part}(each) for each in old.{name}]" if part else value))
    return f"def _copy_{kind.lower()}(old: {kind}) -> {kind}:\n    " + "\n    ".join([*lines, "return twin"])


def comparing(kind: str, fields: dict[str, str]) -> str:
    tests = [
        f"a.{name} {'is' if annotation.startswith(('tuple', 'frozenset')) else '=='} b.{name}"
        for name, annotation in fields.items()
        if not part_of(annotation)
    ]
    for name, annotation in fields.items():
        if part := part_of(annotation):
            tests.append(f"len(a.{name}) == len(b.{name})")
            tests.append(f"all(_same_{part}(each, b.{name}[i]) for i, each in enumerate(a.{name}))")
    return f"def _same_{kind.lower()}(a: {kind}, b: {kind}) -> bool:\n    return {' and '.join(tests)}"


def _literal(text: str) -> str:
    """In pieces that fit a line."""
    return "\n".join(map(repr, textwrap.wrap(text, 100, drop_whitespace=False)))


def written(source: str) -> str:
    own = source[: source.index("\n", source.index(MARK))]
    classes = {
        each.name: declared(each)
        for each in ast.parse(own).body
        if isinstance(each, ast.ClassDef) and each.name in CLASSES
    }
    names = ", ".join(f"{kind!r}: {_literal(' '.join(fields))}" for kind, (_parameters, fields) in classes.items())
    parts = [f"FIELDS: Final = {{{names}}}"]
    parts += [copying(kind, *classes[kind]) for kind in CLASSES]
    parts += [comparing(kind, classes[kind][1]) for kind in COMPARED]
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(TARGET)]
    return subprocess.check_output(command, input="\n".join([own, *parts]), encoding="utf-8")


if __name__ == "__main__":
    TARGET.write_text(written(TARGET.read_text(encoding="utf-8")), encoding="utf-8")
