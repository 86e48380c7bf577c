import { runProgram } from './program';

function run(line, action = () => undefined, screen?) {
  const define = (program) =>
    program
      .command('greet <a-rather-long-name>')
      .description('Says hello to someone, in a sentence that is longer than a line.')
      .option('--loud')
      .action(action);
  return runProgram('/app', line.split(' '), define, screen);
}

test("an action runs, and its error is not taken for the user's", async () => {
  const names = [];
  expect(await run('greet Ada', (name) => void names.push(name))).toBeUndefined();
  expect(names).toEqual(['Ada']);
  await expect(run('greet Ada', () => Promise.reject(new Error('Broken')))).rejects.toThrow(
    'Broken',
  );
});

test.each([
  ['greet', /missing required argument.*\nUsage: \/app greet \[options\] <a-rather-long-name>$/],
  ['greet Ada --lod', /Did you mean --loud\?\)\nUsage: /],
  ['greet Ada Lovelace', /too many arguments.* Quote an argument that has spaces\.\nUsage: /],
  ['gret', /Did you mean greet\?\)\nRun "\/app help" to see the commands\.$/],
  ['greet Ada --\x1b[2J\nx', /^error: unknown option '--\\x1b\[2J x'\nUsage: /],
])('wrong usage returns the cause and the next step: case %#', async (line, text) => {
  expect(await run(line)).toEqual({
    ok: false,
    failure: 'usage',
    text: expect.stringMatching(text),
  });
});

test('help fits the screen', async () => {
  const { text } = await run('greet --help', undefined, { columns: 36, color: false });
  expect(text).toMatch(/^Usage: \/app greet[^]*--loud/);
  expect(text.split('\n').filter((line) => line.length > 36)).toEqual([]);
});

test('help succeeds in a host that has set its own exit code', async () => {
  process.exitCode = 3;
  const result = await run('help').finally(() => (process.exitCode = undefined));
  expect(result.ok).toBe(true);
});
