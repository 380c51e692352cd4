"""Peirsman's memory-based learners: from labelled names, or from the contexts of related words."""
