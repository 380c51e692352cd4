"""Corpus-level statistics."""
