"""Gymnasium environments. Importing this registers them; it needs the extra `gym`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("cuehall.envs needs Gymnasium: pip install 'cuehall[gym]'") from error

MOST_STROKES = 100

for _name, _module in (("ThreeCushion", "three_cushion"), ("NineBall", "nine_ball")):
    gymnasium.register(
        f"cuehall/{_name}-v0",
        entry_point=f"{__name__}.{_module}:{_name}Env",
        vector_entry_point=f"{__name__}.{_module}:{_name}VectorEnv",
        max_episode_steps=MOST_STROKES,
    )
