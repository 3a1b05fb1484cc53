"""Plain probability, for games that have no decisions."""

from collections.abc import Mapping, Sequence

Odds = Mapping[int, float]


def shares_of_lowest(results: Sequence[Odds]) -> list[float]:
    """Returns each independent result's chance of being the lowest. Ties are shared equally."""
    shares = [0.0] * len(results)
    higher = [1.0] * len(results)
    for value in sorted({value for odds in results for value in odds}):
        equal = [odds.get(value, 0.0) for odds in results]
        higher = [chance - now for chance, now in zip(higher, equal, strict=True)]
        for index, chance in enumerate(equal):
            tied_with = [chance]  # item n: the chance that none is lower and n others tie
            for other in range(len(results)):
                if other != index:
                    pairs = zip([*tied_with, 0.0], [0.0, *tied_with], strict=True)
                    tied_with = [same * higher[other] + more * equal[other] for same, more in pairs]
            shares[index] += sum(odds / count for count, odds in enumerate(tied_with, start=1))
    return shares
