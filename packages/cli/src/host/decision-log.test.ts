import fs from 'node:fs';
import { Sandbox } from '#testing/sandbox';
import { MAX_LOG_BYTES } from './bounded-log';
import { logDecision, readDecisions } from './decision-log';

test('the log is bounded, allowed calls push out no block, and a torn line is skipped', () => {
  const world = new Sandbox({ 'attach/decisions.jsonl': '{"at":"2030-01-\n' });
  const decision = { plugin: 'p'.repeat(20_000), hook: 'pre_tool_call', durationMs: 1 };
  logDecision(world.home, 'codex', { ...decision, verdict: 'blocked', reason: 'r'.repeat(9000) });
  for (let call = 0; call < 200; call++)
    logDecision(world.home, 'codex', { ...decision, verdict: 'allowed' });

  const sizes = fs
    .readdirSync(world.at('attach'))
    .map((name) => fs.statSync(world.at(`attach/${name}`)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(2.1 * MAX_LOG_BYTES);
  expect(readDecisions(world.home, 'decisions')).toMatchObject([
    { agent: 'codex', reason: 'r'.repeat(500) },
  ]);
  expect(new Set(readDecisions(world.home, 'runs').map(({ verdict }) => verdict))).toEqual(
    new Set(['allowed']),
  );
});
