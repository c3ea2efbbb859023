"""Why a stroke missed, and the stroke to try instead."""
