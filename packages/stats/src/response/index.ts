export {
  fitResponses,
  type Effect,
  type ResponseOptions,
  type Responses,
  type StepResponse,
} from './fit.js';
export type { ControlFacts, ResponseDoubt } from './hypotheses.js';
