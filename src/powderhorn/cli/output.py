"""What the commands print."""

import errno
import json
import os
import sys

from powderhorn.formats.problems import Report, file_error
from powderhorn.formats.system_errors import system_cause
from powderhorn.wording.language import _


def say(text: str) -> None:
    """A reader that has had enough, such as `head`, is no error, and doesn't change the exit status."""
    try:
        print(text, flush=True)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush fails again
        if error.errno != errno.EPIPE and not (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise file_error("", _("The output can't be written: {cause}.", cause=system_cause(error))) from None


def print_json(value: object) -> None:
    say(json.dumps(value, ensure_ascii=False, indent=2))


def warn(report: Report) -> None:
    for warning in dict.fromkeys(report.warnings):
        print(_("Warning: {problem}", problem=warning), file=sys.stderr)
