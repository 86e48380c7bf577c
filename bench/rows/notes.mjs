// The notes memory provider, as its file grows.
import assert from 'node:assert/strict';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { PluginManager } from '../../packages/plugin-discovery/dist/index.js';
import { Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const VOCABULARY = 30_000;
let seed = 1;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const spellings = range(VOCABULARY).map((rank) =>
  range(3 + Math.floor(Math.log10(rank + 1) + 3 * random()))
    .map(() => String.fromCharCode(97 + 26 * random()))
    .join(''),
);
/** As in real text, a word's frequency is inverse to its rank. */
const sentence = (words) =>
  range(words)
    .map(() => spellings[Math.floor(VOCABULARY ** random()) - 1])
    .join(' ');

async function managerWith(count) {
  const home = new Home();
  const notes = range(count).map(() => `- ${sentence(15)}\n`);
  home.put('memories/notes.md', notes.join(''));
  const plugins = new PluginManager({ env: home.env, config: { memoryProvider: 'notes' } });
  await plugins.load();
  return plugins;
}

/** The hold includes the first indexing, each `remember`, and a message of 1 MB. */
async function recallAfterNote() {
  const [few, many] = [await managerWith(1000), await managerWith(100_000)];
  const messages = range(52).map(() => sentence(15));
  const document = sentence(150_000);
  const turn =
    ({ memory }) =>
    async (round) => {
      const text = messages[round];
      await memory.remember(text);
      return time(async () => assert.equal((await memory.recall(text))[0].text, text));
    };
  const delay = monitorEventLoopDelay({ resolution: 1 });
  await sleep(5);
  delay.enable();
  await sleep(5);
  const first = await time(() => many.memory.recall('heron'));
  const result = await compare(messages.length - 1, turn(few), turn(many));
  const pasted = await time(async () => {
    await many.memory.recall(document);
    await many.memory.remember(document);
  });
  delay.disable();
  await Promise.all([few.close(), many.close()]);
  const [hold, indexing, paste] = [delay.max / 1e6, first, pasted].map((ms) => ms.toFixed(0));
  const note = `longest hold ${hold} ms, first recall ${indexing} ms, 1 MB pasted ${paste} ms`;
  return { ...result, megabytes: process.resourceUsage().maxRSS / 1024, note };
}

export default [
  { name: 'notes: a recall after a new note, 100,000', target: 10, run: recallAfterNote },
];
