"""Learns Vinte e Um with a table of Q-values, and compares the result with the exact optimum."""

import argparse
import random
from collections import Counter, defaultdict

import gymnasium as gym

from fliperama import Opcao
from fliperama.envs.vinte_um import OPTIMUM, Hand, exact_value

EXPLORATION = 0.5

State = tuple[int, int, bool, bool, bool]


def state_of(hand: Hand) -> State:
    """Keeps what matters most, so that the table is small and fills quickly."""
    total, shown, _, lower, lower_is_black, higher, higher_is_black = hand.tolist()
    has_one_card, has_ace = lower == 0, 1 in (lower, higher)
    return total, shown, has_one_card, has_ace, bool(lower_is_black and higher_is_black)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=300_000, help="hands to learn from")
    parser.add_argument("--one-card", action="store_true", help="deal one card instead of two")
    arguments = parser.parse_args()

    values: defaultdict[State, list[float]] = defaultdict(lambda: [0.0] * len(Opcao))
    visits: Counter[tuple[State, int]] = Counter()

    def greedy(state: State) -> int:
        return values[state].index(max(values[state]))

    env, chance = gym.make("fliperama/VinteUm-v0", uma_carta=arguments.one_card), random.Random(0)
    env.reset(seed=0)
    for _ in range(arguments.hands):
        state, terminated = state_of(env.reset()[0]), False
        while not terminated:
            explores = chance.random() < EXPLORATION
            action = chance.randrange(len(Opcao)) if explores else greedy(state)
            hand, reward, terminated, _, _ = env.step(action)
            after = state_of(hand)
            target = float(reward) + (0 if terminated else max(values[after]))
            visits[state, action] += 1
            values[state][action] += (target - values[state][action]) / visits[state, action]
            state = after

    learned = exact_value(lambda hand: greedy(state_of(hand)), uma_carta=arguments.one_card)
    print(f"learned {learned:.4f}, optimum {OPTIMUM:.4f}, gap {OPTIMUM - learned:.4f}")


if __name__ == "__main__":
    main()
