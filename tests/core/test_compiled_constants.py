"""What mypyc compiles without complaint, and then gets wrong."""

import ast
from pathlib import Path

import powderhorn


def fixed_tuples_of_floats(source):
    return [
        node.target.id
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "Final"
        if isinstance(node.value, ast.Tuple)
        and any(isinstance(getattr(part, "value", None), float) for part in node.value.elts)
    ]


def test_no_constant_is_a_tuple_of_floats_with_a_fixed_length():
    """Compiled, reading one raises NameError."""
    assert fixed_tuples_of_floats("A: Final = (0.2, 0.5)\nB: Final[tuple[float, ...]] = (0.2, 0.5)") == ["A"]
    files = Path(powderhorn.__file__).parent.rglob("*.py")
    assert [name for file in files for name in fixed_tuples_of_floats(file.read_text(encoding="utf-8"))] == []
