"""From pictures to positions, and from videos to tracks. All but `reasons` and `marks` need the extra."""
