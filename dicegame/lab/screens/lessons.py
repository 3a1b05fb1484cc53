"""The three lessons, as data: each step has a question, a bench and the controls that it needs."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from ...controller.window.activity import Host
from .bench import LabBench
from .best_play import BestPlayBench
from .build import BuildBench
from .dice import MYSTERY, THROWS, WAYS, DiceBench
from .games import PIG_TURN
from .strategies import ALONE, GAMES, THRESHOLDS, StrategiesBench
from .tournament import TournamentBench

BenchMaker = Callable[[Host], LabBench]


class Step(NamedTuple):
    question: str
    what_to_do: str
    bench: BenchMaker  # steps with the same maker share one bench, and so its results
    controls: tuple[str, ...]  # names from the bench's `lesson_controls`
    settings: Mapping[str, object] = MappingProxyType({})  # set on the bench as the step opens
    why: str = ""  # replaces `what_to_do` while the answer shows


class Lesson(NamedTuple):
    title: str
    about: str
    dice: tuple[int, ...]  # the picture on its card
    steps: tuple[Step, ...]


def _mystery_die(app: Host) -> LabBench:
    bench = DiceBench(app)
    bench.change("kind", MYSTERY)
    return bench


def _another_mystery_die(app: Host) -> LabBench:
    """Being a different maker, it gives its step a new bench, with a new die."""
    return _mystery_die(app)


def _one_turn(app: Host) -> LabBench:
    bench = StrategiesBench(app)
    bench.choose_game(PIG_TURN)
    bench.adjust(against=ALONE)
    return bench


def _race(app: Host) -> LabBench:
    bench = StrategiesBench(app)
    bench.adjust(other=20)
    return bench


def _far_behind(app: Host) -> LabBench:
    bench = BestPlayBench(app)
    for parameter, value in {"score": 20, "turn_total": 30, "other_score": 85}.items():
        bench.set_dial(parameter, value)
    return bench


FAIR_DICE = Lesson(
    "Are the dice fair?",
    "Guess which sum of two dice comes most often, and find out why. Then catch a loaded die.",
    (3, 3),
    (
        Step(
            "Throw two dice and add them. Which sum will come most often?",
            "Take a show of hands, and click a sum once for each student who chooses it.",
            DiceBench,
            ("guess",),
            {"showing": THROWS},
        ),
        Step(
            "Can 100 throws tell us who guessed right?",
            "Throw once, a few times over, and then 100 times. Does the leader change?",
            DiceBench,
            ("throw",),
            {"showing": THROWS, "amounts": (1, 100)},
        ),
        Step(
            "What shape will 10,000 throws make?",
            "Have the class draw it in the air. Then throw, and show the answer.",
            DiceBench,
            ("throw", "answer"),
            {"showing": THROWS, "amounts": (10_000,)},
            "The dots are the exact chances. The more you throw, the closer the bars come to them.",
        ),
        Step(
            "In how many ways can two dice make 2? And 7?",
            "Have the class list the ways on paper, and then show the answer.",
            DiceBench,
            ("answer",),
            {"showing": WAYS, "hides_ways": True},
            "All 36 ways are equally likely. Six of them make 7, and only one makes 2.",
        ),
        Step(
            "Here is a mystery die. Is it fair, or is it loaded?",
            "Throw it 100 times, and press the class's vote. Then try another die.",
            _mystery_die,
            ("throw", "vote", "another"),
            {"amounts": (100,)},
        ),
        Step(
            "Can a die still fool us after 10,000 throws?",
            "Vote on two or three more dice. Then ask why more throws make it easier.",
            _another_mystery_die,
            ("throw", "vote", "another"),
            {"amounts": (10_000,)},
        ),
    ),
)

WHEN_TO_HOLD = Lesson(
    "When to hold",
    "Guess when to stop rolling in Pig. Test every guess, and see which one is really best.",
    (6, 1),
    (
        Step(
            "In Pig, a 1 wipes out your points. When would you stop rolling?",
            "A game is one turn: roll until you hold (stop). Slide to each guess, and play 100.",
            _one_turn,
            ("yours", "play", "clear"),
            {"showing": GAMES, "amounts": (1, 100), "plays_every_guess": False},
        ),
        Step(
            "Was the best guess really best, or only lucky?",
            "Play 100 more games a few times, and then 10,000. Does the order change?",
            _one_turn,
            ("play",),
            {"showing": GAMES, "amounts": (100, 10_000), "plays_every_guess": True},
        ),
        Step(
            "Each dot is one of our guesses. Where is the top of the hill?",
            "Have the class point to it, and then show the answer.",
            _one_turn,
            ("answer",),
            {"showing": THRESHOLDS},
            "At 20, five faces gain 2 + 3 + 4 + 5 + 6 = 20 between them, and one face loses 20.",
        ),
        Step(
            "Now it is a race to 100. Can any number beat holding at 20?",
            "Points that you hold go in your bank. Collect new guesses, and play each one.",
            _race,
            ("yours", "play", "clear"),
            {"showing": GAMES, "amounts": (100, 10_000)},
        ),
        Step(
            "Which number wins the race most often?",
            "Take a last vote, and then show the answer.",
            _race,
            ("answer",),
            {"showing": THRESHOLDS},
            "Holding at 25 reaches 100 in four good turns. Holding at 20 often needs five.",
        ),
        Step(
            "Should you hold at the same number when you are far behind?",
            "Guess, and show the answer. Then slide the other player's bank down.",
            _far_behind,
            ("other_score", "answer"),
            why="Lower their bank, and the green shrinks. The further behind, the more you risk.",
        ),
    ),
)

TOURNAMENT = Lesson(
    "The tournament",
    "Students build Pig strategies on their own computers, with no code. Then all of them play.",
    (5, 6),
    (
        Step(
            "In the race to 100, can any one number beat holding at 25?",
            "Students open this lesson on their own computers. Slide to a number, and try it.",
            BuildBench,
            ("usual", "try"),
        ),
        Step(
            "What should you do when you are behind? And when you are ahead?",
            "Change one slider at a time, read your strategy back, and try it.",
            BuildBench,
            ("usual", "behind", "ahead", "try"),
        ),
        Step(
            "The other player is about to win. Is holding any use?",
            "Choose when to go for the win, and try it. Can you win more than 52% of the games?",
            BuildBench,
            ("usual", "behind", "ahead", "dash", "try"),
        ),
        Step(
            "Which strategy will you enter?",
            "Type your name, save your strategy, and send the file to your teacher.",
            BuildBench,
            ("best", "name", "save"),
        ),
        Step(
            "Whose strategy will win the tournament?",
            "On the teacher's computer: take guesses, and then choose the class's files.",
            TournamentBench,
            ("choose", "pages", "pairings", "left out"),
        ),
        Step(
            "Expert is the perfect player. What does it do that we did not?",
            "Collect ideas, and show the answer. Then slide the other player's bank.",
            _far_behind,
            ("other_score", "answer"),
            why="Expert looks at both banks before every roll. Click the chart to see a position.",
        ),
    ),
)

LESSONS = (FAIR_DICE, WHEN_TO_HOLD, TOURNAMENT)
