export {
  fitResponses,
  type Effect,
  type ResponseDoubt,
  type ResponseOptions,
  type Responses,
  type StepResponse,
} from './fit.js';
