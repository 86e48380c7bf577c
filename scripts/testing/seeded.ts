/** Options for fast-check: a fixed seed and few runs, unless SEED and RUNS_FACTOR say otherwise. */
export function seeded(runs: number) {
  return {
    seed: Number(process.env.SEED ?? 1),
    numRuns: runs * Number(process.env.RUNS_FACTOR ?? 1),
  };
}

/** A jest timeout that grows with the runs. */
export const PROPERTY_TIMEOUT = 120_000 * Number(process.env.RUNS_FACTOR ?? 1);
