import { setImmediate as nextTurn } from 'node:timers/promises';
import { startTimer } from '@hermes/system';

const AT_ONCE = 32;
const SLOW_MS = 1000;

/**
 * Runs a task for each item, a few at a time, and lets the event loop turn between two starts.
 * A slow task frees its slot. Once a full set of tasks has run for a quarter of `deadlineMs`, they
 * count as hung and all the others start, so that their timeouts overlap and do not add up.
 */
export async function runPaced<Item>(
  items: readonly Item[],
  task: (item: Item) => Promise<unknown>,
  deadlineMs = Infinity,
): Promise<void> {
  const hungMs = deadlineMs / 4;
  const tasks: Promise<unknown>[] = [];
  const running = new Set<Item>();
  let hung = 0;
  let onSlotFree: (() => void) | undefined;
  for (const item of items) {
    if (running.size >= AT_ONCE && hung < AT_ONCE)
      await new Promise<void>((resolve) => (onSlotFree = resolve));
    if (tasks.length > 0) await nextTurn();
    const freeSlot = () => running.delete(item) && onSlotFree?.();
    const timers = [
      startTimer(hungMs, () => hung++),
      startTimer(Math.min(SLOW_MS, hungMs), freeSlot),
    ];
    const finish = () => {
      for (const timer of timers) clearTimeout(timer);
      freeSlot();
    };
    const started = task(item);
    running.add(item);
    tasks.push(started);
    started.then(finish, finish);
  }
  await Promise.all(tasks);
}
