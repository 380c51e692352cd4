"""The TOML files that users write: jobs and word classes."""

from __future__ import annotations

import tomllib
from pathlib import Path
from typing import Any

from nebmr.errors import InputError


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(str(path), None, f"cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise InputError(str(path), None, f"not valid TOML in UTF-8: {error}") from None
