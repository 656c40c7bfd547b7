"""An uploaded file is read as one on the command line is."""

import pytest


@pytest.mark.parametrize("route", ["/api/lab/files", "/api/drafts/files", "/api/records"])
def test_an_upload_that_is_not_unicode_is_refused_with_its_line(owner, route):
    answer = owner.post(route, content="# one\nname: Çà et là".encode("cp1252"))
    assert answer.status_code == 400
    assert "see line 2. Save the file as UTF-8" in answer.text
