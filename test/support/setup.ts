import { delimiter } from 'node:path';
import fc from 'fast-check';

// npx may put the system's programs first on PATH, so the peers' folder is named apart.
const { HM_FULL, HM_PEERS, PATH } = process.env;
if (HM_PEERS) process.env.PATH = HM_PEERS + delimiter + PATH;

// Properties are seeded, so a run is repeatable. HM_SEED and HM_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.HM_SEED ?? 1),
  numRuns: Number(process.env.HM_RUNS ?? (HM_FULL ? 100 : 20)),
});
