"""A Pac-Man bot that walks to the nearest fruit, and keeps away from monsters.

pacman_sim --bot-command "python3 examples/bots/nearest_fruit.py"
"""

import json
import sys
from collections import deque
from typing import Any

WAYS = {"U": (0, -1), "L": (-1, 0), "D": (0, 1), "R": (1, 0)}


def choose(view: dict[str, Any]) -> str:
    """Searches breadth first, and gives the first move of the path that it finds."""
    maze, pacman = view["maze"], view["pacman"]
    threats = [(m["x"], m["y"]) for m in view["monsters"] if m["harmless_steps"] == 0]
    avoided = {(x + dx, y + dy) for x, y in threats for dx, dy in WAYS.values()}
    avoided.update(threats)
    queue = deque([(pacman["x"], pacman["y"], ".")])
    while queue:
        x, y, first_move = queue.popleft()
        if maze[y][x] in ".o":
            return str(first_move)
        for move, (dx, dy) in WAYS.items():
            # A tunnel leads to the opposite edge.
            nx, ny = (x + dx) % view["width"], (y + dy) % view["height"]
            if maze[ny][nx] != "%" and (nx, ny) not in avoided:
                avoided.add((nx, ny))
                queue.append((nx, ny, move if first_move == "." else first_move))
    return "."


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
