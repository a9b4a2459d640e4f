"""The inner loops of t-SNE: affinities, and the two forces on each point.

Repulsion uses a Barnes-Hut tree that is walked once for each leaf, not for each point. The walk
lists the far cells and near points that the leaf feels; the sums over that list then vectorise.
"""

import math

import numpy as np
from numpy.typing import NDArray

from trainers.base.jit import kernel
from trainers.kernels.lanes import WIDTH, divide, load, multiply_add, spread, total

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]

_LEAF = 24
_THETA = 0.6  # a cell counts as one point when its size is below this share of its distance
# Columns of the tree's two tables. Nodes lie in depth-first order; AFTER is the first node past a subtree.
START, STOP, AFTER = 0, 1, 2
_LEFT, _RIGHT, _BOTTOM, _TOP, _X, _Y = range(6)


@kernel
def affinities(distances: Floats, perplexity: float) -> Floats:
    """p(j | i) ∝ exp(-β[i] · distances[i, j]), with β[i] found by bisection to give the perplexity."""
    result = np.empty_like(distances)
    for i in range(len(distances)):
        beta, low, high, weight = 1.0, 0.0, math.inf, 1.0
        for _ in range(100):
            weight = mean = 0.0
            for j in range(distances.shape[1]):
                gap = distances[i, j] - distances[i, 0]
                result[i, j] = math.exp(-beta * gap)
                weight += result[i, j]
                mean += gap * result[i, j]
            excess = math.log(weight) + beta * mean / weight - math.log(perplexity)  # of entropy
            if abs(excess) < 1e-4:
                break
            low, high = (beta, high) if excess > 0 else (low, beta)
            beta = 2 * beta if high == math.inf else (low + high) / 2
        for j in range(distances.shape[1]):
            result[i, j] /= weight
    return result


@kernel
def build_tree(points: Floats, order: Ints, spans: Ints, boxes: Floats) -> int:
    """Halve boxes along their longer side until few points are left, rearranging `order`. Returns the node count."""
    stack = [(0, len(points))]
    nodes = 0
    while stack:
        start, stop = stack.pop()
        left = bottom = math.inf
        right = top = -math.inf
        sum_x = sum_y = 0.0
        for at in range(start, stop):
            x, y = points[order[at], 0], points[order[at], 1]
            left, right, bottom, top = min(left, x), max(right, x), min(bottom, y), max(top, y)
            sum_x, sum_y = sum_x + x, sum_y + y
        spans[nodes, START], spans[nodes, STOP] = start, stop
        boxes[nodes, _LEFT], boxes[nodes, _RIGHT], boxes[nodes, _BOTTOM], boxes[nodes, _TOP] = left, right, bottom, top
        boxes[nodes, _X], boxes[nodes, _Y] = sum_x / (stop - start), sum_y / (stop - start)
        nodes += 1
        if stop - start > _LEAF:
            axis, middle = (0, (left + right) / 2) if right - left > top - bottom else (1, (bottom + top) / 2)
            cut = start
            for at in range(start, stop):
                if points[order[at], axis] < middle:
                    order[at], order[cut] = order[cut], order[at]
                    cut += 1
            if not start < cut < stop:  # the points coincide
                cut = (start + stop) // 2
            stack.append((cut, stop))
            stack.append((start, cut))
    for node in range(nodes - 1, -1, -1):
        is_leaf = spans[node, STOP] - spans[node, START] <= _LEAF
        spans[node, AFTER] = node + 1 if is_leaf else spans[spans[node + 1, AFTER], AFTER]
    return nodes


@kernel
def repel(points: Floats, order: Ints, spans: Ints, boxes: Floats, first: int, last: int, out: Floats) -> None:
    """For the leaves among nodes first to last: out[i] = (Σ q² dx, Σ q² dy, Σ q) over j ≠ i, q = 1 / (1 + d²)."""
    felt = np.empty((3, len(points) + WIDTH), np.float32)  # x, y and mass
    for leaf in range(first, last):
        if spans[leaf, AFTER] != leaf + 1:
            continue
        count = node = 0
        while node < len(spans):
            x, y = boxes[node, _X], boxes[node, _Y]
            dx = max(0, boxes[leaf, _LEFT] - x, x - boxes[leaf, _RIGHT])
            dy = max(0, boxes[leaf, _BOTTOM] - y, y - boxes[leaf, _TOP])
            size = max(boxes[node, _RIGHT] - boxes[node, _LEFT], boxes[node, _TOP] - boxes[node, _BOTTOM])
            # q is smooth within a distance of about 1, so a tiny cell is one point even from close by.
            if size * size < _THETA * _THETA * (dx * dx + dy * dy) or (size < 0.02 and dx + dy > size):
                felt[0, count], felt[1, count], felt[2, count] = x, y, spans[node, STOP] - spans[node, START]
                count += 1
                node = spans[node, AFTER]
                continue
            if spans[node, AFTER] == node + 1:
                for at in range(spans[node, START], spans[node, STOP]):
                    felt[0, count], felt[1, count], felt[2, count] = points[order[at], 0], points[order[at], 1], 1
                    count += 1
            node += 1
        for at in range(count, count + WIDTH):
            felt[0, at] = felt[1, at] = felt[2, at] = 0
        zero, one, minus = spread(0), spread(1), spread(-1)
        for at in range(spans[leaf, START], spans[leaf, STOP]):
            i = order[at]
            own_x, own_y = spread(points[i, 0]), spread(points[i, 1])
            push_x = push_y = sum_q = zero
            for j in range(0, count, WIDTH):
                gap_x, gap_y = (
                    multiply_add(minus, load(felt, 0, j), own_x),
                    multiply_add(minus, load(felt, 1, j), own_y),
                )
                q = divide(one, multiply_add(gap_x, gap_x, multiply_add(gap_y, gap_y, one)))
                sum_q = multiply_add(load(felt, 2, j), q, sum_q)
                strength = multiply_add(multiply_add(load(felt, 2, j), q, zero), q, zero)
                push_x, push_y = multiply_add(strength, gap_x, push_x), multiply_add(strength, gap_y, push_y)
            out[i, 0], out[i, 1], out[i, 2] = total(push_x), total(push_y), total(sum_q) - 1


@kernel
def attract(points: Floats, starts: Ints, others: Ints, weights: Floats, first: int, last: int, out: Floats) -> None:
    """out[i] = Σ p q (dx, dy) for points first to last, with p as a sparse matrix."""
    for i in range(first, last):
        pull_x = pull_y = np.float32(0)
        x, y = points[i, 0], points[i, 1]
        for at in range(np.uint32(starts[i]), np.uint32(starts[i + 1])):
            j = np.uint32(others[at])
            dx, dy = x - points[j, 0], y - points[j, 1]
            strength = weights[at] / (np.float32(1) + dx * dx + dy * dy)
            pull_x, pull_y = pull_x + strength * dx, pull_y + strength * dy
        out[i, 0], out[i, 1] = pull_x, pull_y
