"""The games that two sides play as a match, such as three-cushion. Each is a value in `registry`."""
