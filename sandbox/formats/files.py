"""Reading files within the limits, and checking what they hold against a type."""

import json
import os
import re
import secrets
import shutil
import warnings
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from sandbox.model.errors import BadInput, FileError, SandboxError, SandboxWarning

MAX_BYTES = 64 * 2**20
MAX_NESTING = 50
MAX_YAML_VALUES = 100_000

T = TypeVar("T")
_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@contextmanager
def blaming(place: Path | str) -> Iterator[None]:
    """Reports what goes wrong inside as the fault of this file."""
    try:
        yield
    except SandboxError as error:
        raise FileError(f"{place}: {error}") from None


def read_bytes(path: Path) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise FileError(f"{path}: cannot be read: it is a pipe or a device, not a file.")
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise FileError(f"{path}: cannot be read: {getattr(error, 'strerror', None) or error}.") from None
    if len(content) > MAX_BYTES:
        raise FileError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MB.")
    return content


def check_links(folder: Path, suffixes: Collection[str]) -> None:
    """A folder from a stranger must not make us read what lies outside it."""
    home = Path(os.path.realpath(folder))
    try:
        entries = [*folder.glob("*"), *folder.glob("rules/*")]
    except (OSError, ValueError):
        return
    for path in entries:
        is_read = path.name == "rules" or path.suffix.casefold() in suffixes
        if is_read and not Path(os.path.realpath(path)).is_relative_to(home):
            raise FileError(f"{path}: a link to something outside the folder. Put a copy in its place.")


def read_text(path: Path) -> str:
    content = read_bytes(path)
    # This tells UTF-8, UTF-16 and UTF-32 apart, with or without a byte order mark.
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
    problem = f"{path}, line {line}: not UTF-8 text."
    text = content.decode("cp1252", errors="replace")
    if encoding != "utf-8" or re.search("[\0\ufffd]", text):
        raise FileError(f"{problem} Save the file as UTF-8.")
    advice = "It was read as Windows-1252. If letters look wrong, save it as UTF-8."
    warnings.warn(f"{problem} {advice}", SandboxWarning, stacklevel=2)
    return text


class _NoRepeats(_Loader):  # type: ignore[misc]
    """YAML would silently keep only the last of two equal keys."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"{key.value!r} is given twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def _decimal(_loader: object, node: yaml.ScalarNode) -> int | str:
    """YAML would read 024 as 20, and 1:30 as 90."""
    return int(node.value) if re.fullmatch(r"[-+]?[0-9]+(_[0-9]+)*", node.value) else str(node.value)


_NoRepeats.add_constructor("tag:yaml.org,2002:int", _decimal)


def _forbidden(event: yaml.Event, depth: int, values: int) -> str:
    if values > MAX_YAML_VALUES:
        return f"more than the limit of {MAX_YAML_VALUES:,} values"
    if depth > MAX_NESTING:
        return f"nested more than {MAX_NESTING} deep"
    if isinstance(event, yaml.AliasEvent):
        return "aliases (*) are not allowed"
    return "tags (!) are not allowed" if getattr(event, "tag", None) else ""


def yaml_documents(text: str, where: str) -> list[Any]:
    # Text from a web page or a chat has no-break spaces and a code fence.
    text = re.sub(r"(?m)^```\w*(?=\r?$)", "", text.replace("\N{NO-BREAK SPACE}", " "))
    try:
        depth = 0
        for values, event in enumerate(yaml.parse(text, Loader=_Loader)):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if problem := _forbidden(event, depth, values):
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
        return [document for document in yaml.load_all(text, Loader=_NoRepeats) if document is not None]
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        tabs = " Indent with spaces, not tabs." if re.search(r"(?m)^ *\t", text) else ""
        raise FileError(f"{where}{line}: {error.problem}.{tabs}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise FileError(f"{where}: not readable as YAML: {error}") from None


def read_yaml(path: Path) -> Any:
    documents = yaml_documents(read_text(path), str(path))
    if len(documents) != 1:
        raise FileError(f"{path}: expected one YAML document, found {len(documents)}.")
    return documents[0]


def _field_names(kind: Any) -> set[str]:
    """Every key that a type or anything inside it accepts."""
    names, queue = set(), [msgspec.inspect.type_info(kind)]
    for info in queue:
        inner = [getattr(info, name, None) for name in ("item_type", "value_type")]
        inner += [*getattr(info, "types", ()), *(field.type for field in getattr(info, "fields", ()))]
        names |= {field.encode_name for field in getattr(info, "fields", ())}
        queue += [each for each in inner if each is not None and not any(each is seen for seen in queue)]
    return names


def typed(value: Any, kind: type[T], where: str, *, strict: bool = True) -> T:
    try:
        return msgspec.convert(value, kind, strict=strict)
    except msgspec.ValidationError as error:
        message = str(error).replace("Object contains unknown field", "unknown key").replace("`$.", "`")
        message = message.replace("Object missing required field", "missing key")
        if unknown := re.search(r"unknown key `(.*?)`", message):
            from rapidfuzz import fuzz, process

            near = process.extractOne(
                unknown[1], sorted(_field_names(kind)), scorer=fuzz.ratio, score_cutoff=60
            )
            message += f". Did you mean `{near[0]}`?" if near else ""
        raise FileError(f"{where}: {message}") from None


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not str(path).strip():
        raise BadInput(f"Expected the path of a file, not {path!r:.80}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises for an unknown user)


def write_atomically(path: Path, content: bytes) -> None:
    """Whatever goes wrong, the file is either as it was or complete."""
    if len(content) > MAX_BYTES:
        raise FileError(f"{path}: not written, because it would pass the limit of {MAX_BYTES >> 20} MB.")
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise FileError(f"{path}: cannot be written: it is a folder or a device, not a file.")
        draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise FileError(f"{path}: cannot be written: {getattr(error, 'strerror', None) or error}.") from None
