import fs from 'node:fs';
import path from 'node:path';
import { jest } from '@jest/globals';
import { IN_MOUNT_NAMESPACE, testWithMounts, testWithOtherDevice } from '#testing/privileges';
import { CLEANUP, until } from '#testing/sandbox';
import { KEYS, openTerminal } from '#testing/terminal';
import { FullHome } from '../__fixtures__/full-home';

const LOG = '.claude/debug/old.txt';
const CHAT = '.claude/projects/app/chat.jsonl';
const verdicts = ({ items }) =>
  Object.fromEntries(items.map((item) => [path.basename(item.path), item.verdict]));

afterEach(() => jest.restoreAllMocks());

test('--yes takes only what is safe, as one cleanup that restore undoes', async () => {
  const safe = [
    LOG,
    '.cache/claude-cli-nodejs/app/mcp-logs-a/1',
    '.codex/.tmp/marketplaces/.staging/a/b',
  ];
  const others = [
    ...[
      CHAT,
      '.claude/projects/app/memory/a.md',
      '.claude/file-history/s/a',
      '.claude/settings.json',
    ],
    ...[
      '.hermes/cache/images/a.png',
      '.hermes/state-snapshots/1/state.db',
      '.codex/state_5.sqlite',
    ],
    ...['.codex/.tmp/marketplaces/done/b', '.pi/agent/sessions/app/a.jsonl', 'notes.log'],
  ];
  const home = new FullHome(
    `file ${[...safe, ...others].join(' ')}; ln -s ~/notes.log .claude/debug/link`,
  );
  home.do('file .claude/debug/new.txt');
  const before = home.snapshot();
  for (const words of [[], ['--yes', '--dry-run']]) await home.free(...words);
  expect(home.snapshot()).toEqual(before);

  const { cleanup } = await home.free('--yes');
  const recent = ['.claude/debug/new.txt', '.claude/debug/link'];
  expect(home.left([...safe, ...others, ...recent])).toEqual([...others, ...recent]);
  expect((await home.command(['restore', '--cleanup', cleanup])).text).toMatch(/^Restored: 3 /);
  expect(home.snapshot()).toMatchObject(before);
});

test('free is not a command of the plugin', async () => {
  const home = new FullHome(`file ${LOG}`);
  expect(await home.chat('free', '--yes')).toMatchObject({ ok: false, failure: 'usage' });
  expect(home.left([LOG])).toEqual([LOG]);
});

test('a kind takes its old items, a path its own, and a wider name only what is safe', async () => {
  const [recent, results] = [
    '.claude/projects/app/new.jsonl',
    '.claude/projects/app/chat/tool-results/a',
  ];
  const all = [LOG, CHAT, results, recent, '.claude/projects/app/memory/a.md'];
  const home = new FullHome(`file ${all.join(' ')}`);
  home.do(`touch ${recent}`);
  const taken = async (...words) => {
    const { items, error } = await home.free(...words);
    return (
      error?.code ??
      items.filter((item) => item.isSelected).map((item) => path.relative(home.user, item.path))
    );
  };
  expect(await taken('~')).toEqual([LOG]);
  expect(await taken('claude-code')).toEqual([LOG]);
  expect(await taken('~/.claude/projects')).toEqual([CHAT]);
  expect(await taken('transcripts', '--older-than', '90')).toEqual([]);
  expect(await taken(`~/${recent}`)).toEqual([recent]);
  expect(await taken(`~/${recent}`, '--older-than', '7')).toEqual([]);
  for (const word of ['memory', '~/.claude/projects/app/memory', `~/${results}`, home.cwd])
    expect(await taken(word, '--yes')).toBe('refused');
  expect((await home.command(['free', 'transcript'])).text).toContain(
    'Did you mean "transcripts"?',
  );
  await home.free('--yes', 'claude-code:transcripts');
  expect(home.left(all)).toEqual([LOG, recent, all.at(-1)]);
});

