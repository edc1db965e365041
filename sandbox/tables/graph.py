"""The board as a graph."""

from __future__ import annotations

import networkx as nx

from sandbox.tables.collection import Tables


def board_graph(tables: Tables) -> nx.Graph[str]:
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from((row.pop("space"), row) for row in tables.spaces.iter_rows(named=True))
    graph.add_edges_from((row.pop("a"), row.pop("b"), row) for row in tables.links.iter_rows(named=True))
    return graph
