import fs from 'node:fs';
import { REPO, Sandbox } from '#testing/sandbox';
import { SCENARIO, WITHOUT_CONVERSATION, WITHOUT_SUBAGENTS } from './scenario.mjs';

const ADAPTERS = [
  { column: 'AI SDK 6', driver: 'ai-sdk', framework: 'ai', node: 20 },
  { column: 'AI SDK 7', driver: 'ai-sdk-7', framework: 'ai7', node: 22 },
  { column: 'OpenAI Agents', driver: 'openai-agents', framework: '@openai/agents', node: 22 },
  { column: 'LangChain', driver: 'langchain', framework: 'langchain', node: 20 },
  { column: 'pi', driver: 'pi', framework: '@earendil-works/pi-coding-agent', node: 24 },
  { column: 'MCP', driver: 'mcp', framework: '@modelcontextprotocol/sdk', node: 20 },
];

const SLOW_MS = 900_000;
const ROWS = Object.keys(SCENARIO);

test("the manual's table has the scenario's rows, and the versions that are installed", () => {
  const [table] = /(?<=## What each supports\n\n)(\|.*\n)+/.exec(
    fs.readFileSync(`${REPO}docs/adapters.md`, 'utf8'),
  );
  const [heading, , ...rows] = table
    .trim()
    .split('\n')
    .map((line) =>
      line
        .slice(1, -1)
        .split('|')
        .map((cell) => cell.trim()),
    );
  const versionOf = ({ framework }) => {
    const file = `${REPO}examples/node_modules/${framework}/package.json`;
    return JSON.parse(fs.readFileSync(file, 'utf8')).version.replace(/\.\d+$/, '');
  };
  const cell = (row, { driver }) =>
    row in ({ mcp: WITHOUT_CONVERSATION, pi: WITHOUT_SUBAGENTS }[driver] ?? {}) ? 'no' : 'yes';
  expect([heading, ...rows]).toEqual([
    ['', ...ADAPTERS.map(({ column }) => column)],
    ['Tested version', ...ADAPTERS.map(versionOf)],
    ...ROWS.map((row) => [row, ...ADAPTERS.map((adapter) => cell(row, adapter))]),
  ]);
});

describe.each(ADAPTERS)('$column', ({ driver, node }) => {
  const isSupported = Number.parseInt(process.versions.node) >= node;

  async function play(options, ...flags) {
    const command = [process.execPath, `${REPO}examples/conformance/play.mjs`, driver, ...flags];
    const { out, err, code } = await new Sandbox().run(command, {
      env: { PI_OFFLINE: '1' },
      ...options,
    });
    expect({ code, err }).toEqual({ code: 0, err: '' });
    expect(JSON.parse(out)).toEqual(Object.fromEntries(ROWS.map((row) => [row, []])));
  }

  (isSupported ? test : test.skip)('passes every check of the scenario', () => play());

  // It starts about 70 processes, so only `npm run test:frameworks` asks for it.
  if (['ai-sdk', 'openai-agents', 'langchain'].includes(driver)) {
    (isSupported && process.env.PROCESS_PER_REQUEST ? test : test.skip)(
      'passes them with a new process for each request',
      () => play({ timeout: SLOW_MS }, '--processes'),
      SLOW_MS,
    );
  }
});
