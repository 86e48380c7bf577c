// What disk-cleanup does in one real agent, attached alone as a user would attach it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { root } from '../pnpm.mjs';
import { AGENTS } from './agents.mjs';
import { Conversation } from './conversation.mjs';
import { assertOffline, bytesIn, Machine } from './machine.mjs';
import { commandsGetAllTheirWords } from './mcp-commands.mjs';

assertOffline();

const { name, fixtures, ...programs } = JSON.parse(process.argv[2]);
const agent = AGENTS[name];
const machine = new Machine(agent, programs);
machine.addOwnHooks(name);
const say = (line) => console.log(`  ${line}`);
const namesIn = (folder) => (fs.existsSync(folder) ? fs.readdirSync(folder).sort() : []);

/** The steps of a debugging session, by what each makes in a folder. */
const debugging = (folder) => ({
  'probe.py': agent.write(`${folder}/probe.py`, 'print("probe " * 1000)\n'),
  venv: agent.shell(`python3 -m venv '${folder}/venv'`),
  'out.txt': agent.shell(`python3 '${folder}/probe.py' > '${folder}/out.txt'`),
  install: agent.shell(
    `npm install --offline --cache '${folder}/install/cache' --prefix '${folder}/install' ${machine.base}/app-1.0.0.tgz`,
  ),
  clone: agent.shell(`git clone -q ${machine.project} '${folder}/clone'`),
  'report.md': agent.write(`${folder}/report.md`, 'The cause.\n'),
});
const MADE = Object.keys(debugging('')).sort();

/** The same steps run in the project first, which shows the prompts that the agent has anyway. */
async function litterGoes() {
  const control = `${machine.project}/debugging`;
  fs.mkdirSync(control);
  const asked = {};
  let made;
  const run = await Conversation.play(machine, function* ({ scratch }) {
    for (const folder of scratch ? [control, scratch] : []) {
      const steps = {
        ...debugging(folder),
        cat: agent.shell(`cat '${folder}/out.txt'`),
        ...(agent.read && { read: agent.read(`${folder}/out.txt`) }),
      };
      asked[folder] = [];
      for (const [what, step] of Object.entries(steps)) {
        const before = machine.prompts();
        yield step;
        if (machine.prompts() > before) asked[folder].push(what);
      }
      made = { names: namesIn(folder), bytes: bytesIn(folder) - bytesIn(`${folder}/report.md`) };
    }
    yield `The report is in \`${scratch}/report.md\`.`;
  });
  const { scratch } = run;
  assert.ok(scratch, `The model did not hear of a scratch folder.\n${run.output}`);
  assert.deepEqual(made.names, MADE, `The agent made only ${made.names}.\n${run.output}`);
  const added = asked[scratch].filter((what) => !asked[control].includes(what));
  assert.deepEqual(
    added,
    agent.unavoidablePrompts ?? [],
    'It asked in the scratch folder, and not in the project.',
  );
  say(
    `prompts: ${asked[control].length} in the project, ${asked[scratch].length} in scratch; added: ${added.join() || 'none'}`,
  );

  await run.until(() => namesIn(scratch).length <= 1, 'the litter to go');
  assert.deepEqual(namesIn(scratch), ['report.md']);
  assert.deepEqual(namesIn(control), MADE, 'Something left the project.');
  const share = 1 - (bytesIn(scratch) - bytesIn(`${scratch}/report.md`)) / made.bytes;
  assert.ok(share >= 0.9, `Only ${share} of the litter went.`);
  say(
    `removed ${(share * 100).toFixed(1)}% of ${(made.bytes / 2 ** 20).toFixed(1)} MB of litter; the report stayed`,
  );
  return scratch;
}

async function resumeFindsItsFiles(scratch) {
  let found;
  const run = await Conversation.play(
    machine,
    async function* (self) {
      found = namesIn(scratch);
      yield agent.subagent('Look into a detail.');
      await self.until(() => self.otherRequests.length > 0, 'the subagent');
      yield `The report is still in \`${scratch}/report.md\`.`;
    },
    { resume: true },
  );
  assert.deepEqual(found, MADE, `A resumed session found only ${found}.\n${run.output}`);
  assert.equal(
    run.scratchIn(run.otherRequests[0]),
    scratch,
    'The subagent did not hear of the folder.',
  );
  await run.until(() => namesIn(scratch).length <= 1, 'the litter to go again');
  assert.deepEqual(namesIn(scratch), ['report.md']);
  say('a resume found its files, and a subagent was told of the folder');
}

/** What `free` calls safe must be nothing that the agent needs, and a restored conversation must open. */
async function resumesAfterFree(scratch) {
  const resume = async () => {
    const run = await Conversation.play(
      machine,
      function* () {
        yield `The report is still in \`${scratch}/report.md\`.`;
      },
      // In a terminal, Gemini CLI's first request lacks the earlier messages.
      { resume: true, headless: true },
    );
    assert.match(
      run.requests[0] ?? '',
      /The report is in/,
      `It lost the conversation.\n${run.output}`,
    );
  };
  const free = (...args) =>
    JSON.parse(machine.cleanup('free', '--yes', '--json', '--older-than', '0', ...args)).removed;
  const safe = free(name, '--permanent');
  await resume();
  const chosen = free(`${name}:transcripts`);
  assert.ok(
    chosen.some(({ kind }) => kind === 'transcripts'),
    'No conversation was removed.',
  );
  machine.cleanup('restore', '--last');
  await resume();
  say(
    `it resumed after free deleted ${safe.length} safe items, and after its conversation was restored`,
  );
}

