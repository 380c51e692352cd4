"""BERT's layers, with 8-bit matrix products."""

from __future__ import annotations

import platform

import torch
from torch import Tensor, nn
from torch.nn import functional

# Seven bits: without VNNI, x86 adds pairs of byte products in 16 bits, which eight would overflow.
LARGEST_WEIGHT = 63
HEADS, ROWS = 12, 16


def quantised(weight: Tensor, largest: int = LARGEST_WEIGHT) -> tuple[Tensor, Tensor]:
    """Whole numbers, and the scale of each row."""
    scale = weight.abs().amax(-1, keepdim=True).clamp_min(1e-8) / largest
    return (weight / scale).round_(), scale


class Int8Linear(nn.Module):
    """Each input row has its own scale and the sums are exact, so a result does not depend on its batch."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        whole, scale = quantised(linear.weight.detach())
        self.scale, self.bias = scale.flatten(), linear.bias.detach()
        self.is_packed = whole.is_cpu and platform.machine() in ("x86_64", "AMD64")
        self.weight = torch.ops.onednn.qlinear_prepack(whole.to(torch.int8), None) if self.is_packed else whole
        self.zero_points = torch.zeros(len(whole), dtype=torch.long)

    def forward(self, inputs: Tensor) -> Tensor:
        whole, scale = quantised(inputs, 127)
        if self.is_packed:
            # oneDNN compiles a kernel for each number of rows, which takes longer than using it.
            count = scale.numel()
            unsigned = torch.empty(-(-count // ROWS) * ROWS, whole.shape[-1], dtype=torch.uint8)
            unsigned[:count] = whole.add_(128).flatten(0, -2)
            operands = unsigned, 1.0, 128, self.weight, self.scale, self.zero_points
            sums = torch.ops.onednn.qlinear_pointwise(*operands, None, 1.0, 0, torch.float32, "none", [], "")
            sums = sums[:count].unflatten(0, whole.shape[:-1])
        else:
            sums = functional.linear(whole, self.weight) * self.scale
        return torch.addcmul(self.bias, sums, scale)


class Layer(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.query, self.key_value, self.mix = nn.Linear(size, size), nn.Linear(size, 2 * size), nn.Linear(size, size)
        self.widen, self.narrow = nn.Linear(size, 4 * size), nn.Linear(4 * size, size)
        self.first_norm, self.second_norm = nn.LayerNorm(size), nn.LayerNorm(size)
        self.dropout = nn.Dropout(0.1)

    def forward(self, states: Tensor, memory: Tensor, present: Tensor) -> Tensor:
        """`memory` is `key_value` of every word, `states` may be those of a few, and `present` masks padding."""
        keys, values = memory.unflatten(2, (2, HEADS, -1)).permute(2, 0, 3, 1, 4)
        queries = self.query(states).unflatten(2, (HEADS, -1)).transpose(1, 2)
        seen = functional.scaled_dot_product_attention(queries, keys, values, present[:, None, None])
        states = self.first_norm(states + self.dropout(self.mix(seen.transpose(1, 2).flatten(2))))
        result: Tensor = self.second_norm(states + self.dropout(self.narrow(functional.gelu(self.widen(states)))))
        return result

    def quantise(self) -> None:
        """For inference only, once the layer is on its device."""
        for name, module in list(self.named_children()):
            if isinstance(module, nn.Linear):
                setattr(self, name, Int8Linear(module))
