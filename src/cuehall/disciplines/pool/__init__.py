"""Eight-ball and nine-ball, by the WPA's rules of play."""
