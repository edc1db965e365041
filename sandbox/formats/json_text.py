"""JSON within the limits, and long lists as compressed pages. See docs/file-formats.md."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from typing import Any

from sandbox.formats.files import MAX_NESTING

MAX_COLLECTIONS = 6_000_000
MAX_UNPACKED_BYTES = 256 * 2**20
MAX_PAGE_BYTES = 2**20
MAX_ROWS = 1_000_000
PAGE_ROWS = 500

_SCANNED_AT_ONCE = 2**20
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}'))


class OverLimit(ValueError):
    """Its text goes on from "the file is"."""


def compact(value: Any) -> bytes:
    # The standard encoder, since it escapes even the broken Unicode that a note or a name may hold.
    return json.dumps(value, separators=(",", ":")).encode()


def check_shape(text: bytes, inside: int = 0) -> int:
    """How many lists and mappings the text has. It is not parsed, which can take 25 times its size."""
    import numpy as np

    marks = text.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_SQUARE, _NOT_STRUCTURE)
    depth, in_text, collections = inside, False, 0
    for start in range(0, len(marks), _SCANNED_AT_ONCE):
        part = np.frombuffer(marks[start : start + _SCANNED_AT_ONCE], np.uint8)
        quoted = np.logical_xor.accumulate(part == ord('"')) ^ in_text
        opens, closes = (part == ord("[")) & ~quoted, (part == ord("]")) & ~quoted
        depths = np.cumsum(opens.view(np.int8) - closes.view(np.int8), dtype=np.int32)
        if depth + int(depths.max()) > MAX_NESTING:
            raise OverLimit(f"nested more than {MAX_NESTING} deep")
        depth, in_text = depth + int(depths[-1]), bool(quoted[-1])
        collections += int(np.count_nonzero(opens))
        if collections > MAX_COLLECTIONS:
            raise OverLimit(f"over the limit of {MAX_COLLECTIONS:,} lists and mappings")
    return collections


class PagedList:
    """A growing JSON list. Each row is encoded once, however often the list is written."""

    def __init__(self, inside: int) -> None:
        self.rows = 0
        self.size = 0
        """In bytes, uncompressed."""
        self._inside = inside
        self._pages: list[bytes] = []
        self._open: list[bytes] = []
        self._open_size = 0

    def append(self, row: Any) -> None:
        text = compact(row)
        if len(self._open) == PAGE_ROWS or self._open_size + len(text) + 3 > MAX_PAGE_BYTES:
            self._turn_page()
        self._open.append(text)
        self._open_size += len(text) + 1
        self.rows, self.size = self.rows + 1, self.size + len(text) + 1

    def _open_page(self) -> bytes:
        check_shape(text := b",".join(self._open), self._inside + 1)
        return text

    def _turn_page(self) -> None:
        if self._open:
            self._pages.append(self._open_page())
        self._open, self._open_size = [], 0

    def parts(self, *, compressed: bool) -> Iterator[bytes]:
        """The list's text. Once compressed, a page stays so."""
        if compressed:
            self._pages = [_compressed(page) for page in self._pages]
        yield b"["
        for number, page in enumerate(filter(None, (*self._pages, self._open_page()))):
            yield from (b",", page) if number else (page,)
        yield b"]"


def _compressed(page: bytes) -> bytes:
    # A row that overflows a page by itself stays plain.
    if page.startswith(b'"') or len(page) + 2 > MAX_PAGE_BYTES:
        return page
    return b'"%d:%b"' % (len(page) + 2, b64encode(zlib.compress(b"[%b]" % page, 3)))


def _declared_size(page: str) -> int:
    size = int(page[:12].partition(":")[0])
    if not 0 < size <= MAX_PAGE_BYTES:
        raise OverLimit(f"over the limit of {MAX_PAGE_BYTES >> 20} MB in one page")
    return size


def check_unpacked(size: int, rows: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise OverLimit(f"over the limit of {MAX_UNPACKED_BYTES >> 20} MB when unpacked")
    if rows > MAX_ROWS:
        raise OverLimit(f"over the limit of {MAX_ROWS:,} moments or rows")


def check_pages(lists: list[list[Any]]) -> None:
    """From what the pages declare, so that a file that expands itself is refused unopened."""
    check_unpacked(0, max(map(len, lists)))
    check_unpacked(sum(_declared_size(row) for rows in lists for row in rows if isinstance(row, str)), 0)


def unpaged(rows: list[Any], inside: int) -> Iterator[Any]:
    """The rows of a list, a page at a time. Raises ValueError for a page that is not one."""
    count = 0
    for row in rows:
        page = _page(row, inside) if isinstance(row, str) else (row,)
        check_unpacked(0, count := count + len(page))
        yield from page


def _page(page: str, inside: int) -> list[Any]:
    size, stream = _declared_size(page), zlib.decompressobj()
    try:
        text = stream.decompress(b64decode(page.partition(":")[2]), size + 1)
    except zlib.error as error:
        raise ValueError(f"a page cannot be unpacked ({error})") from None
    if len(text) != size:
        raise ValueError("a page is not of the size that it declares")
    check_shape(text, inside)
    if not isinstance(rows := json.loads(text), list) or len(rows) > PAGE_ROWS:
        raise ValueError(f"a page is not a list of up to {PAGE_ROWS} rows")
    return rows
