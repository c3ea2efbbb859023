"""A match of any discipline between two sides, and practice: its commands, events, state and rules."""
