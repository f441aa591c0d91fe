import type { Random } from '@hm/core';
import { LANE_BINS } from '../bin/bundles.js';
import type { BinMatrix } from '../bin/lanes.js';
import { DEPTH_LIMIT, type TreeNode } from '../model/tree.js';
import { FeaturePicker } from './features.js';
import type { Derivatives, FixedPoint } from './fixed-point.js';
import { Histograms, type Histogram } from './histograms.js';
import { viewOf, type LaneView } from './lane-view.js';
import { bestWeight, type Penalty } from './penalty.js';
import { Quantiser, sumByLeaf } from './quantiser.js';
import { fillSides, ruleOf } from './routing.js';
import { drawRows } from './row-sample.js';
import { addByLeaf, RowList, type LeafNumbers, type Range } from './rows.js';
import type { GrowSettings } from './settings.js';
import { SplitFinder, type Choice } from './split-finder.js';
import { forOwnBlocks, sumAcross, type Team } from './team.js';
import { workspaceFor } from './workspace.js';

/** A node of a growing tree. */
interface Node {
  readonly depth: number;
  /** The features of the splits above it, where interactions are limited. */
  readonly path: readonly number[];
  readonly penalty: Penalty;
  units: FixedPoint;
  gradient: number;
  hessian: number;
  /** This thread's rows that the tree learns from, and its others, which only follow the splits. */
  sampled: Range;
  others: Range;
  /** The sampled rows of all threads. */
  count: number;
  histogram: Histogram | undefined;
  choice: Choice | undefined;
  children: [Node, Node] | undefined;
}

interface Family {
  readonly parent: Node;
  readonly children: readonly [Node, Node];
}

/** What the trees of one fit are grown on. */
export interface GrowData {
  readonly matrix: BinMatrix;
  /** Where the view of each tree is packed. */
  readonly viewRoom: Int32Array;
  readonly weights: Float64Array | undefined;
  /** By feature: how many levels it has, or 0. */
  readonly levelCounts: readonly number[];
}

const NO_ROWS: Range = { from: 0, to: 0 };

function weightOf({ gradient, hessian, units, penalty }: Node): number {
  return bestWeight(gradient * units.gradientUnit, hessian * units.hessianUnit, penalty);
}

/** Grows one tree after another on the same binned rows. */
export class Grower {
  readonly #sampled: RowList;
  readonly #others: RowList;
  readonly #quantiser: Quantiser;
  readonly #histograms: Histograms;
  readonly #finder: SplitFinder;
  readonly #features: FeaturePicker;
  readonly #maxDepth: number;
  readonly #sides = new Uint8Array(LANE_BINS);
  readonly #count = new Float64Array(1);
  #derivatives!: Derivatives;
  readonly #leaves: LeafNumbers;
  /** The leaves of the present tree, by number. */
  #leafNodes: Node[] = [];
  #view: LaneView | undefined;

  constructor(
    private readonly data: GrowData,
    private readonly settings: GrowSettings,
    private readonly team: Team,
  ) {
    const { matrix } = data;
    let ownRows = 0;
    forOwnBlocks(team, matrix.rows, (from, to) => (ownRows += to - from));
    const spare = new Int32Array(ownRows);
    this.#sampled = new RowList(spare);
    this.#others = new RowList(spare);
    this.#quantiser = new Quantiser(team, matrix.rows);
    const workspace = workspaceFor(matrix);
    this.#histograms = new Histograms(matrix, workspace, team);
    this.#finder = new SplitFinder(matrix.lanes, settings, workspace, team);
    this.#features = new FeaturePicker(data.levelCounts.length, settings);
    this.#maxDepth = Math.min(settings.maxDepth || DEPTH_LIMIT, DEPTH_LIMIT);
    this.#leaves = new (this.#maxDepth <= 8 ? Uint8Array : Int32Array)(matrix.rows);
  }

  /** Grows a tree, and adds its leaves to the `margins` of this thread's rows. */
  grow(derivatives: Derivatives, margins: Float64Array, random: Random): TreeNode {
    this.#derivatives = derivatives;
    this.#leafNodes = [];
    this.#histograms.begin(derivatives, this.#draw(random));
    const root = this.#root();
    this.#chooseSplit(root);
    const open = [root];
    let leaves = 1;
    while (open.length > 0) {
      const divided: Family[] = [];
      for (const node of this.#takeNext(open)) {
        if (node.choice && leaves !== this.settings.maxLeaves) {
          leaves++;
          const children = this.#split(node, node.choice);
          if (children) divided.push({ parent: node, children });
        } else {
          this.#histograms.release(node.histogram);
          const leaf = this.#leafNodes.push(node) - 1;
          this.#sampled.assign(node.sampled, leaf, this.#leaves);
          this.#others.assign(node.others, leaf, this.#leaves);
        }
      }
      this.#passHistograms(divided);
      for (const { children } of divided) {
        for (const child of children) this.#chooseSplit(child);
        open.push(...children);
      }
    }
    if (root.units.exact) this.#sumExactly(root, root.units.exact);
    this.#addLeaves(margins);
    return this.#finish(root);
  }

