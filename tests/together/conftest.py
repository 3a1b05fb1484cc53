from ..window.conftest import paced, real  # noqa: F401
