"""A match between people on different devices: seats, a clock and a rematch around it."""
