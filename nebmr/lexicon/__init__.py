"""WordNet as a small table, and word senses chosen from it."""
