type Edges<Node> = (node: Node) => Node[];

/** Picks nodes from a set, given each one's predecessors within the set. */
type Solver<Node> = (nodes: Node[], predecessors: Map<Node, Node[]>) => Set<Node>;

/** Whether a node is, or leads to, one that `isGoal` accepts. */
export function leadsTo<Node extends object>(
  edges: Edges<Node>,
  isGoal: (node: Node) => boolean,
): (node: Node) => boolean {
  const answers = new WeakMap<Node, boolean>();
  const search = cached(answers, edges, (nodes, predecessors) => {
    const found = new Set(nodes.filter((n) => isGoal(n) || edges(n).some((to) => answers.get(to))));
    for (const node of found)
      for (const earlier of predecessors.get(node) ?? []) found.add(earlier);
    return found;
  });
  // Most nodes are leaves.
  return (node) => answers.get(node) ?? (edges(node).length === 0 ? isGoal(node) : search(node));
}

/** Whether a node is on a cycle, or leads to one. */
export function leadsToCycle<Node extends object>(edges: Edges<Node>): (node: Node) => boolean {
  const answers = new WeakMap<Node, boolean>();
  return cached(answers, edges, (nodes, predecessors) => {
    const openEdges = (node: Node): number =>
      edges(node).filter((to) => answers.get(to) !== false).length;
    const remaining = new Map(nodes.map((node) => [node, openEdges(node)]));
    const finite = new Set(nodes.filter((node) => remaining.get(node) === 0));
    for (const node of finite) {
      for (const earlier of predecessors.get(node) ?? []) {
        const left = (remaining.get(earlier) ?? 0) - 1;
        remaining.set(earlier, left);
        if (left === 0) finite.add(earlier);
      }
    }
    return new Set(nodes.filter((node) => !finite.has(node)));
  });
}

/** Solves each node once, without recursion, so that all questions together take linear time. */
function cached<Node extends object>(
  answers: WeakMap<Node, boolean>,
  edges: Edges<Node>,
  solve: Solver<Node>,
): (node: Node) => boolean {
  return (start) => {
    if (!answers.has(start)) {
      const predecessors = new Map<Node, Node[]>([[start, []]]);
      for (const node of predecessors.keys()) {
        for (const next of edges(node)) {
          if (answers.has(next)) continue;
          if (!predecessors.has(next)) predecessors.set(next, []);
          predecessors.get(next)?.push(node);
        }
      }
      const nodes = [...predecessors.keys()];
      const chosen = solve(nodes, predecessors);
      for (const node of nodes) answers.set(node, chosen.has(node));
    }
    return answers.get(start) === true;
  };
}

/** Computes a function's result once for each object. */
export function memoize<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Value;
    const value = compute(key);
    results.set(key, value);
    return value;
  };
}