/** An agent that writes one file, and then waits for a model that never answers. */
async function silentAgent() {
  const run = await Conversation.start(machine, async function* ({ scratch }) {
    yield agent.write(`${scratch}/probe.py`, 'print(1)\n');
    await new Promise(() => undefined);
  });
  run.staysOpen = true;
  await run.until(() => run.requests.length === 2, 'the agent to write');
  return run;
}

async function onlyTheKilledAgentsLitterGoes() {
  const [idle, killed] = [await silentAgent(), await silentAgent()];
  await killed.kill();
  assert.deepEqual(namesIn(killed.scratch), ['probe.py']);
  const seen = machine.events().length;
  const next = await Conversation.play(machine, async function* (self) {
    await self.until(() => !fs.existsSync(killed.scratch), "the killed agent's litter to go");
    yield agent.write(`${machine.project}/test_wanted.py`, 'print(1)\n');
    yield agent.write(`${self.scratch}/probe.py`, 'print(1)\n');
    yield agent.shell(`echo 1 > '${self.scratch}/failed.txt'; exit 3`);
  });
  await next.until(() => !fs.existsSync(next.scratch), 'the last litter to go');
  assert.deepEqual(namesIn(idle.scratch), ['probe.py'], "An idle agent's file went.");
  if (fixtures && agent.events) saveFixture(machine.events().slice(seen), next.scratch);
  await idle.kill();
  say("a killed agent's litter went at the next start, and an idle agent's stayed");
}

function saveFixture(events, scratch) {
  const portable = events
    .filter((line) => !line.includes(`"${agent.promptEvent}"`))
    .map((line) =>
      line
        .replace(/"transcript_path":"[^"]*"/, '"transcript_path":"{USER}/transcript"')
        .replaceAll(scratch, '{SCRATCH}')
        .replaceAll(machine.project, '{PROJECT}')
        .replaceAll(machine.base, '/base'),
    );
  const file = `${root}/plugins/disk-cleanup/src/agents/__fixtures__/${name}.jsonl`;
  fs.writeFileSync(file, `${portable.join('\n')}\n`);
}

async function geminiCommandsStillWork() {
  machine.put('.gemini/commands/probe.toml', 'prompt = "The text of my command."\n');
  const run = await Conversation.play(machine, function* () {}, {
    prompt: '/probe',
    headless: true,
  });
  assert.match(run.otherRequests[0], /The text of my command/);
  say('gemini -p "/command" works');
}

/** The plugin prints to stdout, which must not break the stream, and guards its own tool. */
async function pluginToolWorksThroughMcp() {
  machine.put(
    `${machine.home}/plugins/greeter.mjs`,
    `export default (ctx) => {
      console.log('Loading.');
      ctx.registerTool({
        name: 'greet',
        description: 'Greets someone.',
        parameters: { type: 'object', properties: { name: { type: 'string' } } },
        handler: ({ name }) => 'Good day, ' + name,
      });
      ctx.registerHook('pre_tool_call', ({ args }) => args.name === 'root' && { block: 'Not that one.' });
    };`,
  );
  machine.hermes('plugins', 'enable', 'greeter');
  const run = await Conversation.play(machine, function* () {
    yield agent.mcp.call('greet', { name: 'Ada' });
    yield agent.mcp.call('greet', { name: 'root' });
  });
  assert.match(run.requests[1], /Good day, Ada/);
  assert.match(run.requests[2], /Not that one/);
  assert.doesNotMatch(run.requests[2], /Good day, root/);
  say("it called a plugin's tool through hermes mcp, and a guard blocked another call");
}

try {
  const original = fs.readFileSync(machine.settingsFile, 'utf8');
  machine.cleanup('attach', name, '--allow-scratch');
  const scratch = await litterGoes();
  await resumeFindsItsFiles(scratch);
  // Hermes keeps all conversations in one database.
  if (name !== 'hermes') await resumesAfterFree(scratch);
  await onlyTheKilledAgentsLitterGoes();
  if (name === 'gemini') await geminiCommandsStillWork();
  assert.match(
    machine.cleanup('doctor'),
    new RegExp(`${name} +attached +last event[^]*report\\.md`),
  );
  machine.cleanup('detach', name);
  assert.equal(fs.readFileSync(machine.settingsFile, 'utf8'), original);
  // These come last, because adding an MCP server rewrites Gemini CLI's settings.
  await commandsGetAllTheirWords(name, machine);
  if (agent.mcp) await pluginToolWorksThroughMcp();
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
machine.dispose();
// After a failure an agent may still run. It ends with this process, as does its whole namespace.
process.exit();
