// What one run showed to the hooks and to the model, as values by their dotted paths.
import assert from 'node:assert/strict';

/** Every prompt of a probing plugin starts with this. */
const PROMPT_MARK = 'Probe:';

/** Only the type of these can agree, and whether they are empty. */
const VARYING =
  /\.(transcript_path|agent_transcript_path|timestamp|duration_ms|turn_id|prompt_id|\w+_DATA)$/;
/** These must be equal to each other in the same places. */
const IDS = /\.(session_id|tool_use_id|agent_id|GEMINI_SESSION_ID)$/;

function* leavesOf(value, at = '') {
  const isBranch = typeof value === 'object' && value !== null && Object.keys(value).length > 0;
  if (!isBranch) yield [at, value];
  else for (const key of Object.keys(value)) yield* leavesOf(value[key], at ? `${at}.${key}` : key);
}

/** The texts of a request. Gemini CLI sends a prompt in parts, and they count as one text. */
function textsOf(value) {
  if (typeof value !== 'object') return typeof value === 'string' ? [value] : [];
  const start = value?.parts?.findIndex(({ text }) => text?.startsWith(PROMPT_MARK)) ?? -1;
  const texts = Object.values(value ?? {}).flatMap(textsOf);
  return start < 0 ? texts : [...texts, textsOf(value.parts.slice(start)).join('')];
}

/** Plays a turn from a clean project. */
export async function observe(machine, turn, play) {
  machine.sh('git clean -fq');
  machine.put(`${machine.project}/notes.txt`, 'said-by-the-file\nsecond line\n');
  machine.put('hooks.jsonl', '');
  machine.put('answers.json', JSON.stringify(turn.answers ?? {}));
  const requests = (await play(machine, turn)).map(textsOf);
  const hooks = machine
    .read('hooks.jsonl')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  // Two runs in which the plugin did not load would agree.
  assert.notEqual(hooks.length, 0, `No hook ran in ${play.name}.`);

  const names = hooks.map(({ input }) => input.hook_event_name);
  const seen = {
    events: hooks
      .map(({ input }) => [input.hook_event_name, input.tool_name].filter(Boolean).join(':'))
      .join(' '),
    modelCalls: requests.length,
    prompt: requests[0]?.findLast((text) => text.includes(PROMPT_MARK)),
    made: machine.sh('git ls-files --others'),
    // For each text of a hook, the number of the first request that has it.
    firstSent: {},
  };
  for (const [at, texts] of requests.entries())
    for (const said of texts.join('\n').match(/said-[\w-]+/g) ?? [])
      seen.firstSent[said] ??= at + 1;
  for (const [at, { input, started }] of hooks.entries())
    (seen[names[at]] ??= []).push({ ...input, ...(at === 0 && { started }) });
  if (Object.keys(seen.firstSent).length === 0) delete seen.firstSent;
  return normalize(leavesOf(seen), { [hooks[0].root]: '<plugin>', [machine.project]: '<project>' });
}

function normalize(leaves, folders) {
  const ids = new Map();
  const stable = (at, value) => {
    if (value === '' || value === null) return value;
    if (VARYING.test(at)) return `<${typeof value}>`;
    if (IDS.test(at)) {
      const known = ids.get(value) ?? `<id of ${at}>`;
      ids.set(value, known);
      return known;
    }
    if (typeof value !== 'string') return value;
    return Object.entries(folders).reduce((text, [from, to]) => text.replaceAll(from, to), value);
  };
  return new Map([...leaves].map(([at, value]) => [at, stable(at, value)]));
}
