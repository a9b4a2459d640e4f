"""A Scene or a table becomes a file."""
