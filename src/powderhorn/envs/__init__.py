"""Powderhorn as a PettingZoo environment. It needs the `pettingzoo` extra."""

from powderhorn.wording.language import _

try:
    from powderhorn.envs.aec import SkirmishEnv, env
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    advice = _('The environment needs an extra. In Powderhorn\'s folder, run: pip install ".[pettingzoo]"')
    raise ModuleNotFoundError(advice) from None  # given a name, Python 3.15 would suggest one like it

raw_env = SkirmishEnv  # PettingZoo's name for an environment with no wrapper

__all__ = ["SkirmishEnv", "env", "raw_env"]
