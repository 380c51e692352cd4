"""Errors that a user can fix. The command line prints them without a traceback."""

from __future__ import annotations


class NebmrError(Exception):
    """A wrong setting, a missing file, or a run folder that cannot be used."""


class ModelError(NebmrError):
    """Models or a device that cannot be loaded."""


class InputError(NebmrError):
    """A file that cannot be read. It holds only strings, so it survives the trip from a worker."""

    def __init__(self, source: str, location: str | None, message: str) -> None:
        super().__init__(source, location, message)
        self.source, self.location, self.message = source, location, message

    def __str__(self) -> str:
        return f"{self.source}{f', {self.location}' if self.location else ''}: {self.message}"


class UnavailableError(InputError):
    """A file that could not be opened or unpacked, and is worth trying again."""
