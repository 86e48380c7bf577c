import { REPO, Sandbox } from '#testing/sandbox';

const SYSTEM = 'packages/system/src';
const DISCOVERY = 'packages/plugin-discovery/src';
const CLEANUP = 'plugins/disk-cleanup/src';

/** A file, its code, and what the linter must say. */
const CASES = [
  [`${SYSTEM}/lock/x.ts`, "import '../files/read-text';", []],
  [`${SYSTEM}/files/x.ts`, "import '../lock/with-lock';", [/"files" may not import "lock"/]],
  [`${SYSTEM}/files/x.ts`, "import type { Lock } from '..';", [/may not import "index"/]],
  [`${SYSTEM}/files/x.ts`, "type T = import('../lock/x').T;", [/may not import "lock"/]],
  [`${SYSTEM}/new/x.ts`, "import '../errors';", [/"new" has no place/]],
  [`${CLEANUP}/guard/a/x.ts`, "export * from '../../plan/x';", [/"guard" may not import "plan"/]],
  [`${DISCOVERY}/loader/x.ts`, "await import('../manager/x');", [/may not import "manager"/]],
  ['packages/adapters/src/pi/x.ts', "import '../mcp/x';", [/may not import "mcp"/]],
  ['packages/adapters/src/pi/x.ts', "import '@hermes/plugin-discovery';", [/only these packages/]],
  [`${DISCOVERY}/loader/x.ts`, "import '@hermes/disk-cleanup';", [/only these packages/]],
  [`${CLEANUP}/plan/x.ts`, `import '../../../../${SYSTEM}/errors';`, [/by its name/]],
  ['packages/plugin-api/src/x.ts', "import 'node:fs';", [/no dependencies/]],
  ['packages/new/src/x.ts', "import 'node:fs';", [/This package has no place/]],
];

test("the project's lint config refuses each import that goes the wrong way", async () => {
  const box = new Sandbox();
  const script = `import { ESLint } from 'eslint';
    const eslint = new ESLint({
      ruleFilter: ({ ruleId }) => ruleId === 'hermes/one-way-imports',
      overrideConfig: { languageOptions: { parserOptions: { project: false } } },
    });
    for (const [filePath, code] of ${JSON.stringify(CASES)}) {
      const [{ messages }] = await eslint.lintText(code, { filePath });
      console.log(JSON.stringify({ code, messages: messages.map(({ message }) => message) }));
    }`;
  const run = await box.run([process.execPath, '--input-type=module', '-e', script], { cwd: REPO });
  expect(run.err).toBe('');
  expect(
    run.out
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(
    CASES.map(([, code, expected]) => ({
      code,
      messages: expected.map((pattern) => expect.stringMatching(pattern)),
    })),
  );
});
