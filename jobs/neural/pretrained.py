"""A BERT-like model from Hugging Face, in nebmr's own layers."""

from __future__ import annotations

from typing import Any

import torch
from torch import nn

from nebmr.resolve.neural.encoder import Layer

PARTS = {
    "query": ["attention.self.query"],
    "key_value": ["attention.self.key", "attention.self.value"],
    "mix": ["attention.output.dense"],
    "first_norm": ["attention.output.LayerNorm"],
    "widen": ["intermediate.dense"],
    "narrow": ["output.dense"],
    "second_norm": ["output.LayerNorm"],
}


def pretrained(name: str) -> tuple[Any, nn.Module, nn.ModuleList]:
    """Its tokenizer, embeddings and layers."""
    from transformers import AutoModel, AutoTokenizer

    model = AutoModel.from_pretrained(name)
    layers = nn.ModuleList(Layer(model.config.hidden_size) for _ in model.encoder.layer)
    for ours, theirs in zip(layers, (layer.state_dict() for layer in model.encoder.layer), strict=True):
        ours.load_state_dict(
            {
                f"{part}.{kind}": torch.cat([theirs[f"{source}.{kind}"] for source in sources])
                for part, sources in PARTS.items()
                for kind in ("weight", "bias")
            }
        )
    return AutoTokenizer.from_pretrained(name), model.embeddings, layers