test('what protect covers stays, and so does the folder that holds it', async () => {
  const home = new FullHome(`file ${LOG} .codex/.tmp/plugins-clone-a/keep.csv .codex/log/a`);
  home.put(
    'config.yaml',
    'plugins:\n  entries:\n    disk-cleanup:\n      settings:\n        protect: ["~/.claude/debug", "~/**/*.csv"]\n',
  );
  expect(verdicts(await home.free())).toEqual({
    'old.txt': 'keep',
    'plugins-clone-a': 'keep',
    a: 'safe',
  });
});

test('an open log stays, and a database goes whole and only while its agent is not running', async () => {
  const database = ['', '-wal', '-shm'].map((ending) => `.codex/logs_2.sqlite${ending}`);
  const home = new FullHome(`file ${LOG} ${database.join(' ')} .codex/logs_1.sqlite-wal`);
  const { child, output, done } = home.start([
    'bash',
    '-c',
    `exec 3< ~/${LOG}; echo up; exec -a codex cat`,
  ]);
  await until(() => output.out && fs.readlinkSync(`/proc/${child.pid}/exe`).endsWith('cat'));
  expect(verdicts(await home.free('--yes'))).toEqual({
    'old.txt': 'keep',
    'logs_2.sqlite': 'keep',
  });
  child.stdin.end();
  await done;
  // The machine that runs the tests may be running the real Codex.
  const readdir = fs.readdirSync;
  jest
    .spyOn(fs, 'readdirSync')
    .mockImplementation((...args) => (args[0] === '/proc' ? [] : readdir(...args)));
  await home.free('--yes');
  expect(home.left([LOG, ...database, '.codex/logs_1.sqlite-wal'])).toEqual([
    '.codex/logs_1.sqlite-wal',
  ]);

  home.do(`file ${database[0]}`);
  expect((await home.cleaner.restoreLast()).errors).toHaveLength(1);
  expect(home.left([LOG, ...database])).toEqual([LOG, database[0]]);
});

test('only versions older than the one that the launcher names are safe', async () => {
  const home = new FullHome(`
    file .local/share/claude/versions/{2.1.9,2.1.10,2.1.11,notes} .codex/packages/standalone/releases/0.{8,9}.0-x64/codex
    file .cache/copilot/pkg/linux-x64/1.0.{9,10}/app.js
    mkdir -p .local/bin; ln -s ../share/claude/versions/2.1.10 .local/bin/claude
    ln -s releases/0.9.0-x64 .codex/packages/standalone/current`);
  expect(verdicts(await home.free('versions'))).toEqual({
    ...{ '2.1.9': 'safe', '2.1.10': 'keep', '2.1.11': 'keep' },
    ...{ '0.8.0-x64': 'safe', '0.9.0-x64': 'keep', '1.0.9': 'choice', '1.0.10': 'keep' },
  });
});

test('the newest snapshot stays, and so does the newest that has the database', async () => {
  const home = new FullHome(
    'cd .hermes; file state-snapshots/2026010{1,2}-000000/state.db state-snapshots/2026010{3,4}-000000/config.yaml',
  );
  await home.free('--yes', 'backups');
  expect(fs.readdirSync(home.at('state-snapshots'))).toEqual([
    '20260102-000000',
    '20260104-000000',
  ]);
});

test("a Codex conversation goes with its subagents', and stays while a fork needs it", async () => {
  const home = new FullHome('');
  const id = (digit) => `${digit.repeat(8)}-0000-0000-0000-000000000000`;
  const file = (digit) => `.codex/sessions/2026/01/01/rollout-x-${id(digit)}.jsonl`;
  const payloads = {
    1: {},
    2: { source: { subagent: { thread_spawn: { parent_thread_id: id('1') } } } },
    3: {},
    4: { history_base: { thread_id: id('3') } },
    5: {},
    6: { spawned_in_a_new_way: id('5') },
  };
  for (const [digit, payload] of Object.entries(payloads))
    home.put(`../${file(digit)}`, `${JSON.stringify({ payload })}\n`);
  home.do(
    `mkdir bin; echo 'echo "$@" >> ~/calls' | sed '1i#!/bin/sh' > bin/codex; chmod +x bin/codex`,
  );
  home.env.PATH = `${home.user}/bin:${home.env.PATH}`;
  await home.free('--yes', ...['1', '3', '5'].map((digit) => `~/${file(digit)}`));
  expect(home.left(Object.keys(payloads).map(file))).toEqual(['3', '4', '6'].map(file));
  expect(home.read('../calls')).toBe(`delete --force ${id('1')}\n`);
});

