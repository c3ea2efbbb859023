"""The course: lessons that each teach a family from one position and its variations."""
