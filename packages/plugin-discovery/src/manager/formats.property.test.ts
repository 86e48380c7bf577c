// The promise of guards.property.test.ts, for real plugins of each format, and for redactors too.
import { setTimeout as sleep } from 'node:timers/promises';
import { bundles } from '@hermes/bundles';
import { python } from '@hermes/python';
import fc from 'fast-check';
import { Sandbox } from '#testing/sandbox';
import { PROPERTY_TIMEOUT, seeded } from '#testing/seeded';
import { filesOf, FORMATS } from './__fixtures__/three-formats';
import { PluginManager } from './manager';

const MARK = '7305918264';
const keysOf = (formats) => formats.map((format) => `${format}-key-${MARK}`).join(' ');

const format = fc.constantFrom(...FORMATS);
const delay = fc.nat(60);
const fault = fc.constantFrom('none', 'crash', 'kill', 'hang', 'garble');
const stage = fc.constantFrom('guard', 'result', 'reply');
const scenario = fc.record({
  broken: fc.subarray(FORMATS, { maxLength: 1 }),
  calls: fc.array(fc.record({ format, fault, stage, delay }), { minLength: 3, maxLength: 6 }),
  reloads: fc.array(fc.record({ format, isBroken: fc.boolean(), delay }), { maxLength: 2 }),
});

const everyCall = (faults) =>
  FORMATS.flatMap((format) =>
    faults.flatMap((fault) =>
      ['guard', 'result', 'reply'].map((stage, index) => ({
        format,
        fault,
        stage,
        delay: index * 20,
      })),
    ),
  );
const editAll = FORMATS.map((format) => ({ format, isBroken: false, delay: 5 }));
// These come before the random ones, so that a short run too meets each failure in each format.
const examples = [
  { broken: [], calls: everyCall(['none', 'crash', 'garble']), reloads: editAll },
  { broken: [], calls: everyCall(['kill', 'hang']), reloads: [] },
  ...FORMATS.map((format) => ({ broken: [format], calls: everyCall(['none']), reloads: [] })),
].map((example) => [example]);

/** Plays a scenario, and gives every broken promise. */
async function play({ broken, calls, reloads }) {
  const has = (fault) => calls.some((call) => call.fault === fault);
  const timeout = has('hang') ? 0.2 : 60;
  const entries = { python: { hook_timeout: timeout } };
  const box = new Sandbox({
    'config.yaml': JSON.stringify({ plugins: { enabled: FORMATS, entries } }),
  });
  const install = (format, isBroken, revision) =>
    box.putAll(filesOf(format, { isBroken, revision, timeout }));
  for (const format of FORMATS) install(format, broken.includes(format), 0);

  const violations = [];
  const shownTo = (reader) => (value) => {
    const text = JSON.stringify(value);
    if (text.includes(MARK)) violations.push(`${reader} got ${text}`);
  };
  const log = shownTo('the log');
  const plugins = new PluginManager({
    env: box.env,
    cwd: box.cwd,
    hostDir: box.cwd,
    formats: [python(), bundles()],
    logger: { debug: log, info: log, warn: log, error: log },
    onDecision: log,
  });
  const session = await plugins.startSession();
  // A kill or a short deadline may fail other calls too. Nothing else may.
  const isCalm = broken.length === 0 && !has('kill') && !has('hang');

  async function call({ format, fault, stage, delay }) {
    await sleep(delay);
    const trigger = `${fault}-${format}`;
    let shown;
    if (stage === 'guard') {
      const command = `${trigger} deny-${format}`;
      const run = () => violations.push(`"${command}" ran`);
      shown = (await session.runTool('bash', { command }, run)).result;
    } else if (stage === 'result') {
      const run = () => `${trigger} ${keysOf(FORMATS)}`;
      shown = (await session.runTool('bash', { command: 'env' }, run)).result;
    } else {
      // Claude Code has no hook that changes a reply.
      shown = await session.transformReply(`${trigger} ${keysOf(['native', 'python'])}`);
    }
    shownTo(stage === 'reply' ? 'the user' : 'the model')(shown);
    if (isCalm && fault === 'none' && !/^No\.$|^\S+( \[hidden\])+$/.test(shown))
      violations.push(`a healthy ${stage} of ${format} gave: ${shown}`);
  }

  async function reloadAll() {
    for (const [index, { format, isBroken, delay }] of reloads.entries()) {
      await sleep(delay);
      install(format, isBroken, index + 1);
      await plugins.reload();
    }
  }

  try {
    await Promise.all([...calls.map(call), reloadAll()]);
    const files = box.sh(`grep -rl ${MARK} ${box.base} || true`);
    return files ? [...violations, `a secret is in ${files}`] : violations;
  } finally {
    await plugins.close();
  }
}

test(
  'property: in every format, no failure lets a forbidden call run or a secret out',
  async () => {
    await fc.assert(
      fc.asyncProperty(scenario, async (generated) => expect(await play(generated)).toEqual([])),
      { ...seeded(examples.length + 3), examples, endOnFailure: !process.env.SEED },
    );
  },
  PROPERTY_TIMEOUT,
);
