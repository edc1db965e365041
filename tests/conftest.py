import os

from hypothesis import HealthCheck, settings

# Set on import, so that the kernels and commands which tests start keep out of the home folder too.
os.environ["SANDBOX_AUTOSAVE"] = "off"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