testWithOtherDevice('what is on another device stays on it, in the same cleanup', async () => {
  const home = new FullHome(`file ${LOG} $HERMES_CLEANUP_TEMP_DIRS/pi-bash-1.log`, {
    hasTempApart: true,
  });
  const { cleanup } = await home.free('--yes');
  const { items } = await home.cleaner.trash();
  expect(items.map(({ storedAt }) => storedAt.startsWith(home.tmp)).sort()).toEqual([false, true]);
  expect(await home.cleaner.emptyTrash({ cleanup })).toMatchObject({ count: 2, errors: [] });
});

test('on a terminal, what is safe is ticked, and only that cleanup is deleted afterwards', async () => {
  const home = new FullHome(`file ${LOG} ${CHAT}; tree keyed; echo A=1 > $T/keyed/.env`);
  await home.tracked('earlier', 'test');
  await home.cleaner.quick();
  const terminal = openTerminal(home, [CLEANUP, 'free']);
  await terminal.answer('Tick what to remove', KEYS.enter);
  await terminal.answer('Delete it permanently now', 'y');
  const { code, screen } = await terminal.done;
  expect(code).toBe(0);
  expect(screen).toMatch(/Must stay[^]*keyed\s+it has ignored files[^]*such as \.env/);
  expect(screen).toMatch(
    /◻ 20\.0 KB +Claude Code: conversations[^]*Deleted permanently: 1 item[^]*The disk gained/,
  );
  expect(home.left([LOG, CHAT])).toEqual([CHAT]);
  expect(home.relative((await home.cleaner.trash()).items)).toEqual(['earlier']);
});

test('a conversation that goes on while the checklist is open stays', async () => {
  const home = new FullHome(`file ${CHAT} .claude/projects/app/chat/subagents/a.jsonl`);
  const goOn = () => home.do('echo 1 >> .claude/projects/app/chat/subagents/a.jsonl');
  expect((await home.freeSlowly(goOn, 'transcripts')).text).toContain(
    'it changed after it was listed',
  );
  expect(home.left([CHAT])).toEqual([CHAT]);
});

test('a no to --permanent removes nothing', async () => {
  const home = new FullHome(`file ${LOG}`);
  expect((await home.freeSlowly(() => undefined, '--permanent')).text).toBe('Nothing was removed.');
  expect(home.left([LOG])).toEqual([LOG]);
});

testWithMounts(
  'on a full disk it keeps an undo, and reports what the disk really gained',
  async () => {
    const home = new FullHome('');
    const run = `${process.execPath} ${CLEANUP}`;
    const { out, err } = await home.run([
      ...IN_MOUNT_NAMESPACE,
      'bash',
      '-ec',
      `mount -t tmpfs -o size=2m none ~; mkdir -p ~/.claude/debug; cd ~/.claude/debug
     head -c 400k /dev/zero > a; head -c 400k /dev/zero > b; ln b ~/other-name; touch -d '60 days ago' a b
     cd /; cat /dev/zero > ~/filler 2> /dev/null || true
     ${run} free --yes > /dev/null; ls ~/.claude/debug; ${run} restore --last > /dev/null || true; ls ~/.claude/debug
     ${run} free --yes --permanent`,
    ]);
    expect(err).toBe('');
    expect(out).toMatch(
      /^a\nb\nDeleted permanently: 2 items, 800\.0 KB[^]*The disk gained (39\d|400)\.0 KB/,
    );
  },
);
