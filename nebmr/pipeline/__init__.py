"""Job settings, the two tasks, and the Dask graph that runs them."""
