"""Readers, one per format, and the planning of partitions."""
