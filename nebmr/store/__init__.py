"""A run folder: Parquet tables, their schemas, and the manifest."""
