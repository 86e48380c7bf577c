import fs from 'node:fs';
import path from 'node:path';
import { CLEANUP, obeyingModes } from '#testing/sandbox';
import { openTerminal } from '#testing/terminal';
import { World } from '../__fixtures__/world';
import { scanAgents } from './scan';

const kilobytes = (amount) => 'x'.repeat(amount * 1024);
const CLAUDE_TEMP = `claude-${process.geteuid()}`;

const scan = (world, options = {}) =>
  scanAgents({ home: world.home, env: world.env, cwd: world.cwd, ...options });

/** The number of files in each kind of thing. */
const filesByKind = ({ findings }) =>
  findings.reduce((all, { agent, kind, files }) => {
    const key = `${agent} ${kind}`;
    return { ...all, [key]: (all[key] ?? 0) + files };
  }, {});

function busyWorld() {
  const world = new World();
  world.putAll({
    'state.db': kilobytes(40),
    '../.codex/sessions/2026/01/02/rollout-a.jsonl': kilobytes(900),
    '../.claude/debug/a.txt': kilobytes(300),
    '../.gemini/tmp/app/chats/a.json': kilobytes(100),
  });
  return world;
}

test('each file counts for the most exact row of the table', async () => {
  const world = new World();
  const kinds = {
    'state.db-wal': 'hermes database',
    'profiles/work/checkpoints/a': 'hermes checkpoints',
    'hermes-agent/.git/pack': 'hermes checkout-history',
    'hermes-agent/cli.py': 'hermes program',
    'workspace/a': 'hermes other',
    [`${world.tmp}/hermes-results/a`]: 'hermes tool-output',
    [`${world.temp}/a`]: 'hermes scratch',
    '../.claude/projects/app/a.jsonl': 'claude-code transcripts',
    '../.claude/projects/app/memory/MEMORY.md': 'claude-code memory',
    [`${world.tmp}/${CLAUDE_TEMP}/app/s/tasks/a.output`]: 'claude-code task-output',
    [`${world.tmp}/${CLAUDE_TEMP}/app/s/scratchpad/a`]: 'claude-code scratchpad',
    '../.cache/claude-cli-nodejs/app/mcp-logs-a/a': 'claude-code mcp-logs',
    '../.local/share/claude/versions/2.1.0': 'claude-code versions',
    '../.codex/logs_2.sqlite-wal': 'codex log-database',
    '../.codex/state_5.sqlite': 'codex databases',
    '../.codex/.tmp/marketplaces/.staging/a/b': 'codex staging',
    '../.codex/.tmp/marketplaces/finished/b': 'codex other',
    '../.codex/worktrees/1a/app/a': 'codex worktree',
    '../.gemini/tmp/app/chats/a': 'gemini transcripts',
    '../.gemini/tmp/app/loose': 'gemini temp-files',
    '../.gemini/tmp/app/memory/MEMORY.md': 'gemini memory',
    'cache/scratch/a': 'hermes temp-files',
    '../.copilot/session-state/1-2-3-4-5/events.jsonl': 'copilot transcripts',
    '../.cache/copilot/pkg/linux-x64/1.0.1/app.js': 'copilot versions',
    '../.local/share/opencode/opencode.db': 'opencode database',
    '../.local/share/opencode/auth.json': 'opencode state',
    '../.pi/agent/sessions/app/a.jsonl': 'pi transcripts',
    [`${world.tmp}/pi-bash-1.log`]: 'pi tool-output',
  };
  for (const file of [...Object.keys(kinds), '../.cache/other/a', `${world.tmp}/claude-99999/a`])
    world.put(file);
  expect(filesByKind(await scan(world))).toEqual(
    Object.fromEntries(Object.values(kinds).map((kind) => [kind, 1])),
  );
});

test("each agent's own variable moves its home, and a home may be a link", async () => {
  const world = busyWorld();
  const moved = `${world.base}/moved`;
  for (const file of ['claude/debug/a', 'codex/log/a', '.gemini/history/a/b', 'hermes/logs/a'])
    world.put(`${moved}/${file}`);
  fs.symlinkSync(`${moved}/codex`, `${moved}/link`);
  const env = {
    ...world.env,
    CLAUDE_CONFIG_DIR: `${moved}/claude`,
    CODEX_HOME: `${moved}/link`,
    GEMINI_CLI_HOME: moved,
  };
  const { findings } = await scan(world, { env, home: `${moved}/hermes` });
  expect(findings.map((finding) => path.relative(moved, finding.path)).sort()).toEqual([
    '.gemini/history/a',
    'claude/debug',
    'codex/log',
    'hermes/logs',
  ]);
});

