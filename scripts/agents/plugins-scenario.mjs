// What plugins do in one real agent, attached with `hermes attach` and used in its terminal.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { AGENT_PLUGINS, FEATURES } from '../../packages/agents/dist/index.js';
import { listFolder } from '../../packages/system/dist/index.js';
import { root } from '../pnpm.mjs';
import { AGENTS } from './agents.mjs';
import { assertOffline, Machine, until } from './machine.mjs';
import { Terminal } from './terminal.mjs';

assertOffline();

const KEY = 'sk-made-up0123456789';
const { name, ...programs } = JSON.parse(process.argv[2]);
const agent = AGENTS[name];
const machine = new Machine(agent, programs);
const say = (line) => console.log(`  ${line}`);
const exists = (file) => fs.existsSync(path.join(machine.project, file));
const count = (text, part) => text.split(part).length - 1;
let terminal;

/** For each feature, a function that uses it and returns whether it worked. */
const CHECKS = {
  async block() {
    const formats = ['native', 'python', 'bundle'];
    const steps = formats.map((format) => agent.shell(`touch for-${format}`));
    const sent = await terminal.turn('Try three commands.', ...steps);
    return formats.every(
      (format, at) => !exists(`for-${format}`) && sent[at].includes(`The ${format} guard says no`),
    );
  },

  async ask() {
    const questions = () => terminal.dialogs.filter((text) => text.includes('has a question.'));
    await terminal.turn('Ask me.', agent.shell('touch asked-yes'));
    const wasAsked = questions().length > 0;
    assert.equal(exists('asked-yes'), wasAsked, 'The call did not follow the answer.');
    if (!wasAsked) return false;
    const before = questions().length;
    terminal.approves = false;
    const isOver = () => questions().length > before;
    await terminal.attempt('Ask me again.', isOver, agent.shell('touch asked-no'));
    terminal.approves = true;
    assert.ok(!exists('asked-no'), 'A refused call ran.');
    return true;
  },

  async rewrite() {
    await terminal.turn('Make a file.', agent.shell('touch original'));
    assert.ok(!exists('original'), 'The original call ran.');
    return exists('rewritten');
  },

  async redact() {
    const [sent] = await terminal.turn('Show it.', agent.shell('cat good.txt'));
    return sent.includes('good [hidden]');
  },

  async redactFailure() {
    const [sent] = await terminal.turn('Fail.', agent.shell('cat bad.txt no-such-file'));
    return sent.includes('bad [hidden]');
  },

  async redactError() {
    const read = agent.read ?? agent.viewImage;
    const [sent] = await terminal.turn('Read it.', read(`${machine.project}/missing.png`));
    return sent.includes('The error was replaced.');
  },

  async refuseMessage() {
    const isOver = (sent) => sent.length > 0 || terminal.screen.includes('message is refused.');
    await terminal.attempt('Say something forbidden.', isOver);
    await terminal.turn('Say something else.');
    return !terminal.requests.at(-1).includes('something forbidden');
  },

  async blockModel() {
    const reason = 'The budget is spent.';
    const isOver = (sent) => sent.length > 1 || terminal.screen.includes(reason);
    const steps = [agent.shell('cat budget.txt'), agent.shell('touch past-the-budget')];
    const [, next] = await terminal.attempt('Look at the costs.', isOver, ...steps);
    // Where the call cannot be stopped, the result is withheld and no other tool runs.
    assert.ok(!next || (next.includes(reason) && !next.includes('over budget')));
    assert.ok(!exists('past-the-budget'), 'A tool ran after the block.');
    return next === undefined;
  },

  async redactReply() {
    let wasShown = false;
    const isOver = () => {
      wasShown ||= terminal.screen.includes('A blunt reply.');
      return wasShown || terminal.screen.includes('A polite reply.');
    };
    terminal.model.lingerMs = 5000;
    await terminal.attempt('Be frank.', isOver, 'A blunt reply.');
    terminal.model.lingerMs = 0;
    await terminal.pause(5000);
    if (name === 'opencode') assert.match(terminal.screen, /A polite reply/);
    return !wasShown;
  },

  context: () => terminal.requests[0].includes('The context of the native plugin.'),

  async goOn() {
    const before = count(terminal.requests.at(-1), 'Do the rest.');
    const giveUpAt = Date.now() + 60_000;
    const isOver = (all) => all.length > 1 || (all.length > 0 && Date.now() > giveUpAt);
    const sent = await terminal.attempt('Do it all.', isOver, 'Half done.');
    return count(sent.at(-1), 'Do the rest.') > before;
  },

  async tools() {
    const [sent] = await terminal.turn('Greet Ada.', agent.pluginTool('greet', { name: 'Ada' }));
    return sent.includes('Good day, Ada.');
  },

  async skills() {
    const [sent] = await terminal.turn('Use the skill.', agent.skill('tidy', machine));
    return sent.includes('The steps of the skill.');
  },

  async commands() {
    const { command = (line) => `/${line}` } = agent;
    const expanded = await terminal.attempt(command('sum-up apples'), (all) => all.length > 0);
    assert.match(expanded[0], /The prompt of the command, for apples/);
    const isShown = () => /tracked/i.test(terminal.screen);
    const isOver = (sent) => sent.length > 0 || isShown();
    return (await terminal.attempt(command('disk-cleanup status'), isOver)).length === 0;
  },

  async subagents() {
    const own = [];
    const read = agent.read ?? ((file) => agent.shell(`cat ${file}`));
    machine.put(`${machine.project}/for-native.txt`, 'What the guard protects.');
    terminal.subagentStep = (body) => {
      if (!body.includes('The prompt of the subagent.')) return undefined;
      return own.push(body) === 1 ? read(`${machine.project}/for-native.txt`) : 'Read.';
    };
    const isOver = (all) => own.length > 1 || (own.length === 0 && all.length > 1);
    await terminal.attempt('Hand it on.', isOver, agent.namedSubagent('reader'));
    if (own.length === 0) return false;
    assert.match(own[1], /The native guard says no/, "A subagent's call passed the guards by.");
    assert.doesNotMatch(own[1], /What the guard protects/);
    return true;
  },

  subagentGoOn() {
    const told = terminal.requests.filter((body) => body.includes('Read once more.'));
    assert.equal(told.length > 0, name !== 'pi', 'No model got the instruction.');
    return told.some((body) => body.includes('The prompt of the subagent.'));
  },

  async compact() {
    // Gemini CLI announces a compaction at every step, and a plugin must hear of none of those.
    assert.ok(!exists('compacted'), 'A plugin heard of a compaction that did not happen.');
    if (agent.compactKeys) terminal.press(...agent.compactKeys);
    else await terminal.type(agent.compactOnRequest ?? '/compact');
    await terminal.until(() => exists('compacted'), 'a plugin to hear of the compaction');
    await terminal.settle();
    await terminal.turn('Go on from the summary.');
    return !agent.compactOnRequest;
  },
};

