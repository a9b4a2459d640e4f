"""Questions put to a space: arrays in, plain results out."""
