"""Well-known vectors, fetched from their publishers. Nothing else in Lexiscope uses the network."""
