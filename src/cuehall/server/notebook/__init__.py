"""The notebook's long jobs, done in short steps so that play goes on meanwhile."""
