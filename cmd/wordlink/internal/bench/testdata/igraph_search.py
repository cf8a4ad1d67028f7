"""Times igraph's search alone, on the graph and the pairs that come on stdin."""

import json
import sys
import time

import igraph

job = json.load(sys.stdin)
graph = igraph.Graph(n=job["words"], edges=job["links"])
rounds = []
for _ in range(3):
    start = time.process_time()
    paths = [graph.get_shortest_paths(a, to=b)[0] for a, b in job["pairs"]]
    rounds.append(time.process_time() - start)
json.dump({"seconds": min(rounds), "steps": [len(path) - 1 for path in paths]}, sys.stdout)
