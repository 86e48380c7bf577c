import { getEventListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { settlesWithin, untilAborted, withDeadline } from './deadlines';

const never = new Promise(() => undefined);

test('work that passes its deadline is rejected, and its signal aborts', async () => {
  let seen;
  const late = withDeadline(1, (signal) => ((seen = signal), never));
  await expect(late).rejects.toMatchObject({ code: 'timeout' });
  expect(seen.reason).toMatchObject({ code: 'timeout' });
});

test.each([Infinity, 2 ** 31])('a deadline of %d ms does not expire at once', async (ms) => {
  expect(await withDeadline(ms, () => sleep(20, 'done'))).toBe('done');
});

test("the caller's signal reaches the work, and keeps no listener afterwards", async () => {
  const outer = new AbortController();
  const reason = await withDeadline(
    Infinity,
    (signal) => {
      outer.abort('cancelled');
      return signal.reason;
    },
    outer.signal,
  );
  expect(reason).toBe('cancelled');
  expect(getEventListeners(outer.signal, 'abort')).toEqual([]);
});

test('an abort ends a wait, also one that begins after it', async () => {
  const controller = new AbortController();
  const waiting = untilAborted(never, controller.signal);
  controller.abort(new Error('Stop.'));
  await expect(waiting).rejects.toThrow('Stop.');
  await expect(untilAborted('ready', controller.signal)).rejects.toThrow('Stop.');
});

test('a rejection counts as settled', async () => {
  expect(await settlesWithin(Infinity, Promise.reject(new Error('No.')))).toBe(true);
  expect(await settlesWithin(1, never)).toBe(false);
});
