import { isThenable } from '../dispatch';

/** Is told that a plugin's function starts, and how long it may take. Its result is called at the end. */
export type OnRun = (timeoutMs: number) => () => void;

/** Wraps a plugin's function so that it calls `onRun`. Without that, the function is returned as it is. */
export function announceRuns<Args extends unknown[], Result>(
  run: (...args: Args) => Result,
  timeoutMs: number,
  onRun: OnRun | undefined,
): (...args: Args) => Result {
  if (!onRun) return run;
  return (...args) => {
    const end = onRun(timeoutMs);
    let result: Result | undefined;
    try {
      const returned = run(...args);
      // A thenable may do its work anew for each `then`.
      return (result = isThenable(returned) ? (Promise.resolve(returned) as Result) : returned);
    } finally {
      if (isThenable(result)) void result.then(end, end);
      else end();
    }
  };
}
