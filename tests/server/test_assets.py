"""A screen's folder holds its template beside its scripts and styles. Only the latter are served."""

import pytest


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("game/main.js", "text/javascript"),
        ("shared/layout/base.css", "text/css"),
        ("shared/layout/icon.svg", "image/svg+xml"),
    ],
)
def test_scripts_styles_and_pictures_are_served(client, path, kind):
    assert client.get(f"/static/{path}").headers["content-type"].startswith(kind)


@pytest.mark.parametrize("path", ["game/page.html", "game/page.html/", "game", "shared/layout/base.html"])
def test_templates_are_not(client, path):
    assert client.get(f"/static/{path}").status_code == 404
