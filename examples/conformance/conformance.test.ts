import fs from 'node:fs';
import { REPO, Sandbox } from '#testing/sandbox';

const ADAPTERS = [
  { column: 'AI SDK 6', driver: 'ai-sdk', framework: 'ai', node: 20 },
  { column: 'AI SDK 7', driver: 'ai-sdk-7', framework: 'ai7', node: 22 },
  { column: 'OpenAI Agents', driver: 'openai-agents', framework: '@openai/agents', node: 22 },
  { column: 'LangChain', driver: 'langchain', framework: 'langchain', node: 20 },
  { column: 'pi', driver: 'pi', framework: '@earendil-works/pi-coding-agent', node: 24 },
  { column: 'MCP', driver: 'mcp', framework: '@modelcontextprotocol/sdk', node: 20 },
];

const [section] = /(?<=## What each supports\n\n)(\|.*\n)+/.exec(
  fs.readFileSync(`${REPO}docs/adapters.md`, 'utf8'),
);
const [heading, , versions, ...rows] = section
  .trim()
  .split('\n')
  .map((line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );

test('the table has one column for each adapter, with the version that is installed', () => {
  const installed = ADAPTERS.map(({ column, framework }) => {
    const file = `${REPO}examples/node_modules/${framework}/package.json`;
    return [column, JSON.parse(fs.readFileSync(file, 'utf8')).version.replace(/\.\d+$/, '')];
  });
  expect(heading.map((column, index) => [column, versions[index]]).slice(1)).toEqual(installed);
});

describe.each(ADAPTERS)('$column', ({ column, driver, node }) => {
  const testIfSupported = Number.parseInt(process.versions.node) >= node ? test : test.skip;

  testIfSupported('does what the table says', async () => {
    const play = [process.execPath, `${REPO}examples/conformance/play.mjs`, driver];
    const { out, err, code } = await new Sandbox().run(play, { env: { PI_OFFLINE: '1' } });
    expect({ code, err }).toEqual({ code: 0, err: '' });

    const cell = { yes: [], no: expect.arrayContaining([expect.any(String)]) };
    const failures = rows.map((row) => [row[0], cell[row[heading.indexOf(column)]]]);
    expect(JSON.parse(out)).toEqual(Object.fromEntries(failures));
  });
});
