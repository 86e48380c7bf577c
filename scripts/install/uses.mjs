// What a user does with an installed package. Each function throws unless it works.
import assert from 'node:assert/strict';
import fs from 'node:fs';

/** `job` must create both files as an agent would, and end its session. */
export function checkMainJob(project, job) {
  const [litter, wanted] = ['test_probe.py', 'report.md'].map((name) => `${project.home}/${name}`);
  fs.rmSync(wanted, { force: true });
  job([litter, wanted]);
  assert.deepEqual([litter, wanted].map(fs.existsSync), [false, true]);
}

export function checkBinary(project) {
  const send = (event) =>
    project.run(['node_modules/.bin/hermes-disk-cleanup', 'hook', 'claude-code'], {
      input: JSON.stringify({ session_id: 's', ...event }),
    });
  checkMainJob(project, (files) => {
    for (const file_path of files) {
      const call = { tool_name: 'Write', tool_input: { file_path } };
      send({ hook_event_name: 'PreToolUse', ...call });
      project.put(file_path, '');
      send({ hook_event_name: 'PostToolUse', ...call });
    }
    send({ hook_event_name: 'SessionEnd' });
  });
  project.npx('hermes-disk-cleanup', 'attach', 'codex');
  assert.match(project.npx('hermes-disk-cleanup', 'doctor'), /codex +attached[^]*up to date/);
}

export function checkHost(project, source) {
  checkMainJob(project, (files) => {
    const found = project.script(
      'host.mjs',
      `import fs from 'node:fs';
        import { PluginManager } from '@hermes/plugin-discovery';
        const plugins = new PluginManager({ config: { enabled: ['disk-cleanup'] } });
        console.log((await plugins.load()).loaded[0].source);
        const session = await plugins.startSession();
        for (const path of ${JSON.stringify(files)}) await session.runTool('write_file', { path }, () => fs.writeFileSync(path, ''));
        await plugins.close();`,
    );
    assert.equal(found.trim(), source);
  });
}

export function checkCli(project) {
  const sources = () =>
    JSON.parse(project.npx('hermes', 'plugins', 'list', '--json')).map(
      ({ name, source, problem }) => [name, source, problem],
    );
  assert.deepEqual(sources(), [['disk-cleanup', 'bundled', undefined]]);
  project.npx('hermes', 'plugins', 'enable', 'disk-cleanup');
  checkMainJob(project, (files) => {
    for (const file of files) project.put(file, '');
    project.npx('hermes', 'disk-cleanup', 'track', files[0], 'test');
    project.npx('hermes', 'disk-cleanup', 'quick');
  });
  assert.match(project.npx('hermes', 'plugins', 'doctor'), /^ok +disk-cleanup/);
  assert.match(project.npx('hermes', 'memory', 'setup', 'notes'), /now notes/);

  project.put(`${project.home}/plugins/disk-cleanup/plugin.yaml`, '');
  project.put(
    `${project.home}/plugins/disk-cleanup/index.ts`,
    `export default (ctx: any) => ctx.registerCommand({ name: 'disk-cleanup', handler: () => 'mine' });`,
  );
  assert.deepEqual(sources(), [['disk-cleanup', 'user', undefined]]);
  assert.equal(project.npx('hermes', 'disk-cleanup'), 'mine\n');

  project.npx('hermes', 'plugins', 'create', 'fresh');
  assert.match(project.run(['npm', 'test'], { cwd: `${project.folder}/fresh` }), /pass 1/);
}

/** A Claude Code plugin and a Python plugin, each with one command. */
function putForeignPlugins(project) {
  const files = {
    'kit/.claude-plugin/plugin.json': '{ "name": "kit" }',
    'kit/commands/review.md': 'Review $ARGUMENTS.',
    'snake/plugin.yaml': 'name: snake',
    'snake/__init__.py':
      'def register(ctx):\n    ctx.register_command("hiss", lambda raw: "Hiss, " + raw)\n',
  };
  for (const [file, text] of Object.entries(files))
    project.put(`${project.home}/plugins/${file}`, text);
}

export function checkFormatsInCli(project) {
  putForeignPlugins(project);
  project.npx('hermes', 'plugins', 'enable', 'kit', 'snake');
  assert.match(project.npx('hermes', 'review', 'this'), /Review this\./);
  assert.equal(project.npx('hermes', 'hiss', 'you'), 'Hiss, you\n');
}

export function checkFormatsInHost(project) {
  putForeignPlugins(project);
  for (const [file, load] of [
    ['formats.mjs', 'await import'],
    ['formats.cjs', 'require'],
  ]) {
    const output = project.script(
      file,
      `(async () => {
        const { PluginManager } = ${load}('@hermes/plugin-discovery');
        const formats = [(${load}('@hermes/python')).python(), (${load}('@hermes/bundles')).bundles()];
        const plugins = new PluginManager({ formats, config: { enabled: ['kit', 'snake'] } });
        await plugins.load();
        console.log((await plugins.runCommand('/review this')).prompt.trim());
        console.log((await plugins.runCommand('/hiss you')).text);
        await plugins.close();
      })();`,
    );
    assert.equal(output, 'Review this.\nHiss, you\n');
  }
}
