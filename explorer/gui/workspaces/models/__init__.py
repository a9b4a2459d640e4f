"""Models: how the current space scores and where it goes wrong, and the library with every model side by side."""
