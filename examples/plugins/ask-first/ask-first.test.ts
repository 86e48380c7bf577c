import fs from 'node:fs';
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

test('no other spelling or tool gets past it', async () => {
  const host = await createTestHost({ plugins: [new URL('.', import.meta.url)] });
  fs.mkdirSync(`${host.cwd}/app/src`, { recursive: true });
  fs.writeFileSync(`${host.cwd}/app/.env`, 'KEY=1');
  fs.symlinkSync('app/.env', `${host.cwd}/notes.txt`);
  const session = await host.plugins.startSession({ cwd: host.cwd });
  const calls = [
    ['blocked', 'run_shell_command', { command: '/bin/rm  -fR app' }],
    ['blocked', 'ssh_exec', { cmd: 'git -C app push' }],
    ['blocked', 'bash', { command: 'cat <"app/.env"' }],
    ['blocked', 'apply_patch', { input: '*** Update File: a\n*** Move to: .env.local' }],
    ['blocked', 'read', { path: '@.env' }],
    ['blocked', 'read', { path: 'notes.txt' }],
    ['blocked', 'grep', { pattern: 'KEY' }],
    ['blocked', 'read_many_files', { include: ['app/.e*'] }],
    ['ok', 'grep', { pattern: 'KEY', path: 'app/src' }],
    ['ok', 'grep', { pattern: 'KEY', glob: '*.ts' }],
    ['ok', 'ls', {}],
    ['ok', 'bash', { command: 'git status; echo process.env' }],
  ];
  const seen = [];
  for (const [, name, args] of calls)
    seen.push([(await session.runTool(name, args, () => '')).status, name, args]);
  await host.close();
  expect(seen).toEqual(calls);
});
