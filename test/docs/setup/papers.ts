import { simulateRoute } from '../../../examples/torpedo-route.js';

export const { x, temperature } = simulateRoute(2020);
