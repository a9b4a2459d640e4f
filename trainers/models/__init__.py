"""One method a file: its formula, its options and how it trains."""
