import { check, readOptions, type OptionShape } from '@hm/core';
import { usedInputs } from '../model/equation/tree.js';
import { meanOf } from '../model/link.js';
import { MarsModel } from '../model/model.js';
import { positionOf } from '../model/names.js';
import { predictRow } from '../model/predict.js';
import { cellOf, referenceCheck, referenceValues, type Reference } from '../model/reference.js';
import type { ModelState } from '../model/types.js';

/** The options of {@link responseCurves} and {@link responseSurfaces}. */
export interface ResponseOptions<Name extends string = string> {
  /** The inputs to vary. @defaultValue those that the model uses */
  variables?: readonly Name[];
  /** Where the other inputs are held. Figure 6 takes `'middle'`, and a heat. @defaultValue 'median' */
  at?: Reference<Name>;
  /** Evenly spaced values across each training range. @defaultValue 51 for curves, 25 for surfaces */
  points?: number;
}

/** The values that one input runs through. */
export interface Axis<Name extends string = string> {
  readonly variable: Name;
  /** Rising numbers, or a category's levels. */
  readonly values: number[] | string[];
  /** Its value in the row that the others are held at. */
  readonly at: number | string | null;
}

/** The prediction along one input. Its values include the knots, so straight lines between them are exact. */
export interface ResponseCurve<Name extends string = string> extends Axis<Name> {
  readonly predicted: number[];
}

/** The prediction over two inputs. */
export interface ResponseSurface<Name extends string = string> {
  readonly x: Axis<Name>;
  readonly y: Axis<Name>;
  /** `predicted[i][j]` is at `y.values[i]` and `x.values[j]`. */
  readonly predicted: number[][];
  /** Whether some term holds both inputs. */
  readonly interacts: boolean;
}

function gridOf({ inputs, domains }: ModelState, index: number, points: number): number[] {
  const { min, max } = domains[index];
  const even = (k: number): number =>
    k === points - 1 ? max : min + ((max - min) * k) / (points - 1);
  return (
    inputs[index].levels?.map((_, code) => code) ?? [
      ...new Set(Array.from({ length: points }, (_, k) => even(k))),
    ]
  );
}

function prepare<Name extends string>(owner: string, model: MarsModel<Name>, options: unknown) {
  const { state, products } = MarsModel.open(model);
  const shape: OptionShape<ResponseOptions> = {
    variables: check.array(check.string),
    at: referenceCheck(),
    points: check.integer({ min: 2, max: 1000 }),
  };
  const { variables, at = 'median', points } = readOptions(owner, options, shape);
  const reference = referenceValues(state, at);
  const named = variables?.map((name) => positionOf(name, model.inputs, 'The option variables'));
  return {
    state,
    points,
    reference,
    indices: named ? [...new Set(named)] : usedInputs(state),
    axis: (index: number, grid: number[]): Axis<Name> => ({
      variable: model.inputs[index],
      values: state.inputs[index].levels?.slice() ?? grid,
      at: cellOf(state, index, reference[index]),
    }),
    /** The predictions as one input of `row` runs through `grid`. */
    along: (row: Float64Array, index: number, grid: number[]): number[] =>
      grid.map((value) => {
        row[index] = value;
        return meanOf(state.family, predictRow(products, row));
      }),
  };
}

/**
 * The prediction against each input, with the others held: the diagonal of Figure 6 in Díaz et al. 2020.
 *
 * @example
 * const [{ variable, values, predicted }] = responseCurves(mars);
 */
export function responseCurves<Name extends string>(
  model: MarsModel<Name>,
  options: ResponseOptions<Name> = {},
): ResponseCurve<Name>[] {
  const plan = prepare('responseCurves', model, options);
  const { state, indices, reference, points = 51 } = plan;
  const factors = state.kept.flatMap((term) => term.factors);
  return indices.map((index) => {
    const knots = factors.flatMap((f) => (f.index === index && 'knot' in f ? [f.knot] : []));
    const grid = [...new Set([...gridOf(state, index, points), ...knots])].sort((a, b) => a - b);
    return { ...plan.axis(index, grid), predicted: plan.along(reference.slice(), index, grid) };
  });
}

/** The prediction over each pair of inputs, with the others held: the contour plots of Figure 6. */
export function responseSurfaces<Name extends string>(
  model: MarsModel<Name>,
  options: ResponseOptions<Name> = {},
): ResponseSurface<Name>[] {
  const plan = prepare('responseSurfaces', model, options);
  const { state, indices, reference, points = 25 } = plan;
  return indices.flatMap((across, k) =>
    indices.slice(k + 1).map((up) => {
      const [columns, rows] = [across, up].map((index) => gridOf(state, index, points));
      const row = reference.slice();
      return {
        x: plan.axis(across, columns),
        y: plan.axis(up, rows),
        predicted: rows.map((value) => {
          row[up] = value;
          return plan.along(row, across, columns);
        }),
        interacts: state.kept.some(({ factors }) =>
          [across, up].every((index) => factors.some((factor) => factor.index === index)),
        ),
      };
    }),
  );
}
