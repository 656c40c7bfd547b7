"""Brings each language's catalogue up to date with the messages in the source: `python scripts/messages.py`.

New messages are added untranslated, and those that are gone are dropped. To start a language, give its code.
"""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from powderhorn.formats.drills import BUNDLED_DRILLS, load_drills
from powderhorn.formats.rulebook.tables import bundled_tables
from powderhorn.formats.text.saving import save_text
from powderhorn.wording.language import LOCALES, languages
from powderhorn.wording.terms import TERMS

PACKAGE = LOCALES.parent.parent
METHODS = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
OPTIONS: dict[str, dict[str, object]] = {
    "**.js": {"template_string": True, "parse_template_string": True},
    "**.html": {"silent": "false"},
}


def source_messages() -> Catalog:
    """Those of the code and the pages, weapons that only the data names, and the names of the rules examples."""
    catalog = Catalog()
    found = extract_from_dir(PACKAGE, METHODS, OPTIONS, keywords={"_": None, "N_": None, "ngettext": (1, 2)})
    for file, _line, message, _comments, _context in found:
        catalog.add(message, locations=[(file, 0)])
    for weapon in sorted(bundled_tables()["weapons"].keys() - TERMS["weapon"].keys()):
        catalog.add(weapon.replace("_", " "), locations=[("data/rulebook.yaml", 0)])
    for path in sorted(BUNDLED_DRILLS.glob("*.yaml")):
        for drill in load_drills(path):
            catalog.add(drill.scenario.texts["name"]["en"], locations=[(f"data/drills/{path.name}", 0)])
    return catalog


def path_of(code: str) -> Path:
    return LOCALES / f"{code}.po"


def read_catalogue(code: str) -> Catalog:
    with path_of(code).open("rb") as file:
        return read_po(file, locale=code)


def update(code: str, source: Catalog) -> None:
    fresh = Catalog(code, project="Powderhorn", header_comment="# Powderhorn's messages.", fuzzy=False)
    catalog = read_catalogue(code) if path_of(code).exists() else fresh
    catalog.update(source, no_fuzzy_matching=True, update_creation_date=False)
    LOCALES.mkdir(exist_ok=True)
    written = io.BytesIO()
    write_po(written, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    save_text(path_of(code), written.getvalue().decode())
    untranslated = [m for m in catalog if m.id and not (all(m.string) if m.pluralizable and m.string else m.string)]
    print(f"{code}: {len(catalog)} messages, {len(untranslated)} untranslated")


if __name__ == "__main__":
    messages = source_messages()
    for language in sys.argv[1:] or languages()[1:]:
        update(language, messages)
