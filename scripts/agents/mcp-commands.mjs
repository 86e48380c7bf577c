// A command that is typed in a real agent, through `hermes mcp`, gets all its words or does not run.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { root } from '../pnpm.mjs';
import { Conversation } from './conversation.mjs';

const LINE = 'quick --dry-run --only=logs "a b"';

/** For each agent: how to add the server, and each typed line with the words that must arrive. */
const AGENTS = {
  'claude-code': {
    add: (machine, server) => machine.agent.mcp.add(machine.programs, server),
    lines: [
      [`/mcp__hermes__record ${LINE}`, LINE],
      ['/mcp__hermes__record', ''],
      ['/mcp__hermes__record "a b"', '"a b"'],
      ["/mcp__hermes__record don't; $1 # * --dry-run", "don't; $1 # * --dry-run"],
      [`/mcp__hermes__record ${'word '.repeat(50)}--dry-run`, undefined],
    ],
  },
  gemini: {
    add: ({ programs }, server) =>
      `'${programs.modules}/.bin/gemini' mcp add --scope user hermes ${server} 2>&1`,
    lines: [
      [`/record --arguments=${JSON.stringify(LINE)}`, LINE],
      ['/record --arguments=" "', ''],
      [`/record ${LINE}`, undefined],
    ],
  },
};

export async function commandsGetAllTheirWords(name, machine) {
  if (!AGENTS[name]) return;
  const record = `${machine.base}/words`;
  machine.put(
    `${machine.home}/plugins/recorder.mjs`,
    `import fs from 'node:fs';
    export default (ctx) => ctx.registerCommand({
      name: 'record',
      description: 'Records its words.',
      handler: ({ raw }) => (fs.writeFileSync(${JSON.stringify(record)}, raw), 'Recorded.'),
    });`,
  );
  machine.hermes('plugins', 'enable', 'recorder');
  machine.sh(AGENTS[name].add(machine, `${root}/packages/cli/bin/hermes.js mcp`));
  for (const [prompt, expected] of AGENTS[name].lines) {
    fs.rmSync(record, { force: true });
    const run = await Conversation.play(machine, function* () {}, { prompt, headless: true });
    const words = fs.existsSync(record) ? fs.readFileSync(record, 'utf8') : undefined;
    assert.equal(words, expected, `${prompt}\n${run.output}`);
    if (expected === undefined) assert.match(run.output, /did not run/);
  }
  console.log('  a command got all its words through hermes mcp, or did not run');
}
