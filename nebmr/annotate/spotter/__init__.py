"""Name spotting as the classification of each token by a window around it (Ertopçu et al. 2017)."""
