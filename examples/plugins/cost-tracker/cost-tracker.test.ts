import { createTestHost } from '@hermes/plugin-discovery/testing';

test('each session pays for its own calls, and stops at its budget', async () => {
  const host = await createTestHost({
    plugins: [new URL('.', import.meta.url)],
    settings: { 'cost-tracker': { budget: 1 } },
  });
  const session = await host.plugins.startSession();
  const other = await host.plugins.startSession();
  const script = [{ text: 'Done.', usage: { inputTokens: 100_000, outputTokens: 20_000 } }];

  await host.playTurn(session, 'One', script);
  expect((await session.runCommand('/cost')).text).toBe('$0.6000 of $1');
  expect((await host.playTurn(session, 'Two', script)).reply).toBe('Done.');
  expect((await host.playTurn(session, 'Three', script)).blocked).toBe(
    'This session has spent its $1.',
  );
  expect((await host.playTurn(other, 'One', script)).reply).toBe('Done.');
  await host.close();
});

test('what was spent outlasts a restart, and cached tokens cost less', async () => {
  const host = await createTestHost({ plugins: [new URL('.', import.meta.url)] });
  const usage = { inputTokens: 1_000_000, cachedInputTokens: 900_000 };
  const before = await host.plugins.startSession({ sessionId: 'chat', user: 'ann' });
  await host.playTurn(before, 'One', [{ text: 'Done.', usage }]);

  await host.restart();
  const after = await host.plugins.startSession({ sessionId: 'chat', user: 'ann', resumed: true });
  expect((await after.runCommand('/cost')).text).toBe('$0.5700 of $5');
  await host.close();
});
