// A small host with tools of its own, so that each call must be translated for the plugin's hooks.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { bundles } from '../../../packages/bundles/dist/index.js';
import { PluginManager } from '../../../packages/plugin-discovery/dist/index.js';

function save(file, text) {
  fs.writeFileSync(file, text);
  return 'Saved.';
}

const TOOLS = {
  shell: (cwd, command) => [
    'terminal',
    { command },
    (args) => {
      const { stdout, stderr, status } = spawnSync('sh', ['-c', args.command], {
        cwd,
        encoding: 'utf8',
      });
      return { stdout, stderr, exit_code: status };
    },
  ],
  read: (file) => ['read_file', { path: file }, (args) => fs.readFileSync(args.path, 'utf8')],
  write: (file, content) => [
    'write_file',
    { path: file, content },
    (args) => save(args.path, args.content),
  ],
  edit: (file, from, to) => [
    'patch',
    { path: file, old_string: from, new_string: to },
    (args) => {
      const text = fs.readFileSync(args.path, 'utf8').replace(args.old_string, args.new_string);
      return save(args.path, text);
    },
  ],
};

/** Plays a turn through our manager. Returns the requests that a model would have got. */
export async function playInManager({ home, project: cwd, env }, turn) {
  const { command, message: sent, steps = [] } = turn;
  // An agent may spell a command in its own way.
  const message = command ?? sent;
  const plugins = new PluginManager({ home, cwd, env, formats: [bundles()] });
  const session = await plugins.startSession();
  const requests = [];

  /** Calls the model until it has replied, and no hook makes it go on. */
  async function converse(history, instructionAfter, subagent) {
    for (let continuations = 0; ;) {
      if ((await session.beforeModelCall({ model: 'scripted', messages: [] })).blocked) return;
      const step = steps[requests.push([...history]) - 1] ?? 'Done.';
      if (typeof step === 'string') {
        const instruction = await instructionAfter(step, continuations++);
        if (instruction === undefined) return step;
        history.push(instruction);
      } else history.push((await session.runTool(...callOf(step), { subagent })).result);
    }
  }

  function callOf({ tool, file = '', args }) {
    if (tool !== 'delegate') return TOOLS[tool](path.join(cwd, file), ...args);
    const [subagentType, prompt] = args;
    const name = { subagentId: 'first', subagentType };
    const run = async () =>
      converse(
        [prompt, await session.startSubagent(name)],
        (reply, continuations) => session.endSubagent({ ...name, reply, continuations }),
        name,
      );
    return [
      'Agent',
      { subagent_type: subagentType, prompt, description: 'Help', run_in_background: false },
      run,
    ];
  }

  const prompt = session.isCommand(message) ? (await session.runCommand(message)).prompt : message;
  const start = prompt === undefined ? { blocked: true } : await session.startTurn(prompt);
  if (!start.blocked) {
    const history = [start.message, start.context];
    await session.afterTurn(await converse(history, (reply) => session.beforeTurnEnd(reply)));
  }
  await plugins.close();
  return requests;
}
