from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src"


def test_no_compiled_module_hides_the_source():
    assert list(SOURCE.rglob("*.py"))
    assert [*SOURCE.rglob("*.so"), *SOURCE.rglob("*.pyd")] == []
