import { describeExit } from './describe-exit';

test('says how a process ended, and keeps only the end of a long stderr', () => {
  expect(describeExit({ code: null, stderr: '\n' })).toBe('It was killed.');
  expect(describeExit({ code: 3, stderr: `start${'x'.repeat(1000)}\n` })).toBe(
    `It exited with code 3: ${'x'.repeat(1000)}`,
  );
});
