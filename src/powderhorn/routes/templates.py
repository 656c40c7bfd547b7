"""Filling the templates of `web/`."""

import re
from itertools import pairwise
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markdown_it import MarkdownIt
from markupsafe import Markup

from powderhorn.app.edition import is_site
from powderhorn.formats.rulebook.tables import Tables
from powderhorn.wording.company import strengths
from powderhorn.wording.crossrefs import cross_linked
from powderhorn.wording.language import _, decimal, in_language, language, languages
from powderhorn.wording.manual import rules_markdown
from powderhorn.wording.seasons import fate_names

WEB = Path(__file__).parent.parent / "web"
_pages = Environment(
    loader=FileSystemLoader(WEB), autoescape=True, auto_reload=False, trim_blocks=True, lstrip_blocks=True
)
_pages.globals.update(
    _=_,
    language=language,
    languages=languages,
    in_language=in_language,
    decimal=decimal,
    strengths=strengths,
    fate_names=fate_names,
    is_site=is_site.get,
)


def render(page: str, /, **values: object) -> str:
    return _pages.get_template(f"{page}.html").render(values)


def compile_all() -> None:
    for name in _pages.list_templates(["html"]):
        _pages.get_template(name)


def error_page(message: str) -> str:
    return render("shared/layout/error", title="Powderhorn", message=message)


def manual_page(tables: Tables) -> str:
    return document_page(_("The rules"), cross_linked(rules_markdown(tables, language())))


def document_page(title: str, text: str) -> str:
    """Each numbered heading gets its number as an anchor, which the game's log and refusals link to."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    tokens = markdown.parse(text)
    sections: list[tuple[str, str]] = []
    for token, inline in pairwise(tokens):
        number = re.match(r"\d+(\.\d+)?", inline.content) if token.type == "heading_open" else None
        if number:
            token.attrSet("id", number[0])
            sections += [(number[0], inline.content)] if token.tag == "h2" else []
        if token.type == "table_open":
            token.attrSet("tabindex", "0")  # a wide one scrolls, and a keyboard must be able to scroll it
        token.attrs.pop("style", None)  # a table's alignment, which the content security policy would block
    body = Markup(markdown.renderer.render(tokens, markdown.options, {}))
    return render("rules/document", title=title, body=body, sections=sections)
