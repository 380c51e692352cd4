"""Stage 2: resolvers decide how each possible metonymy is read."""
