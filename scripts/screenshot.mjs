// Makes docs/terminal.svg from a real run of the built binary, in a pseudo-terminal and a temporary
// home with made-up data. It needs about 3 GB of free disk while it runs, and `script` and `fallocate` of util-linux.
//   node scripts/screenshot.mjs
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from './pnpm.mjs';
import { terminalToSvg } from './terminal-to-svg.mjs';

const COLUMNS = 92;
const BINARY = `${root}/plugins/disk-cleanup/bin/hermes-disk-cleanup.js`;

const user = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'screenshot-')));
process.on('exit', () => fs.rmSync(user, { recursive: true, force: true }));
const [cwd, tmp, bin] = ['code/app', 'tmp', 'bin'].map((folder) => path.join(user, folder));
for (const folder of [cwd, tmp, bin]) fs.mkdirSync(folder, { recursive: true });
fs.symlinkSync(BINARY, `${bin}/hermes-disk-cleanup`);
const env = {
  PATH: [bin, path.dirname(process.execPath), '/usr/bin', '/bin'].join(path.delimiter),
  HOME: user,
  TMPDIR: tmp,
  HERMES_CLEANUP_TEMP_DIRS: tmp,
  TERM: 'xterm',
  SHELL: '/bin/sh',
};
const run = (program, args, input) =>
  execFileSync(program, args, { cwd, env, input, encoding: 'utf8' });

/** Makes files that take real blocks, since scan does not count the holes of a sparse file. */
function fill(folder, count, megabytes) {
  fs.mkdirSync(path.resolve(user, folder), { recursive: true });
  for (let index = 0; index < count; index++)
    run('fallocate', ['-l', `${megabytes}M`, path.resolve(user, folder, String(index))]);
}

const dim = (text) => `\x1b[2m${text}\x1b[0m`;

function type(line) {
  const output = run('script', ['-qec', `stty cols ${COLUMNS}; ${line}`, '/dev/null']);
  return `${dim('$')} \x1b[1m${line}\x1b[0m\n${output}\n`;
}

/** Sends an event of Claude Code through the command that `attach` wrote. */
function send(name, fields) {
  const { hooks } = JSON.parse(fs.readFileSync(`${user}/.claude/settings.json`, 'utf8'));
  const event = { hook_event_name: name, session_id: 'demo', cwd, ...fields };
  return JSON.parse(
    run('sh', ['-c', hooks[name][0].hooks[0].command], JSON.stringify(event)) || '{}',
  );
}

/** Plays a session that leaves litter, and gives the line that the user sees at the next start. */
async function playSession() {
  run('hermes-disk-cleanup', ['attach', 'claude-code', '--allow-scratch']);
  const [scratch] = /\/[^\s,]+/.exec(send('SessionStart').hookSpecificOutput.additionalContext);
  const command = `cd ${scratch} && mkdir venv && fallocate -l 184M venv/lib && echo 1 > probe.py`;
  const call = { tool_name: 'Bash', tool_input: { command }, tool_use_id: 'call' };
  send('PreToolUse', call);
  run('sh', ['-c', command]);
  send('PostToolUse', call);
  send('SessionEnd', { reason: 'prompt_input_exit' });
  // The cleanup may go on in a detached process.
  for (let tries = 0; tries < 50; tries++) {
    const { systemMessage } = send('SessionStart', { session_id: `next-${tries}` });
    if (systemMessage) return systemMessage;
    await sleep(200);
  }
  throw new Error('The session ended, but no start told the user of its cleanup.');
}

fill('.codex/sessions/2026/03/14', 37, 41);
fill('code/app/.claude/worktrees/fix-login/node_modules', 58, 12);
fill('.claude/debug', 19, 23);

const scan = type('hermes-disk-cleanup scan');
const notice = await playSession();
const screen = [
  scan,
  `${dim('# An attached Claude Code ends a session. At its next start, it shows:')}\n`,
  `${notice.replace(' To undo', '\nTo undo')}\n`,
].join('');

const svg = await terminalToSvg(screen, COLUMNS);
if (screen.includes(path.basename(user)) || screen.includes(root))
  throw new Error(`The picture would show a path of this machine:\n${screen}`);
fs.writeFileSync(`${root}/docs/terminal.svg`, svg);
