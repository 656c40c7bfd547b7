"""Which edition is answering: a server, or the site, which runs inside one browser. Some advice depends on it."""

from contextvars import ContextVar

is_site: ContextVar[bool] = ContextVar("is_site", default=False)
