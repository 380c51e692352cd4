"""Each module prints one table of docs/accuracy.md: python -m jobs.measure.NAME DATA."""
