import time

TIMEOUT = 30  # seconds: pages and a server share the machine with other tests


class NotYet(AssertionError):
    """What may come right if it is asked again."""


def retry(attempt, timeout=None):
    """Calls it until it stops raising NotYet. As in Playwright, `timeout` is in milliseconds."""
    end = time.monotonic() + (TIMEOUT if timeout is None else timeout / 1000)
    while True:
        try:
            return attempt()
        except NotYet:
            if time.monotonic() > end:
                raise
        time.sleep(0.03)


def until(read, is_right, wanted, timeout=None):
    """Returns the first reading that is right."""

    def attempt():
        if not is_right(found := read()):
            raise NotYet(f"Expected {wanted}, but found {found!r}")
        return found

    return retry(attempt, timeout)
