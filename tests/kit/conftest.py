import pytest


@pytest.fixture
def kit(dicegame, tmp_path):
    folder = tmp_path / "my kit"
    assert dicegame("kit", "-o", folder) == (0, f"Wrote the Twenty-One kit in {folder}\n", "")
    return folder
