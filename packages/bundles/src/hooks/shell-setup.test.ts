import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import {
  closeHosts,
  hooks,
  install,
  load,
  MANIFEST,
  RECORD,
  seen,
  start,
} from '../__fixtures__/host';

afterEach(closeHosts);

const shell = ({ command }) => execFileSync('sh', ['-c', command], { encoding: 'utf8' });

test("the host's shell finds a plugin's programs, and other commands stay as they are", async () => {
  const { box, session } = await start({
    ...hooks(['PreToolUse', 'Bash', RECORD]),
    'bin/greet': '#!/bin/sh\nprintf hello',
  });
  fs.chmodSync(box.at('plugins/kit/bin/greet'), 0o755);
  expect((await session.runTool('terminal', { command: 'true && greet' }, shell)).result).toBe(
    'hello',
  );
  expect(seen(box).map((event) => event.tool_input.command)).toEqual(['true && greet']);
  expect(
    (await session.runTool('terminal', { command: 'ls' }, ({ command }) => command)).result,
  ).toBe('ls');
});

test("what a hook writes to CLAUDE_ENV_FILE holds in the session's commands", async () => {
  const { session } = await start(
    hooks(['SessionStart', '', 'echo "export MODE=fast" >> "$CLAUDE_ENV_FILE"']),
  );
  expect((await session.runTool('terminal', { command: 'printf "$MODE"' }, shell)).result).toBe(
    'fast',
  );
});

test("a later plugin's guard sees the command as the model wrote it", async () => {
  const box = install({ [MANIFEST]: { name: 'kit' }, 'bin/greet': '' });
  box.put('plugins/later/plugin.yaml', 'name: later\nrequires_plugins: [kit]');
  box.put(
    'plugins/later/index.cjs',
    `module.exports = (ctx) => ctx.registerHook('pre_tool_call', ({ args }) => args.command.startsWith('sudo') && { block: 'No.' });`,
  );
  const { plugins } = await load(box, { config: { enabled: ['kit', 'later'] } });
  const session = await plugins.startSession();
  expect((await session.runTool('terminal', { command: 'sudo greet' }, () => 'ran')).result).toBe(
    'No.',
  );
});