test('worktrees are found in the working folder and in the projects that any agent has on record', async () => {
  const world = new World();
  const code = `${world.user}/code`;
  const worktrees = [
    `${code}/a/.claude/worktrees/one`,
    `${code}/b/.gemini/worktrees/two`,
    `${code}/c/.claude/worktrees/three`,
    `${world.cwd}/.worktrees/hermes-1234`,
  ];
  for (const folder of [...worktrees, `${world.cwd}/.worktrees/mine`, `${code}/a/src`])
    world.put(`${folder}/file`);
  world.putAll({
    '../.claude.json': JSON.stringify({ projects: { [`${code}/a/src`]: {}, '/gone': {} } }),
    '../.gemini/projects.json': `\uFEFF${JSON.stringify({ projects: { [`${code}/b`]: 'b' } })}`,
    '../.codex/config.toml': `[projects."${code}/c"]\ntrust_level = "trusted"\n`,
  });
  const { findings, warnings } = await scan(world);
  const found = findings.filter(({ kind }) => kind === 'worktree').flatMap(({ paths }) => paths);
  expect(found.map((each) => each.path).sort()).toEqual(worktrees.sort());
  expect(warnings).toEqual([]);
});

test('the total is what du counts: real blocks, a hard link once, and nothing behind a link', async () => {
  const world = new World();
  const codex = `${world.user}/.codex`;
  world.putAll({
    [`${codex}/sessions/a`]: kilobytes(200),
    [`${codex}/log/sparse`]: '',
    [`${codex}/config.toml`]: '',
    [`${world.cwd}/app/big`]: kilobytes(800),
  });
  world.grow(`${codex}/log/sparse`, 500);
  world.sh(
    `ln sessions/a log/again; ln -s ${world.cwd} sessions/link; ln -s ${world.cwd} worktrees
     ln -s ${world.cwd} archived_sessions; ln -s ${world.cwd} ${world.tmp}/hermes-link; ln -s loop loop`,
    codex,
  );
  const { size, agents } = await scan(world);
  expect(agents.map(({ agent }) => agent)).toEqual(['codex']);
  expect(Math.ceil(size / 1024)).toBe(parseInt(world.sh('du -sk .', codex)));
  expect(size).toBeLessThan(400 * 1024);
});

test('what cannot be read is a warning that quotes nothing, and the rest is counted', async () => {
  const world = busyWorld();
  world.putAll({ '../.claude.json': '{"token": secret', '../.codex/log/closed/a': 'x' });
  fs.chmodSync(world.at('../.codex/log/closed'), 0);
  const { code, out } = await world.run(
    obeyingModes([process.execPath, CLEANUP, 'scan', '--json']),
  );
  expect(code).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    files: 4,
    warnings: [
      expect.stringMatching(/\.claude\.json cannot be read/),
      expect.stringMatching(/closed: permission denied/),
    ],
  });
  expect(out).not.toContain('secret');
});

test('a scan that is stopped says so', async () => {
  expect(await scan(busyWorld(), { signal: AbortSignal.abort() })).toMatchObject({
    complete: false,
  });
});

test('on a terminal it shows progress, then the largest first, and changes nothing', async () => {
  const world = busyWorld();
  await world.tracked('due', 'test');
  const everything = () =>
    ['.', ...fs.readdirSync(world.base, { recursive: true })].sort().map((name) => {
      const { mode, size, mtimeMs, ctimeMs } = fs.lstatSync(path.join(world.base, name));
      return { name, mode, size, mtimeMs, ctimeMs };
    });
  const before = everything();
  const { code, screen } = await openTerminal(world, [CLEANUP, 'scan']).done;
  expect(code).toBe(0);
  expect(screen).toMatch(/Scanning…[^]*Agents use 1\.\d MB[^]*Free on /);
  expect(screen).toMatch(
    /█ +Codex: conversations\s+~\/\.codex\/sessions\s+Never pruned\. Your choice\.[^]*free codex:transcripts[^]*Claude Code: debug logs[^]*Gemini CLI: conversations/,
  );
  expect(everything()).toEqual(before);
});

test('for a new user, status points to scan, which makes no home', async () => {
  const world = new World();
  fs.rmdirSync(world.home);
  expect((await world.chat('status')).text).toContain('/disk-cleanup scan');
  expect((await world.chat('scan')).text).toMatch(/^No files of .*\nFree on /);
  expect(fs.readdirSync(world.user)).toEqual([]);
});
