function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export async function time(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

/** Runs the baseline and the work in turn. Each gives its own milliseconds. */
export async function compare(rounds, baseline, work, warmUps = 1) {
  const samples = [];
  for (let round = 0; round < warmUps + rounds; round++)
    samples.push([await baseline(round), await work(round)]);
  const counted = samples.slice(warmUps);
  return { baseline: median(counted.map(([ms]) => ms)), work: median(counted.map(([, ms]) => ms)) };
}
