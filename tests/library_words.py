"""What gives away a message that a library wrote, and not Powderhorn."""

import re

_SIGNS = re.compile(
    r"\b(body|query|path)\.[a-z0-9]|Input should|Field required|Extra inputs|Value error|should have at|JSON decode"
    r"|valid (integer|number|string|dictionary|list)|parsing the body|Not Allowed|Not Found|Internal Server"
    r"|\de[-+]\d|^:\d+:|\b(None|True|False|Traceback|Errno)\b|\['|\{'|\w+Form\b|dict\[|list\[|function-"
    r"|did not find|could not find|while parsing|while scanning|found character|are not allowed|invalid literal"
    r"|Invalid value|No such (option|command)|Missing (option|argument|command)|Usage:|Error:|<(str|int|path)|x>=",
    re.MULTILINE,
)
_ENGLISH = re.compile(r"(?<![\w-])(the|is|be|must|should|not|are|of|has)(?![\w-])", re.IGNORECASE)


def foreign_words(message, language):
    """None, if it is all Powderhorn's own and in this language."""
    found = _SIGNS.search(message) or (_ENGLISH.search(message) if language == "ru" else None)
    return found and found[0]
