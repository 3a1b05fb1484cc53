"""The lab's tabs. Each bench keeps its experiment while the program runs."""

from functools import lru_cache

from ...controller.window.activity import Host
from .any_game import AnyGameBench
from .bench import LabBench
from .best_play import BestPlayBench
from .dice import DiceBench
from .strategies import StrategiesBench

BENCHES = {bench.tab: bench for bench in (DiceBench, StrategiesBench, BestPlayBench, AnyGameBench)}


@lru_cache(maxsize=len(BENCHES))
def bench_for(app: Host, tab: str) -> LabBench:
    bench = BENCHES[tab](app)
    bench.go_to_tab = lambda other: app.show(bench_for(app, other))
    return bench


def open_lab(app: Host) -> LabBench:
    return bench_for(app, DiceBench.tab)
