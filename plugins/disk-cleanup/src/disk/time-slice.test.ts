import { jest } from '@jest/globals';
import { TimeSlice } from './time-slice';

/** Makes every look at the clock find the time slice used up. */
function useSlowClock() {
  let seconds = 0;
  jest.spyOn(process, 'uptime').mockImplementation(() => seconds++);
}

test.each([
  ['each', [1, 2, 3]],
  ['eachUntilAborted', [1]],
])('%s lets other work run between items, which may abort it', async (method, expected) => {
  useSlowClock();
  const controller = new AbortController();
  const seen = [];
  for await (const item of new TimeSlice(controller.signal)[method]([1, 2, 3])) {
    seen.push(item);
    setImmediate(() => controller.abort());
  }
  expect(controller.signal.aborted).toBe(true);
  expect(seen).toEqual(expected);
});

test('map lets other work run between items', async () => {
  useSlowClock();
  let turns = 0;
  const results = await new TimeSlice().map([1, 2, 3], () => {
    setImmediate(() => turns++);
    return turns;
  });
  expect(results).toEqual([0, 1, 2]);
});
