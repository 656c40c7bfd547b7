from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src"


def test_no_compiled_module_hides_the_source():
    assert list(SOURCE.rglob("*.py"))
    assert [*SOURCE.rglob("*.so"), *SOURCE.rglob("*.pyd")] == []


def test_webkit_is_told_too_where_text_may_not_be_selected():
    """It knows the property only by its prefix."""
    for sheet in SOURCE.rglob("*.css"):
        text = sheet.read_text(encoding="utf-8")
        assert text.count("user-select:") == 2 * text.count("-webkit-user-select:"), sheet
