"""From many dimensions to two."""
