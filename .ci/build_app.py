"""The build is now tools/build_app.py. This keeps the old command working."""

import runpy
from pathlib import Path

runpy.run_path(str(Path(__file__).parent.parent / "tools" / "build_app.py"), run_name="__main__")
