"""What carom players are taught: the families of shots, the diamond systems and drills."""
