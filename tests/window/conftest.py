import pytest

from ..support.driver import Driver, RealDriver, hurry


@pytest.fixture
def real(x_display, monkeypatch, shared_tables):
    """The real window at the menu, with no pauses."""
    hurry(monkeypatch.setattr)
    driver = RealDriver()
    yield driver
    driver.window.close()


@pytest.fixture
def paced(shared_tables):
    """The controller with all its pauses, in which time passes only when the test waits."""
    driver = Driver()
    driver.stop_the_clock()
    return driver
