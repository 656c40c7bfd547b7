"""Answers one request at a time, as the server would. The browser's worker calls this, and stores what it wrote."""

import html
import json
import logging
import re
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from typing_extensions import TypedDict

from powderhorn.app.application import Caller
from powderhorn.app.edition import is_site
from powderhorn.app.errors import RequestError
from powderhorn.routes.failures import FORESEEN, NO_PAGE, failure, status_and_message
from powderhorn.routes.route import CONTENT_POLICY, MOST_BYTES, GuestsAddress, Query, Sent, sent_as, too_large_text
from powderhorn.site.binding import BoundRoute
from powderhorn.site.folder import BrowsersFolder
from powderhorn.site.routes import ROUTES, Referrer
from powderhorn.wording.language import _, best_language, speaking

_BOUND = [BoundRoute(route, {Caller, BrowsersFolder, Query, GuestsAddress, Referrer, bytes}) for route in ROUTES]
_REMEMBERED = 20  # answers to requests that make something
# A template escapes every quotation mark of a user's, so this finds only our own addresses.
_OWN_ADDRESS = re.compile(rb'\s(?:href|src|action|data-root)="(?=/(?!/))')


class SiteRequest(TypedDict):
    method: str
    url: str
    referrer: str
    key: str | None  # its Idempotency-Key
    languages: list[str]  # the browser's


class Answerer:
    """`root` is the path at which the site is served, with a slash at each end."""

    def __init__(self, folder: str, root: str) -> None:
        self.folder, self._prefix = BrowsersFolder(Path(folder)), root.removesuffix("/")
        self._first_answers: OrderedDict[str, Sent] = OrderedDict()

    def open(self) -> None:
        """Opening writes a little, which must not be taken for a request's doing.

        Its failure is told to the request.
        """
        with suppress(*FORESEEN):
            self.folder.caller()

    def close(self) -> None:
        """Before the folder is read anew: another tab has changed it, or a change could not be stored."""
        self.folder.close()
        self._first_answers.clear()

    def answer(self, asked: str, body: bytes | memoryview, unstored: str = "") -> tuple[str, bytes]:
        """From the JSON of a `SiteRequest`, that of the answer's head, and its body.

        With `unstored`, it only says that the browser has refused to store the change, for that reason.
        """
        request: SiteRequest = json.loads(asked)
        path, token = self._path_of(request["url"]), is_site.set(True)
        with speaking(best_language([self.folder.language, *request["languages"]])):
            if unstored:
                sent = failure(503, _unstored_text(unstored), not path.startswith("/api/"))
            else:
                sent = self._answer(request, path, bytes(body))
        is_site.reset(token)
        status, headers, content = self._under_root(sent)
        return json.dumps({"status": status, "headers": headers, "run": self.folder.run_in_play()}), content

    def _path_of(self, url: str) -> str:
        return urlsplit(url).path.removeprefix(self._prefix) or "/"

    def _answer(self, request: SiteRequest, path: str, body: bytes) -> Sent:
        for_reader = not path.startswith("/api/")
        try:
            for bound in _BOUND:
                if (names := bound.names_in(request["method"], path)) is not None:
                    return self._once(bound, request, names, body)
            raise RequestError("missing", _(NO_PAGE))
        except FORESEEN as error:
            return failure(*status_and_message(error), for_reader, getattr(error, "rule", None))
        except Exception:
            logging.getLogger(__name__).exception("%s could not be answered", path)
            return failure(
                500, _("Something went wrong in Powderhorn itself. The browser's console says more."), for_reader
            )

    def _once(self, bound: BoundRoute, request: SiteRequest, names: dict[str, str], body: bytes) -> Sent:
        """A request that is sent again under the same key makes nothing a second time."""
        if not (bound.route.creates and request["key"]):
            return self._call(bound, request, names, body)
        asked = f"{request['url']} {request['key']}"
        if asked not in self._first_answers:
            self._first_answers[asked] = self._call(bound, request, names, body)
            if len(self._first_answers) > _REMEMBERED:
                self._first_answers.popitem(last=False)
        return self._first_answers[asked]

    def _call(self, bound: BoundRoute, request: SiteRequest, names: dict[str, str], body: bytes) -> Sent:
        if len(body) > MOST_BYTES and len(body) > (most := bound.route.most_bytes(self.folder.caller())):
            raise RequestError("too_large", too_large_text(most))
        query, before = dict(parse_qsl(urlsplit(request["url"]).query, True)), urlsplit(request["referrer"]).query
        referrer = "/" + self._path_of(request["referrer"]).lstrip("/") + (before and f"?{before}")
        at_hand: dict[object, object] = {
            BrowsersFolder: self.folder,
            Query: query,
            GuestsAddress: "",
            Referrer: referrer,
            bytes: body,
        }
        result = bound.call(query | names, body, lambda kind: self.folder.caller() if kind is Caller else at_hand[kind])
        return sent_as(result, bound.status)

    def _under_root(self, sent: Sent) -> Sent:
        """Pages and redirections name paths from the top, as on a server."""
        status, headers, body = sent
        if "Location" in headers:
            return Sent(status, {"Location": self._prefix + headers["Location"]}, body)
        if headers.get("Content-Type", "").startswith("text/html") and "Content-Disposition" not in headers:
            prefix, policy = html.escape(self._prefix).encode(), f"{CONTENT_POLICY}; frame-ancestors 'self'"
            body = _OWN_ADDRESS.sub(lambda found: found[0] + prefix, body)
            return Sent(status, headers | {"Content-Security-Policy": policy}, body)
        return sent


def _unstored_text(reason: str) -> str:
    """`reason` is the name of the browser's error."""
    if reason == "OvertakenError":
        return _("Another tab made a change meanwhile, so nothing was done. Try again.")
    if reason == "QuotaExceededError":
        return _(
            "This device's storage is full, so nothing was done. Free some space, and try again. What was stored "
            "before is safe, and can be saved as a file from the home page."
        )
    return _(
        "This browser would not store the change, so nothing was done. Allow this site to keep data, and try again."
    )
