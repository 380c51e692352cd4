"""A trained network on disk: NumPy arrays in a zip, with nothing in it that runs when it is opened."""

from __future__ import annotations

import json
import zlib
from dataclasses import asdict
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
import torch

from nebmr.errors import ModelError
from nebmr.resolve.neural.calibration import Calibration
from nebmr.resolve.neural.encoder import quantised
from nebmr.resolve.neural.network import Network

FORMAT_VERSION = 1


def save(network: Network, path: Path) -> None:
    """Large matrices go in as the whole numbers that inference uses anyway, with a scale for each row."""
    header = {"nebmr_neural": FORMAT_VERSION, "calibration": asdict(network.calibration)}
    header |= {key: getattr(network, key) for key in ("vocabulary", "size", "depth")}
    arrays: dict[str, Any] = {"header": np.frombuffer(json.dumps(header).encode(), np.uint8)}
    for name, weights in network.state_dict().items():
        if weights.dim() == 2 and name.startswith(("layers", "pieces", "screen.facts")):
            whole, scale = quantised(weights.cpu())
            arrays |= {name: whole.to(torch.int8).numpy(), f"{name}.scale": scale.numpy()}
        else:
            arrays[name] = weights.cpu().numpy()
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)


def load(path: Path) -> Network:
    try:
        with np.load(path) as arrays:
            header = json.loads(arrays["header"].tobytes())
            if (version := header["nebmr_neural"]) != FORMAT_VERSION:
                raise ModelError(f"{path} has format {version}, from a later nebmr: upgrade to use it")
            network = Network(header["vocabulary"], header["size"], header["depth"])
            network.calibration = Calibration(**header["calibration"])
            weights = {name: arrays[name] * arrays.get(f"{name}.scale", 1) for name in network.state_dict()}
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile, zlib.error):
        raise ModelError(f"{path} is not a model made by `nebmr train neural`, or is damaged") from None
    network.load_state_dict({name: torch.from_numpy(array) for name, array in weights.items()})
    return network
