// One session of an agent with real tools, in a temporary home.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { PluginManager } from '@hermes/plugin-discovery';
import { bundled, temporaryHome } from './temporary-home.mjs';

const { cwd, env, writeFile, shell } = temporaryHome();
const heading = (text) => console.log(`\n== ${text}\n`);

function hermes(...args) {
  const binary = path.join(import.meta.dirname, '../packages/cli/bin/hermes.js');
  console.log(
    `$ hermes ${args.join(' ')}\n${execFileSync(process.execPath, [binary, ...args], { cwd, env, encoding: 'utf8' })}`,
  );
}

heading('1. In a temporary home, you enable the plugin. You have a test file and a project there.');
writeFile('test_mine.py', 'print("mine")\n');
writeFile('app/package.json', '{ "name": "app" }\n');
hermes('plugins', 'enable', 'disk-cleanup');

heading('2. An agent works');
const plugins = new PluginManager({ env, bundled });
await plugins.load();
const session = await plugins.startSession({ cwd });
for (const file of ['test_probe.py', 'report.md', 'app/sum.test.js', 'test_mine.py']) {
  console.log(`write_file  ${file}`);
  await session.runTool('write_file', { path: file, content: 'print(42)\n' }, (args) =>
    writeFile(args.path, args.content),
  );
}
const command = 'mkdir out && echo ok > out/test_run.log && echo 1,2 > tmp_rows.csv';
console.log(`terminal    ${command}`);
await session.runTool('terminal', { command }, (args) => shell(args.command));

heading('3. What is tracked');
console.log((await session.runCommand('/disk-cleanup status')).text);

heading('4. The session ends');
await session.end();
for (const file of [
  'test_probe.py',
  'out/test_run.log',
  'tmp_rows.csv',
  'report.md',
  'app/sum.test.js',
  'test_mine.py',
]) {
  const { reason, inTrash } = JSON.parse(
    (await plugins.runCommand(['disk-cleanup', 'explain', path.join(cwd, file), '--json'])).text,
  );
  const why = inTrash
    ? 'a test file that this session created; now in the trash'
    : reason.replace(`${cwd}/`, '');
  console.log(
    `${fs.existsSync(path.join(cwd, file)) ? 'kept   ' : 'removed'}  ${file.padEnd(17)} ${why}`,
  );
}
await plugins.close();

heading('5. And it can be undone');
hermes('disk-cleanup', 'restore', 'test_probe.py');
