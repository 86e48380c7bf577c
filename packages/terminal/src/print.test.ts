import { jest } from '@jest/globals';
import { formatJson, oneLine, print, printResult, renderTable } from '.';

const HOSTILE = 'a\x1b[2J\x7f\x9b\u202eb';
const ESCAPED = 'a\\x1b[2J\\x7f\\u009b\\u202eb';

function capture(work) {
  const written = { out: '', err: '' };
  const spies = Object.entries({ out: process.stdout, err: process.stderr }).map(([key, stream]) =>
    jest.spyOn(stream, 'write').mockImplementation((text) => Boolean((written[key] += text))),
  );
  const code = work();
  for (const spy of spies) spy.mockRestore();
  return { ...written, code };
}

test('control characters are shown as escapes, wherever the text goes', () => {
  expect(capture(() => print(`${HOSTILE}\n\tnext`)).out).toBe(`${ESCAPED}\n\tnext\n`);
  expect(capture(() => printResult({ ok: false, text: HOSTILE })).err).toBe(`${ESCAPED}\n`);
  expect(oneLine(`${HOSTILE} \r\n  next`)).toBe(`${ESCAPED} next`);
  expect(renderTable(['Name'], [{ cells: [HOSTILE] }], 0)).toContain(ESCAPED);
});

test('JSON holds no control character, and reads back the same', () => {
  const value = { [HOSTILE]: [HOSTILE, '配置 😀\u2028'] };
  const json = formatJson(value);
  expect(JSON.parse(json)).toEqual(value);
  expect(json.replace(/[\n -~]/g, '')).toBe('配置😀');
});

test.each([
  [{ ok: true }, false, { out: 'text\n', err: '', code: 0 }],
  [{ ok: false }, false, { out: '', err: 'text\n', code: 1 }],
  [{ ok: false, failure: 'report' }, false, { out: 'text\n', err: '', code: 1 }],
  [{ ok: false, failure: 'usage' }, false, { out: '', err: 'text\n', code: 2 }],
  [{ ok: true }, true, { out: 'text\n', err: '', code: 130 }],
])('the result %j, interrupted: %s', (result, isInterrupted, expected) => {
  const signal = isInterrupted ? AbortSignal.abort() : undefined;
  expect(capture(() => printResult({ ...result, text: 'text' }, signal))).toEqual(expected);
});
