"""A battle or a force in the part of a link after the `#`: its JSON, packed by zlib, in URL-safe Base64."""

import base64
import binascii
import json
import re
import zlib
from urllib.parse import unquote

from powderhorn.formats.problems import FileError, file_error
from powderhorn.formats.text.parsing import MOST_BYTES
from powderhorn.formats.text.reading import Data, decode
from powderhorn.wording.language import _

MOST_LETTERS = 60_000  # every browser opens a link of this length
_PACKED = re.compile(r"#(?:battle|force)=([\w-]*)", re.ASCII)


def _too_long(letters: int) -> FileError:
    text = _(
        "This link is too long: it has {letters} characters, and the limit is {most}. Send the file instead.",
        letters=letters,
        most=MOST_LETTERS,
    )
    return file_error("", text)


def fragment_of(kind: str, data: Data) -> str:
    raw = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    packed = base64.urlsafe_b64encode(zlib.compress(raw, 9)).decode().rstrip("=")
    if len(packed) > MOST_LETTERS or len(raw) > MOST_BYTES:
        raise _too_long(max(len(packed), MOST_LETTERS + 1))
    return f"#{kind}={packed}"


def text_in_link(link: str) -> str:
    """The file that it holds. Mail may have broken the link into lines, and a sentence may go on after it."""
    found = _PACKED.search(re.sub(r"[\r\n]+[> ]*", "", unquote(link)))
    if found is None:
        raise file_error("", _("This link holds no battle or force. One that does has “#battle=” or “#force=” in it."))
    if len(found[1]) > MOST_LETTERS:
        raise _too_long(len(found[1]))
    unpacker = zlib.decompressobj()
    try:
        letters = found[1][:-1] if len(found[1]) % 4 == 1 else found[1]  # one letter alone holds no byte
        raw = unpacker.decompress(base64.urlsafe_b64decode(letters + "=="), MOST_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise file_error("", _("This link was changed on its way, and can't be read. Ask for it again.")) from None
    if len(raw) > MOST_BYTES:
        size = MOST_BYTES // 1_000_000
        raise file_error("", _("This link unpacks to more than {size} MB, which is the limit for a file.", size=size))
    if not unpacker.eof:
        raise file_error("", _("This link is cut short, as chats do to long ones. Ask for it whole, or for the file."))
    return decode(raw)
