"""Samples, label sheets, agreement, corrected rates and scoring."""
