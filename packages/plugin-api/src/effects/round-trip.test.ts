import fc from 'fast-check';
import { applyCalls, rewriteArguments } from './rewrite';
import { stepsOf, toCalls } from './to-calls';
import { describeHermesTool, toEffect } from './to-effect';
import { AGENT_TOOLS, mainRow } from './tool-table';

const AGENTS = Object.keys(AGENT_TOOLS);
const OPTIONS = { seed: 18, numRuns: 300 };

// Short words make equal values, such as a path that is also the content, likely.
const word = fc.oneof(fc.constantFrom('a', 'b'), fc.stringMatching(/^[\w./-]+$/));
const text = fc.oneof(word, fc.string());
const EFFECTS = {
  shell: fc.record({ command: text }),
  patch: fc.record({ patch: text, writes: fc.constant([]) }),
  write: fc.record({ writes: fc.tuple(word), content: text }),
  edit: fc.record({ writes: fc.tuple(word), edits: fc.tuple(fc.record({ from: text, to: text })) }),
  read: fc.record({ writes: fc.constant([]), reads: fc.tuple(word) }),
  'web-search': fc.record({ query: text }),
};
const agentsWith = (kind) =>
  fc.constantFrom(...AGENTS.filter((agent) => mainRow(AGENT_TOOLS[agent], kind)));
const callOf = (agent, effect) => ({
  ...toCalls(agent, { toolName: '', args: {}, effect })[0],
  effect,
});

describe.each(Object.entries(EFFECTS))('an effect of the kind %s', (kind, effects) => {
  const agents = agentsWith(kind);

  test("is the effect of each agent's call for it, whether or not the agent is known", () => {
    const holds = (agent, effect) => {
      const { toolName, args } = callOf(agent, effect);
      expect(toEffect(agent, toolName, args)).toEqual(effect);
      expect(describeHermesTool(toolName, args)).toEqual(effect);
    };
    fc.assert(fc.property(agents, effects, holds), OPTIONS);
  });

  test("is changed in one agent's call by a rewrite in another agent's terms", () => {
    const holds = (host, guest, before, after) => {
      const [call, expected] = [callOf(host, before), callOf(host, after).args];
      expect(rewriteArguments(call.args, before, after)).toEqual(expected);
      const wanted = toCalls(guest, callOf(host, after)).map(({ args }) => args);
      expect(applyCalls(guest, call, wanted)).toEqual(expected);
    };
    fc.assert(fc.property(agents, agents, effects, effects, holds), OPTIONS);
  });
});

test('no file and no edit is lost when a call is split into several', () => {
  const files = fc.uniqueArray(word, { maxLength: 3 });
  const edits = fc.array(fc.record({ from: text, to: text, all: fc.boolean() }), { maxLength: 3 });
  const effects = fc.record({ writes: files, reads: files, content: text, edits });
  const holds = (agent, effect) => {
    const calls = toCalls(agent, { toolName: '', args: {}, effect });
    const steps = calls.flatMap(({ toolName, args }) => stepsOf(toEffect(agent, toolName, args)));
    expect(steps).toEqual(stepsOf(effect));
  };
  fc.assert(fc.property(fc.constantFrom('hermes', 'claude-code'), effects, holds), OPTIONS);
});
