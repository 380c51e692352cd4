"""Gold labels, and scoring against them."""
