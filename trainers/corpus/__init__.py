"""A text file becomes a vocabulary and a stream of int32 tokens."""
