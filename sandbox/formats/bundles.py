"""Files that come as bytes or in a zip archive, and not from a folder."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sandbox.formats.files import MAX_BYTES
from sandbox.model.errors import FileError, SandboxError

MAX_FILES = 500
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class File(NamedTuple):
    name: str
    """With the folders above it, if it came in one. Pasted text has no ending."""
    content: bytes

    @property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.name.replace("\\", "/"))

    @property
    def suffix(self) -> str:
        return self.path.suffix.casefold()

    @property
    def hidden(self) -> bool:
        """Left behind by an operating system, a spreadsheet or Jupyter."""
        return any(re.match(r"\.[^.]|~\$|__MACOSX", part) for part in self.path.parts)


@contextmanager
def archive(file: File) -> Iterator[zipfile.ZipFile]:
    """Opened only if it unpacks within the limits."""
    try:
        with zipfile.ZipFile(io.BytesIO(file.content)) as opened:
            members = opened.infolist()
            if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_BYTES:
                limit = f"{MAX_FILES} files or {MAX_BYTES >> 20} MB"
                raise FileError(f"{file.name}: unpacks to more than the limit of {limit}.")
            # Other methods unpack a whole block before its size can be checked.
            if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
                raise FileError(f"{file.name}: packed in an unusual way. Make an ordinary zip file of it.")
            yield opened
    except SandboxError:
        raise
    except _ZIP_FAULTS as error:
        raise FileError(f"{file.name}: cannot be unpacked: {error}.") from None


def _member(opened: zipfile.ZipFile, member: zipfile.ZipInfo) -> File:
    with opened.open(member) as stream:
        return File(member.filename, stream.read(member.file_size))


def unzipped(file: File) -> list[File]:
    with archive(file) as opened:
        files = [_member(opened, member) for member in opened.infolist() if not member.is_dir()]
    return [each for each in files if not each.hidden]


def zipped(files: Iterable[File]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as opened:
        for file in files:
            opened.writestr(file.name, file.content)
    return buffer.getvalue()


def _plain(name: str) -> str:
    return re.sub(r"[^\w .()-]", "_", name).strip(" .")[-60:] or "file"


@contextmanager
def on_disk(files: Sequence[File]) -> Iterator[list[Path]]:
    """The files in a temporary folder, which no name can lead out of and no message mentions."""
    with TemporaryDirectory() as temporary:
        root = Path(temporary).resolve()
        paths = [root.joinpath(*map(_plain, file.path.parts[-4:] or ("",))) for file in files]
        for file, path in zip(files, paths, strict=True):
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as written:
                    written.write(file.content)
            except OSError as error:
                raise FileError(f"{file.name}: cannot be unpacked: {error.strerror}.") from None
        try:
            yield paths
        except SandboxError as error:
            error.args = (re.sub(rf"{re.escape(str(root))}[/\\]?", "", str(error)),)
            raise


def is_board(files: Iterable[File]) -> bool:
    return any(file.path.name.casefold() == "settings.yaml" for file in files)


@contextmanager
def board_folder(files: Sequence[File], name: str) -> Iterator[Path]:
    """The folder that holds settings.yaml. It is called `name` if the files came without one."""
    folders = [file.path.parent for file in files if is_board([file])]
    if len(folders) != 1:
        raise FileError(f"{name}: a board has one settings.yaml, and here there are {len(folders)}.")
    inside = [
        File(f"{folders[0].name or name}/{file.path.relative_to(folders[0])}".casefold(), file.content)
        for file in files
        if file.path.is_relative_to(folders[0])
    ]
    with on_disk(inside) as paths:
        yield next(path.parent for path in paths if path.name == "settings.yaml")
