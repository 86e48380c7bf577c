import { createTestHost } from '@hermes/plugin-discovery/testing';

test('only risky calls are asked about, and the answer decides', async () => {
  const host = await createTestHost({
    plugins: [new URL('.', import.meta.url)],
    approve: [true, false],
  });
  const toolCalls = [
    { name: 'Bash', args: { command: 'ls' }, result: 'listed' },
    { name: 'terminal', args: { command: 'git push' }, result: 'pushed' },
    { name: 'read_file', args: { path: 'app/.env' }, result: 'KEY=1' },
  ];
  const { tools } = await host.playTurn(await host.plugins.startSession(), 'Ship it', [
    { toolCalls },
    'Done.',
  ]);
  await host.close();

  expect(tools.map(({ status }) => status)).toEqual(['ok', 'ok', 'blocked']);
  expect(host.asked.map(({ reason }) => reason)).toEqual([
    'Run git push?',
    'app/.env may hold secrets. Allow access?',
  ]);
});
