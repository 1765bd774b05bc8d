"""Slow and plain answers, which share no code with the solver."""

from collections import deque

import networkx as nx


def tile_graph(maze):
    graph = nx.grid_2d_graph(maze.height, maze.width, periodic=maze.tunnels)
    graph.remove_edges_from(list(nx.selfloop_edges(graph)))
    graph.remove_nodes_from([(r, c) for r, c in list(graph) if maze.rows[r][c] in "#-"])
    return graph.subgraph(nx.node_connected_component(graph, maze.start)).copy()


def required_steps(maze, problem):
    graph = tile_graph(maze)
    if problem == "all_corridors":
        return list(graph.edges)
    insides = graph.subgraph(tile for tile, degree in graph.degree if degree == 2)
    fed = [part for part in nx.connected_components(insides) if part & maze.pellets]
    return list(graph.edges(set().union(*fed)))


def brute_force(maze, problem, closed):
    """Breadth-first search over where Pac-Man is and what he has covered."""
    graph = tile_graph(maze)
    jobs = maze.pellets if problem == "pellets" else map(frozenset, required_steps(maze, problem))
    bits = {job: 1 << number for number, job in enumerate(jobs)}
    exits = {
        a: [(b, bits.get(b, 0) | bits.get(frozenset((a, b)), 0)) for b in graph[a]] for a in graph
    }
    first = (maze.start, (1 << len(bits)) - 1)
    steps, queue = {first: 0}, deque([first])
    while True:
        tile, left = state = queue.popleft()
        if not left and (tile == maze.start or not closed):
            return steps[state]
        for neighbour, covered in exits[tile]:
            if (after := (neighbour, left & ~covered)) not in steps:
                steps[after] = steps[state] + 1
                queue.append(after)


def chinese_postman(maze, closed):
    """Edmonds and Johnson's matching. An open walk matches one node with its end, for free."""
    graph = tile_graph(maze)
    odd = {tile for tile, degree in graph.degree if degree % 2} ^ (
        set() if closed else {maze.start}
    )
    pairs = nx.Graph()
    for a in odd:
        distance = nx.shortest_path_length(graph, a)
        pairs.add_weighted_edges_from((a, b, distance[b]) for b in odd - {a})
        if not closed:
            pairs.add_edge(a, "end", weight=0)
    matching = nx.min_weight_matching(pairs)
    return graph.number_of_edges() + sum(pairs.edges[pair]["weight"] for pair in matching)
