import { setImmediate as nextTurn } from 'node:timers/promises';

const AT_ONCE = 32;
const SLOW_MS = 1000;

/**
 * Runs a task for each item, a few at a time, and lets the event loop turn between two starts.
 * A slow task gives up its place, so that tasks which hang wait for their deadlines together.
 */
export async function runPaced<Item>(
  items: readonly Item[],
  task: (item: Item) => Promise<unknown>,
): Promise<void> {
  const tasks: Promise<unknown>[] = [];
  const running = new Set<Item>();
  let onPlaceFree: (() => void) | undefined;
  for (const item of items) {
    if (running.size >= AT_ONCE) await new Promise<void>((resolve) => (onPlaceFree = resolve));
    if (tasks.length > 0) await nextTurn();
    const freePlace = () => {
      clearTimeout(timer);
      if (running.delete(item)) onPlaceFree?.();
    };
    const timer = setTimeout(freePlace, SLOW_MS);
    const started = task(item);
    running.add(item);
    tasks.push(started);
    started.then(freePlace, freePlace);
  }
  await Promise.all(tasks);
}
