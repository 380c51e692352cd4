"""The papers’ experiments, repeated. docs/experiments.md gives their commands and results."""
