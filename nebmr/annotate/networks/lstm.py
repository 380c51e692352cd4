"""On a CPU, stanza's recurrent layers run in ONNX Runtime, whose loop over the steps costs far less than torch's."""

from __future__ import annotations

import os
from typing import Any

import numpy as np
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence

GATES = [0, 3, 1, 2]  # Torch orders them input, forget, cell, output; ONNX input, output, forget, cell.
INPUTS = {"X": TensorProto.FLOAT, "lengths": TensorProto.INT32, "h": TensorProto.FLOAT, "c": TensorProto.FLOAT}
OUTPUTS = ["Y", "last_h", "last_c"]


def replace_in(model: nn.Module) -> None:
    for parent in list(model.modules()):
        for name, child in list(parent.named_children()):
            if (
                isinstance(child, nn.LSTM)
                and not isinstance(parent, RuntimeLSTM)
                and child.bias
                and not child.proj_size
            ):
                setattr(parent, name, RuntimeLSTM(child))


class RuntimeLSTM(nn.Module):
    """Stands in for an `nn.LSTM` that is given packed sequences, longest first."""

    def __init__(self, lstm: nn.LSTM) -> None:
        super().__init__()
        self.original, self.sessions = lstm, [_session(lstm, layer) for layer in range(lstm.num_layers)]

    def forward(self, packed: Any, state: tuple[Tensor, Tensor] | None = None) -> Any:
        if not isinstance(packed, PackedSequence) or packed.sorted_indices is not None:
            return self.original(packed, state)
        sizes, rows, lstm = packed.batch_sizes.numpy(), packed.data.numpy(), self.original
        present = np.arange(sizes[0]) < sizes[:, None]
        padded = np.zeros((*present.shape, rows.shape[1]), np.float32)
        padded[present] = rows
        first = state or torch.zeros(2, lstm.num_layers * (1 + lstm.bidirectional), sizes[0], lstm.hidden_size)
        starts, ends = (np.split(part.detach().numpy(), lstm.num_layers) for part in first), []
        for session, h, c in zip(self.sessions, *starts, strict=True):
            states, *last = session.run(None, {"X": padded, "lengths": present.sum(0, np.int32), "h": h, "c": c})
            padded = states.swapaxes(1, 2).reshape(*present.shape, -1)
            ends.append(last)
        final = tuple(torch.from_numpy(np.concatenate(part)) for part in zip(*ends, strict=True))
        return PackedSequence(torch.from_numpy(padded[present]), packed.batch_sizes), final


def _session(lstm: nn.LSTM, layer: int) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Unless this is set before it is imported, it reports to Microsoft.
    import onnxruntime

    def stacked(name: str) -> Any:
        sides = (
            getattr(lstm, f"{name}_l{layer}{side}").detach() for side in ("", "_reverse")[: 1 + lstm.bidirectional]
        )
        return torch.stack([side.unflatten(0, (4, -1))[GATES].flatten(0, 1) for side in sides]).numpy()

    weights = {
        "W": stacked("weight_ih"),
        "R": stacked("weight_hh"),
        "B": np.hstack([stacked("bias_ih"), stacked("bias_hh")]),
    }
    direction = "bidirectional" if lstm.bidirectional else "forward"
    graph = helper.make_graph(
        [
            helper.make_node(
                "LSTM", ["X", *weights, "lengths", "h", "c"], OUTPUTS, hidden_size=lstm.hidden_size, direction=direction
            )
        ],
        "lstm",
        [helper.make_tensor_value_info(name, kind, None) for name, kind in INPUTS.items()],
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in OUTPUTS],
        [numpy_helper.from_array(array, name) for name, array in weights.items()],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False  # Each layer would keep an arena of its own.
    return onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
