import { didYouMean, nearestName } from './did-you-mean';

const NAMES = ['claude-code', 'codex', 'gemini', 'pi', 'kit'];

test.each([
  ['codx', 'codex'],
  ['kti', 'kit'],
  ['Claude Code', 'claude-code'],
  ['claude', 'claude-code'],
  ['gemini-cli', 'gemini'],
  ['up', undefined],
  ['pip3', undefined],
  ['pipeline', undefined],
])('the name nearest to "%s" is %s', (typed, meant) => {
  expect(nearestName(typed, NAMES)).toBe(meant);
});

test('the suggestion is a sentence', () => {
  expect(didYouMean('codx', NAMES)).toBe('Did you mean "codex"?');
  expect(didYouMean('xyzzy', NAMES)).toBeUndefined();
});
