// Follows each page from top to bottom, as one user in one sandbox. A block's language says what happens:
//   ts        compiled; saved if marked `file=<name>`; run if a `text` block follows, which is its output
//   sh        run
//   console   each `$` line is run, and must print the lines below it
//   yaml      must be a config.yaml with which everything loads
//   json      parsed
//   bash      setup that CI itself runs, so only its npm scripts are checked to exist
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { REPO, Sandbox } from '#testing/sandbox';

const below = (folder, name = '') =>
  fs.readdirSync(REPO + folder).map((each) => path.join(folder, each, name));
const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...below('docs'),
  ...below('docs/guides'),
  ...below('packages', 'README.md'),
  'plugins/disk-cleanup/README.md',
].filter((page) => page.endsWith('.md'));
const read = (page) => fs.readFileSync(REPO + page, 'utf8');
const blocksOf = (page) =>
  [...read(page).matchAll(/^```(\w*) ?(.*)\n([^]*?)^```$/gm)].map(([, language, mark, code]) => ({
    language,
    mark,
    code,
  }));

class Reader extends Sandbox {
  constructor() {
    super();
    // Messages name commands as the user ran them, which they tell by npm's variables.
    this.put(`${this.base}/bin/npx`, '#!/bin/sh\nnpm_command=exec npm_execpath=npm exec "$@"\n');
    this.sh(`chmod +x ${this.base}/bin/npx`);
    this.env.PATH = `${this.base}/bin:${REPO}examples/node_modules/.bin:${this.env.PATH}`;
    this.env.npm_config_update_notifier = 'false';
  }

  /** Runs shell code, and stays in the folder where it ends. */
  type(code) {
    const output = this.sh(`${code}\npwd > ${this.base}/pwd`, this.cwd);
    this.cwd = this.read(`${this.base}/pwd`).trim();
    // A cleanup's id is random, so the docs show one id for all.
    return output.replaceAll(this.user, '~').replace(/(?<=--cleanup )[\da-f]{6}\b/g, '3fa9c1');
  }

  execute = (code) =>
    this.type(
      this.script(
        ts.transpile(code, { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext }),
      ).join(' '),
    );
}

const FOLLOW = {
  ts(reader, { mark, code }, next) {
    if (mark) reader.put(path.join(reader.cwd, mark.replace('file=', '')), code);
    if (next?.language === 'text') expect(reader.execute(code)).toBe(next.code);
  },
  sh: (reader, { code }) => reader.type(code),
  console(reader, { code }) {
    const commands = code.match(/(?<=^\$ ).*/gm);
    expect(commands.map((command) => `$ ${command}\n${reader.type(command)}`).join('')).toBe(code);
  },
  yaml(reader, { code }) {
    reader.put('config.yaml', code);
    reader.type(
      'hermes plugins doctor; hermes memory status; hermes context status; hermes-disk-cleanup dry-run',
    );
  },
  json: (_, { code }) => JSON.parse(code),
  bash: () => undefined,
  text: () => undefined,
};

test.each(PAGES)('%s works as written', (page) => {
  const reader = new Reader();
  const blocks = blocksOf(page);
  blocks.forEach((block, index) => FOLLOW[block.language](reader, block, blocks[index + 1]));

  const { scripts } = JSON.parse(read('package.json'));
  expect(Object.keys(scripts)).toEqual(
    expect.arrayContaining(read(page).match(/(?<=npm run )[\w:-]+/g) ?? []),
  );
});

test('every link leads to a file and a heading', () => {
  const anchorsOf = (page) =>
    read(page)
      .match(/(?<=^#+ ).*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? path.join(path.dirname(page), file) : page;
        return !fs.existsSync(REPO + target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('every TypeScript sample compiles against the built packages, and wrong uses of hooks do not', async () => {
  const box = new Sandbox();
  const samples = PAGES.flatMap(blocksOf).filter(({ language }) => language === 'ts');
  const files = [
    ...samples.map(({ code }) => code),
    read('packages/plugin-discovery/src/manager/__fixtures__/wrong-types.ts'),
  ].map((code) => {
    const [, file] = box.script(code);
    fs.renameSync(file, file.replace(/mjs$/, 'mts'));
    return file.replace(/mjs$/, 'mts');
  });
  const options = `--strict --noEmit --skipLibCheck --module node16 --target es2023 --types node --typeRoots ${REPO}node_modules/@types`;
  expect(await box.run([`${REPO}node_modules/.bin/tsc`, ...options.split(' '), ...files])).toEqual({
    code: 0,
    out: '',
    err: '',
  });
});

test('docs/errors.md lists the error codes that the source has, and no others', () => {
  const declared = execFileSync('git', ['ls-files', '*/errors.ts'], { cwd: REPO, encoding: 'utf8' })
    .trim()
    .split('\n')
    .flatMap(
      (file) =>
        read(file)
          .match(/ErrorCode =[^;]*/)?.[0]
          .match(/(?<=')[\w-]+(?=')/g) ?? [],
    );
  const documented = read('docs/errors.md')
    .match(/^\| `[^|]*/gm)
    .flatMap((cell) => cell.match(/(?<=`)[\w-]+(?=`)/g));
  expect(documented.sort()).toEqual([...new Set(declared)].sort());
});
