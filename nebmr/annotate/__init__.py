"""Stage 1: from running text to parsed sentences and their possible metonymies."""
