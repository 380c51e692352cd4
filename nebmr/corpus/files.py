"""Opening a corpus file, wherever it lies and however it is packed."""

from __future__ import annotations

import bz2
import gzip
import lzma
import posixpath
import re
import tarfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from tempfile import TemporaryDirectory
from typing import IO, Any
from urllib.parse import unquote
from zipfile import BadZipFile

import webencodings
from fsspec import AbstractFileSystem
from fsspec.implementations.zip import ZipFileSystem

from nebmr import locations
from nebmr.corpus import sources
from nebmr.corpus.options import InputOptions
from nebmr.corpus.sources import Source
from nebmr.errors import InputError, UnavailableError

UNPACKERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
TAR = re.compile(r".*\.(tar(\.(gz|bz2|xz))?|tgz)", re.I | re.S)
BLOCK, LONGEST_LINE = 1 << 16, 10_000_000


@dataclass
class File:
    fs: AbstractFileSystem
    path: str
    label: str
    name: str  # its path within the corpus
    top: str
    options: InputOptions = InputOptions()
    neighbours: dict[str, File] = field(default_factory=dict)  # the files that it has referred to, by label
    bytes_read: int = 0  # as stored, by the stream closed last

    @classmethod
    def at(cls, url: Any, options: InputOptions | None = None) -> File:
        fs, path = locations.locate(url)
        top, name = posixpath.split(path)
        return cls(fs, path, locations.label(fs, path), name, top, options or InputOptions())

    @property
    def parts(self) -> tuple[str, str, str]:
        """The name less its extensions, the format's extension, and the compression's."""
        name, packing = posixpath.splitext(locations.public(f"://{self.name}")[3:] if "?" in self.name else self.name)
        stem, extension = posixpath.splitext(name) if packing.lower() in UNPACKERS else (name, packing)
        return stem, extension.lower(), packing.lower()

    def error(self, message: str, line: int | None = None) -> InputError:
        return InputError(self.label, f"line {line}" if line else None, message)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self.fs.open(self.path) as stored:
                try:
                    yield unpack(stored) if (unpack := UNPACKERS.get(self.parts[2])) else stored
                finally:
                    self.bytes_read = 0 if stored.closed else stored.tell()
        except (OSError, EOFError, zlib.error, lzma.LZMAError, BadZipFile, RuntimeError) as error:
            raise UnavailableError(self.label, None, f"cannot be read: {_cause(error)}") from None

    def head(self) -> str:
        """The first block, decoded loosely, to tell the format by."""
        with self.open() as stream:
            return str(webencodings.decode(stream.read(BLOCK), self.options.encoding, "replace")[0])

    def blocks(self) -> Iterator[str]:
        """Decoded as a byte order mark says, or else as the job does."""
        lines = 1
        with self.open() as stream:
            try:
                blocks = iter(partial(stream.read, BLOCK), b"")
                for block in webencodings.iter_decode(blocks, self.options.encoding, "strict")[0]:
                    if "\0" in block:
                        raise self.error("it holds NUL bytes, as binary files and UTF-16 with no byte order mark do")
                    lines += block.count("\n")
                    yield block
            except UnicodeDecodeError as error:
                advice = "save it as UTF-8, or name its encoding with --encoding, such as windows-1252"
                line = lines + error.object.count(b"\n", 0, error.start)
                raise self.error(f"not {self.options.encoding.upper()}: {advice}", line) from None

    def lines(self) -> Iterator[str]:
        """Each ends in a line feed, whatever it ended in."""
        rest, count = "", 0
        for block in self.blocks():
            *whole, rest = re.split(r"\r\n|\n|\r(?!\Z)", rest + block)
            count += len(whole)
            if len(rest) > LONGEST_LINE:
                raise self.error(f"a line is longer than the limit of {LONGEST_LINE:,} characters", count + 1)
            yield from (f"{line}\n" for line in whole)
        if rest:
            yield rest.rstrip("\r") + "\n"

    def beside(self, reference: str) -> File | None:
        """The file that a relative reference names, unless it lies outside the corpus's folder."""
        reference = unquote(reference)
        path = posixpath.normpath(posixpath.join(posixpath.dirname(self.path), reference))
        inner, outer = (locations.identity(self.fs, p) for p in (path, self.top))
        if re.match(r"\w+:|/", reference) or path.startswith("..") or not inner.startswith(outer.rstrip("/") + "/"):
            return None
        name = path[len(self.top) :].lstrip("/")
        other = replace(self, path=path, name=name, label=self.label.removesuffix(self.name) + name)
        return self.neighbours.setdefault(other.label, other)


class Shelf(ExitStack):
    """Gives the files of a source, and keeps archives open from one source to the next."""

    def __init__(self, options: InputOptions) -> None:
        super().__init__()
        self.options = options
        self.archives: dict[str, ZipFileSystem] = {}

    def files(self, source: Source) -> Iterator[File]:
        fs, path, top = source.fs, source.path, source.top
        if source.member:
            if path not in self.archives:
                self.archives[path] = ZipFileSystem(self.enter_context(File(fs, path, source.label, "", top).open()))
            fs, path, top = self.archives[path], source.member, ""
        file = File(fs, path, source.label, source.name, top, self.options)
        yield from _extracted(file) if TAR.fullmatch(source.name) else [file]


def _extracted(archive: File) -> Iterator[File]:
    """A tar archive cannot be read out of order, as XIncludes and DTDs need, so it is unpacked for a while."""
    with TemporaryDirectory(prefix="nebmr-") as folder:
        try:
            with archive.open() as stream, tarfile.open(fileobj=stream, mode="r|*") as packed:
                packed.extractall(folder, (member for member in packed if member.isfile()), filter="data")
        except tarfile.TarError as error:
            raise archive.error(f"not a readable tar archive: {error}") from None
        if not (members := sources.find([folder])[0]):
            raise archive.error("the archive holds no corpus file")
        for member in members:
            yield File(member.fs, member.path, f"{archive.label}/{member.name}", member.name, folder, archive.options)


def _cause(error: Exception) -> str:
    return "no such file" if isinstance(error, FileNotFoundError) else getattr(error, "strerror", None) or str(error)