  /** Draws a tree's rows and features. Where nothing is sampled, the first tree's serve for all. */
  #draw(random: Random): LaneView {
    const { matrix, viewRoom, weights } = this.data;
    const { subsample: share, colsampleBytree } = this.settings;
    const draw = { share, salt: random.below(2 ** 31), weights };
    const allowed = this.#features.begin(random);
    if (!this.#view || share < 1) {
      drawRows(this.team, matrix.rows, draw, this.#sampled, this.#others);
    }
    if (!this.#view || colsampleBytree < 1) {
      this.#view = viewOf(matrix, allowed, viewRoom, this.team);
    }
    return this.#view;
  }

  /** Replaces the rough sums by which a tree's splits were chosen. */
  #sumExactly(root: Node, units: FixedPoint): void {
    const { drawn, length } = this.#sampled;
    const sums = new Float64Array(2 * this.#leafNodes.length);
    sumByLeaf(this.#derivatives, units, drawn.subarray(0, length), this.#leaves, sums);
    sumAcross(this.team, sums);
    this.#leafNodes.forEach((node, leaf) => {
      node.gradient = sums[2 * leaf];
      node.hessian = sums[2 * leaf + 1];
    });
    const hessianOf = (node: Node): number => {
      node.units = units;
      if (node.children) node.hessian = hessianOf(node.children[0]) + hessianOf(node.children[1]);
      return node.hessian;
    };
    hessianOf(root);
  }

  #addLeaves(margins: Float64Array): void {
    const leaves = this.#leaves;
    const values = new Float64Array(this.#leafNodes.map((node) => this.#leafValue(node)));
    forOwnBlocks(this.team, margins.length, (from, to) => {
      addByLeaf(margins, leaves, values, from, to);
    });
  }

  #takeNext(open: Node[]): Node[] {
    const { maxLeaves, growPolicy } = this.settings;
    // Without a limit on leaves every order gives the same splits, and depth first holds the least.
    if (maxLeaves === 0) return open.splice(-this.#histograms.batchSize);
    let next = 0;
    if (growPolicy === 'lossguide') {
      const gainAt = (i: number) => open[i].choice?.gain ?? Infinity;
      for (let i = 1; i < open.length; i++) if (gainAt(i) > gainAt(next)) next = i;
    }
    return open.splice(next, 1);
  }

  #countAcross(own: number): number {
    this.#count[0] = own;
    sumAcross(this.team, this.#count);
    return this.#count[0] | 0;
  }

  #root(): Node {
    const { lambda, alpha, maxDeltaStep, minChildWeight } = this.settings;
    const upper = maxDeltaStep || Infinity;
    const sampled = this.#sampled.restart();
    const count = this.#countAcross(sampled.to);
    // Where the bins are exact, so is the choice of splits.
    const lightest = this.data.matrix.hasQuantiles ? lambda + minChildWeight : 0;
    const { rows } = this.#sampled;
    const units = this.#quantiser.measure(this.#derivatives, rows, sampled, count, lightest);
    const penalty = { lambda, alpha, lower: -upper, upper };
    const root = createNode(0, [], penalty, units, units.gradient, units.hessian);
    return Object.assign(root, { sampled, count, others: this.#others.restart() });
  }

  /** Applies a node's choice, and returns its children unless they are leaves already. */
  #split(node: Node, choice: Choice): [Node, Node] | undefined {
    const [left, right] = (node.children = this.#children(node, choice));
    const sides = this.#sides;
    const { lanes, bytes, height } = this.data.matrix;
    const column = { bytes, offset: lanes[choice.lane].bundle * height };
    fillSides(sides, choice, lanes[choice.lane]);
    if (left.depth === this.#maxDepth && !node.units.coarse) {
      const leaf = this.#leafNodes.push(left, right) - 2;
      this.#sampled.assignBySide(node.sampled, column, sides, leaf, this.#leaves);
      this.#others.assignBySide(node.others, column, sides, leaf, this.#leaves);
      this.#histograms.release(node.histogram);
      return undefined;
    }
    const divide = (list: RowList, range: Range) => {
      const middle = list.partition(range, column, sides);
      return [
        { from: range.from, to: middle },
        { from: middle, to: range.to },
      ];
    };
    [left.sampled, right.sampled] = divide(this.#sampled, node.sampled);
    [left.others, right.others] = divide(this.#others, node.others);
    const { packing, exact } = node.units;
    // Packed sums hold the count, which spares the threads a meeting.
    left.count =
      packing > 0 && !exact
        ? (left.hessian / packing) | 0
        : this.#countAcross(left.sampled.to - left.sampled.from);
    right.count = node.count - left.count;
    return [left, right];
  }

  #children(node: Node, choice: Choice): [Node, Node] {
    const { feature } = this.data.matrix.lanes[choice.lane];
    const { units, penalty, gradient, hessian } = node;
    const path = this.settings.interactions ? [...node.path, feature] : node.path;
    const childrenWith = (low: Penalty, high: Penalty): [Node, Node] => [
      createNode(node.depth + 1, path, low, units, choice.gradient, choice.hessian),
      createNode(
        node.depth + 1,
        path,
        high,
        units,
        gradient - choice.gradient,
        hessian - choice.hessian,
      ),
    ];
    const children = childrenWith(penalty, penalty);
    const direction = this.settings.monotone[feature];
    if (direction === 0) return children;
    // No leaf below one child may cross to the other's side of their midpoint.
    const middle = (weightOf(children[0]) + weightOf(children[1])) / 2;
    const below = { ...penalty, upper: middle };
    const above = { ...penalty, lower: middle };
    return direction > 0 ? childrenWith(below, above) : childrenWith(above, below);
  }

  /** Turns each parent's histogram into its larger child's, where that saves work. */
  #passHistograms(families: readonly Family[]): void {
    const histograms = this.#histograms;
    const { rows } = this.#sampled;
    const heirs: { smaller: Node; larger: Node; inherited: Histogram }[] = [];
    for (const { parent, children } of families) {
      const [left, right] = children;
      const [smaller, larger] = left.count <= right.count ? [left, right] : [right, left];
      if (parent.units.coarse) {
        for (const child of children) {
          child.units = this.#quantiser.measure(
            this.#derivatives,
            rows,
            child.sampled,
            child.count,
          );
          child.gradient = child.units.gradient;
          child.hessian = child.units.hessian;
        }
      } else if (parent.histogram && larger.count > histograms.smallNode) {
        heirs.push({ smaller, larger, inherited: parent.histogram });
        continue;
      }
      histograms.release(parent.histogram);
    }
    if (heirs.length === 0) return;
    const built = histograms.build(
      rows,
      heirs.map(({ smaller }) => smaller),
    );
    heirs.forEach(({ smaller, larger, inherited }, k) => {
      histograms.subtract(inherited, built[k], larger.units);
      smaller.histogram = built[k];
      larger.histogram = inherited;
    });
  }

  #chooseSplit(node: Node): void {
    const histograms = this.#histograms;
    const { rows } = this.#sampled;
    const cover = node.hessian * node.units.hessianUnit;
    // Just under twice the least weight, so that rounding cannot rule out two children of exactly it.
    const isHeavy = cover >= 1.999 * this.settings.minChildWeight;
    if (node.count > 1 && node.depth < this.#maxDepth && isHeavy) {
      const allowed = this.#features.forNode(node.depth, node.path);
      this.#finder.begin(node);
      if (node.count > histograms.smallNode) {
        node.histogram ??= histograms.build(rows, [node])[0];
        histograms.search(node.histogram, node.units, allowed, this.#finder);
      } else {
        histograms.searchRows(rows, node.sampled, node.units, allowed, this.#finder);
      }
      node.choice = this.#finder.finish();
    }
    if (!node.choice || node.count <= histograms.smallNode || histograms.isCrowded) {
      histograms.release(node.histogram);
      node.histogram = undefined;
    }
  }

  #leafValue(node: Node): number {
    // Adding 0 turns −0, which JSON cannot hold, into 0.
    return weightOf(node) * this.settings.learningRate + 0;
  }

  #finish(node: Node): TreeNode {
    const { choice, children } = node;
    const cover = node.hessian * node.units.hessianUnit;
    if (!choice || !children) return { value: this.#leafValue(node), cover };
    const lane = this.data.matrix.lanes[choice.lane];
    const { feature } = lane;
    const { threshold, categories } = ruleOf(choice, lane, this.data.levelCounts[feature]);
    const { missingLeft, gain } = choice;
    const left = this.#finish(children[0]);
    const right = this.#finish(children[1]);
    return { feature, threshold, categories, missingLeft, gain, cover, left, right };
  }
}

function createNode(
  depth: number,
  path: readonly number[],
  penalty: Penalty,
  units: FixedPoint,
  gradient: number,
  hessian: number,
): Node {
  return {
    depth,
    path,
    penalty,
    units,
    gradient,
    hessian,
    sampled: NO_ROWS,
    others: NO_ROWS,
    count: 0,
    histogram: undefined,
    choice: undefined,
    children: undefined,
  };
}
