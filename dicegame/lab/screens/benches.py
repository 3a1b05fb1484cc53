"""The lab's tabs. Each bench keeps its experiment while the program runs."""

from functools import lru_cache

from ...controller.window.activity import Host
from .any_game import AnyGameBench
from .bench import LabScreen
from .best_play import BestPlayBench
from .build import BuildBench
from .dice import DiceBench
from .lesson import LessonList
from .strategies import StrategiesBench

BENCHES: dict[str, type[LabScreen]] = {
    bench.tab: bench
    for bench in (LessonList, DiceBench, StrategiesBench, BuildBench, BestPlayBench, AnyGameBench)
}


@lru_cache(maxsize=len(BENCHES))
def bench_for(app: Host, tab: str) -> LabScreen:
    bench = BENCHES[tab](app)
    bench.go_to_tab = lambda other: app.show(bench_for(app, other))
    return bench


def open_lab(app: Host) -> LabScreen:
    return bench_for(app, LessonList.tab)
