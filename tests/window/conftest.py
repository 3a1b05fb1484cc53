import pytest

from ..support.driver import RealDriver, hurry


@pytest.fixture
def real(x_display, monkeypatch, shared_tables):
    """The real window at the menu, with no pauses."""
    hurry(monkeypatch.setattr)
    driver = RealDriver()
    yield driver
    driver.window.close()
