"""Groups for a club or a class: members, homework, standings and shared tables."""
