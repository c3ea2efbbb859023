"""The tables in use in this process, their writer, and background work."""
