import { setImmediate as nextTurn } from 'node:timers/promises';

const AT_ONCE = 32;
const SLOW_MS = 1000;

/**
 * Runs a task for each item, a few at a time, and lets the event loop turn between two starts.
 * A slow task frees its slot, so that tasks which hang wait for their deadlines together.
 */
export async function runPaced<Item>(
  items: readonly Item[],
  task: (item: Item) => Promise<unknown>,
): Promise<void> {
  const tasks: Promise<unknown>[] = [];
  const running = new Set<Item>();
  let onSlotFree: (() => void) | undefined;
  for (const item of items) {
    if (running.size >= AT_ONCE) await new Promise<void>((resolve) => (onSlotFree = resolve));
    if (tasks.length > 0) await nextTurn();
    const freeSlot = () => {
      clearTimeout(timer);
      if (running.delete(item)) onSlotFree?.();
    };
    const timer = setTimeout(freeSlot, SLOW_MS);
    const started = task(item);
    running.add(item);
    tasks.push(started);
    started.then(freeSlot, freeSlot);
  }
  await Promise.all(tasks);
}
