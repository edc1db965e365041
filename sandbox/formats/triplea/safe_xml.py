"""Reading XML from a stranger, within the limits."""

from typing import NamedTuple
from xml.parsers import expat

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from sandbox.formats.files import MAX_NESTING
from sandbox.model.errors import FileError

MAX_XML_BYTES = 16 * 2**20
MAX_TAGS = 200_000
MAX_ATTRIBUTES = 500_000


class Element(NamedTuple):
    """Tags and the names of attributes are in lower case, as TripleA ignores their case."""

    tag: str
    parent: str
    attributes: dict[str, str]
    line: int


class _Collector:
    def __init__(self, where: str) -> None:
        self.where = where
        self.elements: list[Element] = []
        self.open = [""]
        self.reader = DefusedXMLParser(target=self)
        self.expat = self.reader.parser
        self.expat.StartDoctypeDeclHandler = self._check_doctype

    def refusal(self, problem: str) -> FileError:
        return FileError(f"{self.where}, line {self.expat.CurrentLineNumber}: {problem}.")

    def _check_doctype(self, _name: str, _system: object, _public: object, has_definitions: bool) -> None:
        # Default attributes expand a file just as entities do, and defusedxml lets those pass.
        if has_definitions:
            raise self.refusal("XML that defines its own entities or attributes is not allowed")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self.open) > MAX_NESTING:
            raise self.refusal(f"nested more than {MAX_NESTING} deep")
        lowered = {name.lower(): value.strip() for name, value in attributes.items()}
        self.elements.append(Element(tag.lower(), self.open[-1], lowered, self.expat.CurrentLineNumber))
        self.open.append(tag.lower())

    def end(self, _tag: str) -> None:
        self.open.pop()


def _declared_or_guessed(content: bytes) -> bytes:
    """Older TripleA exports in Windows' own encoding, and does not say so."""
    try:
        content.decode()
    except UnicodeDecodeError:
        if b"encoding" not in content[:100] and b"\0" not in content[:100]:
            return content.decode("cp1252", errors="replace").encode()
    return content


def read_elements(content: bytes, where: str) -> list[Element]:
    """Every element in the order of the file. Nothing that the file points to is opened."""
    if len(content) > MAX_XML_BYTES:
        raise FileError(f"{where}: larger than the limit of {MAX_XML_BYTES >> 20} MB for XML.")
    if content.count(b"<") > MAX_TAGS or content.count(b"=") > MAX_ATTRIBUTES:
        raise FileError(f"{where}: more than {MAX_TAGS:,} tags or {MAX_ATTRIBUTES:,} attributes.")
    collector = _Collector(where)
    # Blank lines before the declaration are not XML, but pasting leaves them.
    body = content.lstrip()
    skipped = content.count(b"\n", 0, len(content) - len(body))
    try:
        collector.reader.feed(_declared_or_guessed(body))
        collector.reader.close()
    except ParseError as error:
        problem = expat.ErrorString(error.code)
        raise FileError(
            f"{where}, line {error.position[0] + skipped}: not readable as XML: {problem}."
        ) from None
    except FileError:
        raise
    except (DefusedXmlException, LookupError, ValueError) as error:
        raise FileError(f"{where}: not readable as XML: {error}.") from None
    return (
        [each._replace(line=each.line + skipped) for each in collector.elements]
        if skipped
        else collector.elements
    )
