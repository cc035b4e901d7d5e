"""Hypothesis profiles. The quick one is the default; ``--hypothesis-profile=long`` digs deeper."""

from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],  # It measures the machine, not the code.
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=2_000, print_blob=True
)
settings.load_profile("quick")
