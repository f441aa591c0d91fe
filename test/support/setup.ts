import fc from 'fast-check';

// Properties are seeded, so a run is repeatable. HM_SEED and HM_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.HM_SEED ?? 1),
  numRuns: Number(process.env.HM_RUNS ?? 100),
});
