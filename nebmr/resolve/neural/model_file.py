"""A trained network on disk: NumPy arrays in a zip, with nothing in it that runs when it is opened."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zipfile import BadZipFile

import numpy as np

from nebmr.errors import ModelError
from nebmr.resolve.neural.calibration import Calibration

if TYPE_CHECKING:
    from nebmr.resolve.neural.network import Network

FORMAT_VERSION = 1


def save(network: Network, path: Path) -> None:
    """Large matrices go in as the whole numbers that inference uses anyway, with a scale for each row."""
    from nebmr.resolve.neural.encoder import quantised

    header = {"nebmr_neural": FORMAT_VERSION, "calibration": asdict(network.calibration)}
    header |= {key: getattr(network, key) for key in ("vocabulary", "size", "depth")}
    arrays: dict[str, Any] = {"header": np.frombuffer(json.dumps(header).encode(), np.uint8)}
    for name, weights in network.state_dict().items():
        if weights.dim() == 2 and name.startswith(("layers", "pieces", "screen.facts")):
            whole, scale = quantised(weights.cpu())
            arrays |= {name: whole.numpy().astype(np.int8), f"{name}.scale": scale.numpy()}
        else:
            arrays[name] = weights.cpu().numpy()
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)


def header(path: Path) -> dict[str, Any]:
    """Read without torch, which a job that only repeats the rules does without."""
    with _arrays(path) as arrays:
        found: dict[str, Any] = json.loads(arrays["header"].tobytes())
        if (version := found["nebmr_neural"]) != FORMAT_VERSION:
            raise ModelError(f"{path} has format {version}, from a later nebmr: upgrade to use it")
    return found


def load(path: Path) -> Network:
    import torch

    from nebmr.resolve.neural.network import Network

    described = header(path)
    with _arrays(path) as arrays:
        network = Network(described["vocabulary"], described["size"], described["depth"])
        network.calibration = Calibration(**described["calibration"])
        for name, weights in network.state_dict().items():
            weights.copy_(torch.from_numpy(arrays[name])).mul_(torch.as_tensor(arrays.get(f"{name}.scale", 1)))
    return network


@contextmanager
def _arrays(path: Path) -> Iterator[Any]:
    try:
        with np.load(path) as arrays:
            yield arrays
    except OSError as error:
        raise ModelError(f"{path} cannot be read: {error.strerror}") from None
    except (ValueError, KeyError, TypeError, EOFError, RuntimeError, BadZipFile, zlib.error):
        raise ModelError(f"{path} is not a model made by `nebmr train neural`, or is damaged") from None
