import { difference } from "./basics.ts";

export interface TreeNode {
  kind: string;
  text: Int32Array;
  children: TreeNode[];
}

interface Postorder {
  nodes: TreeNode[];
  /** The index of each node's leftmost leaf. */
  leftmost: number[];
  keyroots: number[];
}

function postorder(root: TreeNode): Postorder {
  const nodes: TreeNode[] = [];
  const leftmost: number[] = [];
  const visit = (node: TreeNode): void => {
    const first = nodes.length;
    node.children.forEach(visit);
    nodes.push(node);
    leftmost.push(first);
  };
  visit(root);
  const keyroots = [...new Map(leftmost.map((leaf, i) => [leaf, i])).values()].sort((x, y) => x - y);
  return { nodes, leftmost, keyroots };
}

function relabelCost(a: TreeNode, b: TreeNode): number {
  return a.kind === b.kind ? difference(a.text, b.text) : 1;
}

/** Zhang-Shasha tree edit distance, and the larger tree's size. */
export function treeDistance(rootA: TreeNode, rootB: TreeNode): { distance: number; size: number } {
  const [a, b] = [postorder(rootA), postorder(rootB)];
  const grid = (): Float64Array[] =>
    Array.from({ length: a.nodes.length + 1 }, () => new Float64Array(b.nodes.length + 1));
  const [trees, forests] = [grid(), grid()];
  for (const p of a.keyroots) {
    for (const q of b.keyroots) {
      const [i0, j0] = [a.leftmost[p], b.leftmost[q]];
      for (let j = j0; j <= q + 1; j++) forests[i0][j] = j - j0;
      for (let i = i0; i <= p; i++) {
        forests[i + 1][j0] = i + 1 - i0;
        for (let j = j0; j <= q; j++) {
          const areWhole = a.leftmost[i] === i0 && b.leftmost[j] === j0;
          const matched = areWhole
            ? forests[i][j] + relabelCost(a.nodes[i], b.nodes[j])
            : forests[a.leftmost[i]][b.leftmost[j]] + trees[i][j];
          forests[i + 1][j + 1] = Math.min(matched, forests[i][j + 1] + 1, forests[i + 1][j] + 1);
          if (areWhole) trees[i][j] = forests[i + 1][j + 1];
        }
      }
    }
  }
  return { distance: trees[a.nodes.length - 1][b.nodes.length - 1], size: Math.max(a.nodes.length, b.nodes.length) };
}
