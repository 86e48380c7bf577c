import fs from 'node:fs';
import { closeHosts, start } from '../__fixtures__/host';

afterEach(closeHosts);

test("a server's instructions, prompts and resources reach the model", async () => {
  const calc = {
    command: 'node',
    args: ['${CLAUDE_PLUGIN_ROOT}/server.cjs'],
    env: { EXTRAS: '1' },
  };
  const { session, logged } = await start({
    'server.cjs': fs.readFileSync(new URL('../__fixtures__/server.cjs', import.meta.url)),
    '.mcp.json': { calc },
  });
  expect(await session.beforeTurn('Hi')).toMatch(/"calc"[^]*Add before you guess\./);
  expect(await session.beforeTurn('Again')).toBe('');

  const expand = async (line) => JSON.parse((await session.runCommand(line)).prompt);
  expect(await expand('/kit:calc:teach sums very slowly')).toEqual({
    topic: 'sums',
    how: 'very slowly',
  });
  expect(await expand('/teach --how=fast long sums')).toEqual({ topic: 'long sums', how: 'fast' });
  expect(await session.runCommand('/teach')).toMatchObject({
    ok: false,
    text: 'Usage: /kit:calc:teach <topic> [how]',
  });

  const read = async (args) =>
    (await session.runTool('mcp__plugin_kit_calc__read_resource', args)).result;
  expect(JSON.parse(await read({}))).toEqual([{ name: 'pi', uri: 'calc://pi' }]);
  expect(await read({ uri: 'calc://pi' })).toBe('[Resource at calc://pi]\n3.14');
  expect(logged).toEqual([]);
});
