from __future__ import annotations

import sys
from typing import Annotated

from typer import Option


def download(
    resources_url: Annotated[str | None, Option(metavar="URL", help="A mirror of stanza's resources.")] = None,
) -> None:
    """Fetch Stanford's English models, for --models stanford. NEBMR_STANFORD sets the folder."""
    from nebmr.annotate import model_folders

    folder = model_folders.stanford_folder()
    model_folders.download(folder, resources_url)
    print(f"Stanford's models are in {folder}", file=sys.stderr)
