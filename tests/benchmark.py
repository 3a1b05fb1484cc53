"""The benchmark is now `python -m tools.benchmark`. This keeps the old command working."""

import runpy

if __name__ == "__main__":
    runpy.run_module("tools.benchmark", run_name="__main__")
