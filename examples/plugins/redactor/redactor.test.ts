import { createTestHost } from '@hermes/plugin-discovery/testing';

const KEY = 'sk-made-up-0123456789abcdef';

let host, session;
beforeEach(async () => {
  host = await createTestHost({ plugins: [new URL('.', import.meta.url)] });
  session = await host.plugins.startSession();
});
afterEach(() => host.close());

test('keys are hidden in results and in replies, and the rest is kept', async () => {
  const toolCalls = [
    { name: 'read', result: { lines: [`A=1\n${KEY}`], size: 2 } },
    { name: 'read', result: 'risk-assessment-for-the-year.md' },
  ];
  const { tools, reply } = await host.playTurn(session, 'Look', [{ toolCalls }, `It is ${KEY}.`]);
  expect(tools[0].result).toEqual({ lines: ['A=1\n[redacted]'], size: 2 });
  expect(tools[1].result).toBe('risk-assessment-for-the-year.md');
  expect(reply).toBe('It is [redacted].');
});

test.each([
  ["a field's name", { [KEY]: 3 }],
  ['JSON in a string', JSON.stringify({ output: `a\n${KEY}` })],
  ['coloured output', `\x1b[31m${KEY}`],
  ['bytes', { stdout: Buffer.from(KEY) }],
  ['a map', new Map([['key', KEY]])],
  ['an error', { error: new Error(KEY) }],
])('a key is hidden in %s', async (_, given) => {
  const { result } = await session.runTool('read', {}, () => given);
  expect(JSON.stringify(result)).toContain('[redacted]');
  expect(JSON.stringify(result)).not.toContain(KEY);
});

test('a result that it cannot check is withheld', async () => {
  expect(await session.runTool('read', {}, () => ({ key: KEY, size: 1n }))).toMatchObject({
    status: 'ok',
    result: expect.stringMatching(/^The result is withheld/),
    plugin: 'redactor',
    withheld: true,
  });
});

test('its skill is listed, and can be read', async () => {
  expect(host.plugins.skills).toMatchObject([{ name: 'handling-secrets', plugin: 'redactor' }]);
  expect(await host.plugins.readSkill('handling-secrets')).toMatch(/Edit around it/);
});
