"""The lab in the window: a bench for each kind of experiment."""

from .any_game import AnyGameBench
from .best_play import BestPlayBench
from .dice import DiceBench
from .strategies import StrategiesBench

BENCHES = {bench.tab: bench for bench in (DiceBench, StrategiesBench, BestPlayBench, AnyGameBench)}
