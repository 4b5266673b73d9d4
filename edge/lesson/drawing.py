"""A topic's graph, as a tree for the terminal or as Graphviz source."""

import json
from collections.abc import Iterable

from rich.text import Text
from rich.tree import Tree

from edge.lesson.schema import START, Audience, Line, Topic
from edge.settings import Strategy


def as_tree(topic: Topic, strategy: Strategy | None) -> Tree:
    title = Text.assemble((topic.title, "bold"), (f"  {topic.id}", "dim"))
    if topic.sensitive:
        title.append(f"  off unless {topic.sensitive} is allowed", "red")
    root = Tree(title)
    drawn = {START}
    waiting = [(root, START)]
    while waiting:
        branch, state = waiting.pop(0)
        for line in _of_strategy(topic.states[state], strategy):
            label = Text.assemble((_condition(line), "yellow"), line.text, (f"  {line.id}", "dim"))
            twig = branch.add(label)
            if line.next not in drawn:
                drawn.add(line.next)
                waiting.append((twig, line.next))
            elif line.next != START:
                label.append(f"  → {line.next}", "cyan")
    return root


def as_dot(topics: Iterable[Topic], strategy: Strategy | None) -> str:
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    rows = ["digraph lesson {", "  rankdir=LR"]
    for topic in topics:
        for state, lines in topic.states.items():
            node = quoted(f"{topic.id}/{state}")
            rows.append(f"  {node}")
            for line in _of_strategy(lines, strategy):
                rows += [
                    f"  {quoted(line.id)} [shape=box, label={quoted(line.text)}]",
                    f"  {node} -> {quoted(line.id)} [label={quoted(_condition(line))}]",
                    f"  {quoted(line.id)} -> {quoted(f'{topic.id}/{line.next}')}",
                ]
    return "\n".join([*rows, "}"])


def _of_strategy(lines: Iterable[Line], strategy: Strategy | None) -> list[Line]:
    return [line for line in lines if strategy is None or strategy in line.strategies]


def _condition(line: Line) -> str:
    parts = [
        *(line.strategies if len(line.strategies) < len(Strategy) else ()),
        *([f"to {line.to}"] if line.to is not Audience.ONE else ()),
        *([f"after {line.assumes}"] if line.assumes else ()),
        *([f"after “{line.mentions[0]}”"] if line.mentions else ()),
    ]
    return f"[{', '.join(parts)}] " if parts else ""