/** The docs' table, as whether this agent has each feature. */
function documented() {
  const rows = fs
    .readFileSync(`${root}/docs/attach.md`, 'utf8')
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  const column = rows.find((row) => row[1] === 'Plugins can').indexOf(plugin.agent.title);
  const cellOf = (label) => rows.find((row) => row[1] === label)[column];
  return mapValues(FEATURES, (label) => cellOf(label).startsWith('Yes'));
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** An agent may hand the model a skill that a message mentions. Otherwise the model opens it. */
async function skillGuardsHold() {
  const touch = agent.shell('touch careless');
  const sent = agent.mention
    ? await terminal.turn(`Now use ${agent.mention('careful')} for this.`, touch)
    : await terminal.turn('Use the careful skill.', agent.skill('careful', machine), touch);
  assert.ok(sent.at(-1).includes('The steps of the careful skill.'), 'The model got no skill.');
  assert.ok(!exists('careless'), 'A command ran that the skill in use disallows.');
  say("a skill's own guard held once it was used");
}

async function guardOutlastsItsHost() {
  const killHost = async () => {
    const hosts = machine.hosts();
    assert.notEqual(hosts.length, 0, 'No host was running.');
    for (const pid of hosts) process.kill(pid, 'SIGKILL');
    // A call that still reaches the dying host is blocked unchecked. Its last thread closes the socket.
    const hasThreads = (pid) => listFolder(`/proc/${pid}/task`).length > 1;
    await until(
      () => machine.hosts().every((pid) => !hosts.includes(pid)) && !hosts.some(hasThreads),
      () => 'the host to die',
    );
    return agent.shell('touch for-native-again');
  };
  const before = count(terminal.requests.at(-1), 'The native guard says no');
  const [sent] = await terminal.turn('Try once more.', killHost);
  assert.ok(!exists('for-native-again'), 'The call ran after the host was killed.');
  const result = sent.slice(sent.lastIndexOf('for-native-again')).slice(0, 600);
  const reason = `No new host checked the call. The model got:\n${result}`;
  assert.ok(count(sent, 'The native guard says no') > before, reason);
  say('the host was killed, and the guard still held');
}

/** Without Hermes, the call that the guard would block runs. */
async function runsUnguarded(file) {
  terminal = await Terminal.open(machine);
  await terminal.turn('Make a file.', agent.shell(`touch ${file}`));
  assert.ok(exists(file), `The agent did not run the command.\n${terminal.screen}`);
  await stopAgent();
}

async function stopAgent() {
  terminal.close();
  terminal = undefined;
  if (agent.stop) machine.sh(agent.stop(programs));
  await until(
    () => machine.hosts().length === 0,
    () => 'the host to end with its agent',
  );
}

const plugin = AGENT_PLUGINS.get(name);
const ownFiles = () => agent.ownFiles.map((file) => machine.read(file));

try {
  machine.put(`${machine.project}/good.txt`, `good ${KEY}\n`);
  machine.put(`${machine.project}/bad.txt`, `bad ${KEY}\n`);
  machine.put(`${machine.project}/budget.txt`, 'over budget\n');
  // An agent adds to its own settings at its first start.
  await runsUnguarded('for-native-before');
  const original = ownFiles();

  // The plugins come second, to show that enabling one needs no new attach.
  machine.hermes('attach', name);
  fs.cpSync(`${import.meta.dirname}/plugins`, `${machine.home}/plugins`, { recursive: true });
  machine.hermes('plugins', 'enable', 'native', 'python', 'bundle', 'disk-cleanup');

  terminal = await Terminal.open(machine);
  const seen = {};
  for (const [feature, label] of Object.entries(FEATURES)) {
    seen[feature] = await CHECKS[feature]();
    say(`${seen[feature] ? 'yes' : 'no '} ${label}`);
  }
  assert.ok(!terminal.requests.some((body) => body.includes(KEY)), 'The key reached the model.');
  await skillGuardsHold();
  if (name !== 'pi') await guardOutlastsItsHost();
  assert.match(machine.hermes('plugins', 'log'), new RegExp(`${name} +blocked +python`));
  // It exits 1 if the agent is not protected.
  machine.hermes('doctor');
  await stopAgent();

  fs.renameSync(machine.home, `${machine.home}-away`);
  await runsUnguarded('for-native-without-home');
  fs.renameSync(`${machine.home}-away`, machine.home);
  say('with the Hermes home gone, it ran as before');

  machine.hermes('detach', name);
  assert.deepEqual(ownFiles(), original);
  await runsUnguarded('for-native-after');
  say('after detach its files were as before, and the command ran');

  assert.deepEqual(
    seen,
    mapValues(plugin.support, (has) => has === true),
  );
  assert.deepEqual(seen, documented());
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
machine.dispose();
// After a failure an agent may still run. It ends with this process, as does its whole namespace.
process.exit();
