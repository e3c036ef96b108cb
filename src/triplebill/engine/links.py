"""Links that hold data after their `#`, so that no server is needed: `SITE#kind.body.check`.

The body is deflated and in URL-safe base64. The check comes last, so a link that lacks it was cut off, and
one that disagrees with it was altered.
"""

import base64
import re
import zlib
from typing import NamedTuple

from triplebill.engine.errors import BadInputError

CUT_OFF = "This link was cut off before its end. Ask for it again, and copy all of it."
ALTERED = "This link has been altered since it was made, so it cannot be opened."
_START = re.compile(r"[a-z]{1,20}\.")
_WHOLE = re.compile(r"([a-z]+\.[^.]*)\.([0-9a-f]{8})\W*")
"""Whatever punctuation came with it from a sentence is let pass."""
_RAW_DEFLATE = -zlib.MAX_WBITS


class Link(NamedTuple):
    kind: str
    """A lower-case word that says what it holds."""
    fragment: str

    def unpack(self, limit: int) -> bytes:
        """What it holds, which may be at most `limit` bytes."""
        whole = _WHOLE.fullmatch(self.fragment)
        if not whole:
            raise BadInputError(ALTERED if re.search(r"\.[^.]*\..{8}", self.fragment) else CUT_OFF)
        if _check(whole[1]) != whole[2]:
            raise BadInputError(ALTERED)
        inflater = zlib.decompressobj(_RAW_DEFLATE)
        try:
            data = inflater.decompress(base64.urlsafe_b64decode(whole[1].partition(".")[2] + "=="), limit + 1)
        except (ValueError, zlib.error):
            raise BadInputError(ALTERED) from None
        if len(data) > limit:
            raise BadInputError(f"This link unpacks to more than the limit of {limit:,} bytes.")
        if not inflater.eof:
            raise BadInputError(ALTERED)
        return data


def make_link(site: str, kind: str, data: bytes) -> str:
    body = base64.urlsafe_b64encode(zlib.compress(data, 9, _RAW_DEFLATE)).rstrip(b"=").decode()
    checked = f"{kind}.{body}"
    return f"{site.partition('#')[0]}#{checked}.{_check(checked)}"


def find_link(text: str) -> Link | None:
    """Of any site. Mail programs break a long link into lines, so white space is left out."""
    _, mark, fragment = "".join(text.split()).rpartition("#")
    return Link(fragment.partition(".")[0], fragment) if mark and _START.match(fragment) else None


def _check(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
