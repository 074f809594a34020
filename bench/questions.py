"""The questions of questions.js, written with icepool's own operations.

Run with a question's name, it prints the milliseconds taken and the mean, or for tuples the first part's.
"""

import math
import sys
import time
from collections import Counter

from icepool import Deck, Die, Pool, Vector, d, map_and_time, multiset_function


def attack():
    return d(20).map(lambda r: 2 @ d(8) + 4 if r == 20 else d(8) + 4 if r + 7 >= 16 else 0)


def score():
    return d(6).highest(4, 3)


def scores_given():
    @multiset_function
    def total_and_best(pool):
        return pool.sum(), pool.highest(1).sum()

    scores = total_and_best(score().pool(6))
    return scores.filter(lambda total, best: total >= 70 and best >= 15, depth="inf").marginals[0]


def death_saves():
    def save(state, r):
        good, bad = state
        if good >= 3 or bad >= 3:
            return state
        return (3, bad) if r == 20 else (good + 1, bad) if r >= 10 else (good, bad + 1 + (r == 1))

    return Die([(0, 0)]).map(save, d(20), repeat=5, star=False).map(lambda good, bad: good >= 3)


def risk():
    def battle(a, b):
        if a == 0 or b == 0:
            return a, b
        m, n = min(a, 3), min(b, 2)
        pairs = min(m, n)
        wins = d(6).pool(m).highest(pairs).sort_pair(">", d(6).pool(n).highest(pairs)).size()
        return wins.map(lambda w: (a - pairs + w, b - w))

    return Die([(10, 10)]).map(battle, repeat="inf").map(lambda a, b: a - b)


def danger():
    @multiset_function
    def best_and_sixes(action, danger):
        left = action - danger
        return left.highest(1).sum(), left.keep_outcomes([6]).size()

    return best_and_sixes(d(6).pool(6), d(6).pool(4)).map(lambda best, sixes: best + max(0, sixes - 1))


def symbols():
    ability = Die([Vector(face) for face in [(0, 0), (1, 0), (1, 0), (2, 0), (0, 1), (0, 1), (1, 1), (0, 2)]])
    difficulty = Die([Vector(face) for face in [(0, 0), (-1, 0), (-2, 0), (0, -1), (0, -1), (0, -1), (0, -2), (-1, -1)]])
    return (2 @ ability + difficulty).marginals[0]


def above_highest():
    @multiset_function
    def above(a, b):
        return a.versus_all(">", b).size(), b.versus_all(">", a).size()

    return above(d(10).pool(10), d(10).pool(10)).map(lambda a, b: a - b)


def ranks_and_suits():
    def most_alike(hand):
        return tuple(max(Counter(card % kinds for card in hand).values()) for kinds in (13, 4))

    return Deck(range(1, 53)).deal(4).expand().map(most_alike, star=False).marginals[0]


def chase():
    move = Die({-1: 1, 0: 4, 1: 1})
    return map_and_time(lambda gap, step: gap and (gap + step) % 8, 4, move - move, time_limit=500).marginals[1]


def laps():
    def move(state, roll):
        square, laps = state
        return state if square == 11 else ((square + roll) % 12, laps + (square + roll) // 12)

    return Die([(0, 0)]).map(move, d(6), repeat=250, star=False).marginals[1]


def ace_then_courts():
    @multiset_function
    def aces_and_courts(hands):
        return hands[0].keep_outcomes(["ace"]).size(), hands[1].keep_outcomes(["court"]).size()

    return aces_and_courts(Deck({"ace": 4, "court": 12, "pip": 24}).deal((1, 2))).map(lambda a, c: a == 1 and c == 2)


def better_hand():
    @multiset_function
    def most_alike(hands):
        return hands[0].largest_count(), hands[1].largest_count()

    return most_alike(Deck(range(1, 14), times=4).deal((5, 5))).map(lambda a, b: a > b)


def second_ace():
    def turn(aces, others):
        return (aces, others) if aces == 2 else Die({(aces - 1, others): aces, (aces, max(others - 1, 0)): others})

    return Die([(4, 48)]).map(turn, repeat=50).map(lambda aces, others: 52 - aces - others)


QUESTIONS = {
    "Four attacks": lambda: 4 @ attack(),
    "Independent names": lambda: d(100) + d(100) + d(100),
    "Best six of twelve scores": lambda: (3 @ d(6)).highest(12, 6),
    "Scores thrown again until they total 70 and hold a 15": scores_given,
    "First pick of a snake draft of 24 scores": lambda: score()
    .pool(24)[[int(24 - place in (1, 8, 9, 16, 17, 24)) for place in range(24)]]
    .sum(),
    "One array is at least another at every rank": lambda: score().pool(6).sort_pair(">", score().pool(6)).size() == 0,
    "Death saves": death_saves,
    "Attacks to deal 30 damage": lambda: attack().time_to_sum(30, max_time=50),
    "A whole Risk battle, ten against ten": risk,
    "Danger dice cancel equal action dice": danger,
    "Sets in ten d10": lambda: d(10).pool(10).keep_counts(">=", 2).unique().size(),
    "A shared birthday": lambda: d(365).pool(23).largest_count() >= 2,
    "Successes and advantages": symbols,
    "Most of a rank in a poker hand": lambda: Deck(range(1, 14), times=4).deal(5).largest_count(),
    "Best four of fifteen unlike dice": lambda: Pool({d(4): 3, d(6): 3, d(8): 3, d(10): 3, d(12): 3}).highest(4).sum(),
    "The middle of a large pool": lambda: d(20).pool(50)[12:37].sum(),
    "One rank of a large pool": lambda: d(100).pool(200).highest(1, drop=59).sum(),
    "Dice above the other side's highest, ten a side": above_highest,
    "The widest set, and its height": lambda: d(10).pool(10).largest_count_and_outcome().marginals[0],
    "Ranks and suits of four cards": ranks_and_suits,
    "A chase round 8 seats": chase,
    "Laps of 12 squares": laps,
    "An ace, then two court cards": ace_then_courts,
    "The larger set in two hands": better_hand,
    "Cards up to the second ace": second_ace,
    "A product of dice": lambda: d(6).pool(4).expand().map(math.prod, star=False),
}

sys.setrecursionlimit(10**5)
start = time.perf_counter()
die = QUESTIONS[sys.argv[1]]()
print(1000 * (time.perf_counter() - start), float(die.mean()))
