import { REPO, Sandbox, until } from '#testing/sandbox';

/** Starts a binary whose work is `body`, and waits until that has printed its first line. */
async function start(body, graceMs = Infinity) {
  const box = new Sandbox();
  const running = box.start(
    box.script(`
      import { once } from 'node:events';
      import * as terminal from ${JSON.stringify(`${REPO}/packages/terminal/dist/index.js`)};
      terminal.runAndExit('app', async () => {
        const signal = terminal.abortOnInterrupt(${graceMs});
        setInterval(() => {}, 1000);
        terminal.print('started');
        ${body}
      });`),
  );
  await until(() => running.output.out.includes('started'));
  return running;
}

const IGNORE_INTERRUPT = `await once(signal, 'abort');
  terminal.print('ignoring');
  await new Promise(() => {});`;

test('the first Ctrl-C lets the work finish, and the exit code is 130', async () => {
  const { child, done } = await start(`await once(signal, 'abort');
    return terminal.printResult({ ok: true, text: 'stopped' }, signal);`);
  child.kill('SIGINT');
  expect(await done).toEqual({ code: 130, out: 'started\nstopped\n', err: '' });
});

test('a second Ctrl-C kills the process', async () => {
  const { child, output, done } = await start(IGNORE_INTERRUPT);
  child.kill('SIGINT');
  await until(() => output.out.includes('ignoring'));
  child.kill('SIGINT');
  await done;
  expect(child.signalCode).toBe('SIGINT');
});

test('work that ignores Ctrl-C is killed after the grace period', async () => {
  const { child, done } = await start(IGNORE_INTERRUPT, 10);
  child.kill('SIGINT');
  await done;
  expect(child.signalCode).toBe('SIGINT');
});

test('an error ends the process with a message, after all of the output', async () => {
  const { done } = await start(`terminal.print('x'.repeat(1e6)); throw new Error('Broken.');`);
  const { code, out, err } = await done;
  expect({ code, length: out.length, err }).toEqual({
    code: 1,
    length: 'started\n'.length + 1e6 + 1,
    err: 'app: Broken.\n',
  });
});
