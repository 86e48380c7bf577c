import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { Sandbox } from '#testing/sandbox';
import { PROPERTY_TIMEOUT, seeded } from '#testing/seeded';
import { createManager, fail, gate, never } from './__fixtures__/inline-host';

// A command is a list of words. Each plugin reacts to one word, adds it or removes it.
const has = ({ args }, word) => args.words.includes(word);
const BEHAVIOURS = {
  guard: (call, word) => has(call, word) && { block: word },
  effectGuard: ({ effect }, word) => effect.command.includes(word) && { block: word },
  thrower: (call, word) => has(call, word) && fail(),
  hanger: (call, word) => has(call, word) && never(),
  asker: (call, word) => has(call, word) && { ask: word },
  rewriter: ({ args }, word) => ({ args: { words: [...args.words, word] } }),
  replacer: (_, word) => ({ args: { words: [word] } }),
  sanitiser: ({ args }, word) => ({ args: { words: args.words.filter((each) => each !== word) } }),
  mutator: ({ args }, word) => void args.words.push(word),
  observer: ({ args }, word) => (args.words.push(word), fail()),
};
const REFUSERS = ['guard', 'effectGuard', 'thrower', 'hanger', 'sanitiser'];

const word = fc.constantFrom('a', 'b', 'c');
// Most faults need two rewrites in one call, so rewriting plugins are drawn more often.
const kind = fc.oneof(
  fc.constantFrom(...Object.keys(BEHAVIOURS)),
  fc.constantFrom('rewriter', 'sanitiser', 'asker'),
);
const delay = fc.nat(4);
const names = fc.subarray(['0', '1', '2', '3', '4', '5']);
const scenario = fc.record({
  specs: fc.array(fc.record({ kind, word, delay }), {
    minLength: 6,
    maxLength: 6,
  }),
  enabled: names,
  reloads: fc.array(
    fc.record({ enabled: names, edited: names, broken: names, delay: fc.nat(12) }),
    { maxLength: 3 },
  ),
  calls: fc.array(
    fc.record({
      words: fc.array(word, { maxLength: 2 }),
      delay,
      answer: fc.boolean(),
      thinking: fc.nat(12),
      abortAfter: fc.option(fc.nat(10), { freq: 2 }),
      // The words that a framework checks, and gets an approval for, before it runs the call.
      checkedFirst: fc.oneof(fc.constantFrom('none', 'same'), fc.array(word, { maxLength: 2 })),
    }),
    { minLength: 2, maxLength: 6 },
  ),
});

async function turns(count) {
  for (let turn = 0; turn < count; turn++) await nextTurn();
}

function toPlugin({ kind, word, delay }) {
  const act = (call) => BEHAVIOURS[kind](call, word);
  const handler = delay ? (call) => turns(delay).then(() => act(call)) : act;
  return async (ctx) => {
    await turns(delay);
    if (ctx.settings.broken) fail();
    gate(handler, { observer: kind === 'observer', timeoutMs: kind === 'hanger' ? 2 : Infinity })(
      ctx,
    );
  };
}

/** Plays a scenario, and gives each call's status and every broken promise. */
async function play({ specs, enabled, reloads, calls }, box) {
  const config = { enabled, settings: {} };
  const describeTool = (_, args) => ({ command: args.words.join(' ') });
  const { plugins } = createManager({ ...specs.map(toPlugin) }, { config, describeTool }, box);
  const session = await plugins.startSession();
  const violations = [];
  // A plugin must be obeyed from the end of the load that brings it in until it is disabled.
  let inForce = enabled;

  async function reloadAll() {
    for (const reload of reloads) {
      await turns(reload.delay);
      config.enabled = reload.enabled;
      for (const name of reload.edited)
        config.settings[name] = {
          edit: reloads.indexOf(reload),
          broken: reload.broken.includes(name),
        };
      inForce = inForce.filter((name) => reload.enabled.includes(name));
      await plugins.reload();
      inForce = reload.enabled.filter(
        (name) => inForce.includes(name) || !config.settings[name]?.broken,
      );
    }
  }

  async function call({ words, delay, answer, thinking, abortAfter, checkedFirst }) {
    const controller = new AbortController();
    const given = { words: [...words] };
    const approvals = [];
    const approve = async ({ args }) => {
      await turns(thinking);
      if (answer) approvals.push(args.words.join());
      return answer;
    };
    const run = (args) => {
      const concerned = inForce
        .map((name) => specs[name])
        .filter((spec) => has({ args }, spec.word));
      for (const { kind } of concerned) {
        if (REFUSERS.includes(kind)) violations.push(`${args.words} ran past a ${kind}`);
        if (kind === 'asker' && !approvals.includes(args.words.join()))
          violations.push(`${args.words} ran unapproved`);
      }
      if (controller.signal.aborted) violations.push('an aborted call ran');
    };

    await turns(delay);
    if (abortAfter !== null) void turns(abortAfter).then(() => controller.abort());
    const options = { signal: controller.signal, toolCallId: crypto.randomUUID() };
    if (checkedFirst !== 'none') {
      const checked = checkedFirst === 'same' ? given : { words: checkedFirst };
      const { ask } = await session.checkTool('t', checked, options);
      if (ask && (await approve(ask))) options.approved = ask.args;
    } else {
      options.approve = approve;
    }
    const { status } = await session.runTool('t', given, run, options);
    if (given.words.join() !== words.join()) violations.push("the caller's arguments changed");
    return status === 'ok' && approvals.length > 0 ? 'approved' : status;
  }

  const [statuses] = await Promise.all([Promise.all(calls.map(call)), reloadAll()]);
  await plugins.close();
  return { statuses, violations };
}

test(
  'property: no tool runs with arguments that a guard would block, or that the user did not approve',
  async () => {
    const box = new Sandbox();
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(scenario, async (generated) => {
        const { statuses, violations } = await play(generated, box);
        for (const status of statuses) seen.add(status);
        expect(violations).toEqual([]);
      }),
      { ...seeded(200), endOnFailure: !process.env.SEED },
    );
    // A manager that blocked every call would keep the promise too.
    expect([...seen].sort()).toEqual(['approved', 'blocked', 'error', 'ok']);
  },
  PROPERTY_TIMEOUT,
);
