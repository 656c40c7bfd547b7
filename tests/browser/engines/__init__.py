"""Firefox and WebKit behind the part of Playwright's API that the main tests use.

Playwright drives only its own builds of those two, so the system's are driven by WebDriver. A test that is marked
`every_engine` takes its `expect` from here, and is otherwise written like any other.
"""

from engines.assertions import expect
from engines.context import DrivenBrowser
from engines.sessions import SESSIONS

__all__ = ["SESSIONS", "DrivenBrowser", "expect"]
