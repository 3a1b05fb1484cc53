name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.10", "3.14", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Tests, lint and the wheel
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Tests
        if: runner.os != 'Linux'
        run: python play.pyw --test
      - name: Build the app
        if: matrix.python == '3.15'
        # An artifact loses its files' permissions, and a tar keeps them.
        run: python tools/build_app.py && tar -czf dice-games.tar.gz -C dist .
      - uses: actions/upload-artifact@v4
        if: matrix.python == '3.15'
        with:
          name: dice-games-${{ runner.os }}
          path: dice-games.tar.gz

  lowest-bounds:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - name: System packages
        run: .ci/run --system-packages
      - name: Every dependency at its lower bound
        run: |
          python -m pip install packaging
          python tools/check_dependencies.py lowest dependencies test > "$RUNNER_TEMP/lowest.txt"
          python -m pip install --requirement "$RUNNER_TEMP/lowest.txt"
      - name: Tests
        run: python -m pytest -n auto

  wheels:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.15"
      - name: A wheel for every system
        run: python -m pip install packaging && python tools/check_dependencies.py wheels
