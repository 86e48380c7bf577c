// A Claude Code plugin, the turns that it is tried with, and where Hermes differs by design.
import { context, edit, hooksFile, read, shell, specific, subagent, write } from './steps.mjs';

const WITH_SHELL = '---\nallowed-tools: Bash\n---\n';

export const FILES = {
  '.claude-plugin/plugin.json': '{ "name": "probe" }',
  'hooks/hooks.json': hooksFile('${CLAUDE_PLUGIN_ROOT}', [
    ...['SessionStart', 'UserPromptSubmit', 'UserPromptExpansion', 'Stop', 'SessionEnd'],
    ...['PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'SubagentStart', 'SubagentStop'],
  ]),
  'commands/words.md': `---
arguments: [first, second, third, fourth, fifth, sixth]
---
Probe: all [$ARGUMENTS]
by place [$0] [$1] [$2] [$ARGUMENTS[3]] [$9] [$ARGUMENTS[9]]
by name [$first] [$second] [$sixth] [$firstly]
escaped [\\$0] [\\$ARGUMENTS]
folders [\${CLAUDE_PLUGIN_ROOT}] [\${CLAUDE_PROJECT_DIR}] [\${HOME}]
`,
  'commands/amounts.md': "Probe: $0 costs $1,200 or $1.50, not $100. Use awk '{print $1}'.\n",
  'commands/plain.md': 'Probe: no place for arguments.\n',
  'commands/file.md': 'Probe: sum up @notes.txt and @missing.txt for a@example.invalid\n',
  'commands/shell.md': `${WITH_SHELL}Probe: inline !\`echo one $0\` and !\`grep absent notes.txt\`.
\`\`\`!
echo two
for word in three four; do
  echo "$word"
done
\`\`\`
Not a command: wow!\`echo five\`
`,
  'commands/failing.md': `${WITH_SHELL}Probe: !\`ls missing.txt\`\n`,
  'skills/tidy/SKILL.md':
    '---\ndescription: Tidies\n---\nProbe: tidy $ARGUMENTS with ${CLAUDE_SKILL_DIR}/rules.\n',
  'agents/reader.md': '---\nname: reader\ndescription: Reads\n---\nYou read.\n',
};

export function install(machine, folder) {
  const [claude] = machine.agent.start(machine.programs).command;
  // Nobody can answer a dialog, and permissions are not what is compared.
  const permissions = { defaultMode: 'default', allow: ['Bash', 'Write', 'Edit'] };
  machine.put('.claude/settings.json', JSON.stringify({ permissions }));
  machine.sh(
    `'${claude}' plugin marketplace add ${folder}/.. && '${claude}' plugin install probe@market`,
  );
}

export const CASES = {
  arguments: { message: '/probe:words one two three four' },
  quotes: { message: String.raw`/probe:words "a b" 'c d' e"f g" $1` },
  'an apostrophe and a backslash': { message: String.raw`/probe:words it's a\b` },
  'no arguments': { message: '/probe:words' },
  amounts: { message: '/probe:amounts tea milk' },
  'unused arguments': { message: '/probe:plain "a b" c' },
  '@file': { message: '/probe:file' },
  'inline and multi-line commands': { message: '/probe:shell word' },
  'a command that fails in a prompt': { message: '/probe:failing' },
  'a skill': { message: '/probe:tidy the desk' },
  tools: {
    message: 'Use the tools.',
    steps: [
      shell('echo out'),
      read('notes.txt'),
      write('new.txt', 'old\n'),
      edit('new.txt', 'old', 'new'),
    ],
  },
  'a failed command': {
    message: 'Fail.',
    steps: [shell('echo out; echo err >&2; exit 3'), shell('grep absent notes.txt')],
    answers: { PostToolUseFailure: [context('PostToolUseFailure', 'said-after-failure')] },
  },
  'answers about tools': {
    message: 'Try.',
    steps: [
      shell('touch denied'),
      shell('touch exited'),
      shell('touch original'),
      shell('head -1 notes.txt'),
    ],
    answers: {
      PreToolUse: [
        specific('PreToolUse', {
          permissionDecision: 'deny',
          permissionDecisionReason: 'said-in-denial',
        }),
        { exit: 2, stderr: 'said-on-stderr' },
        specific('PreToolUse', {
          updatedInput: { command: 'touch rewritten' },
          additionalContext: 'said-before',
        }),
      ],
      PostToolUse: [
        { decision: 'block', reason: 'said-as-feedback' },
        specific('PostToolUse', {
          updatedToolOutput: { stdout: 'said-in-place', stderr: '', interrupted: false },
        }),
      ],
    },
  },
  'a guard that crashes': {
    message: 'Try.',
    steps: [shell('touch unguarded')],
    answers: { PreToolUse: [{ exit: 1 }] },
  },
  "context, and Stop's": {
    message: 'Go.',
    steps: ['First.', 'Second.', 'Third.'],
    answers: {
      SessionStart: [{ text: 'said-at-start' }],
      UserPromptSubmit: [context('UserPromptSubmit', 'said-with-prompt')],
      Stop: [{ decision: 'block', reason: 'said-as-reason' }, context('Stop', 'said-as-context')],
    },
  },
  'a refused message': {
    message: 'Go.',
    answers: { UserPromptSubmit: [{ decision: 'block', reason: 'said-in-refusal' }] },
  },
  'a subagent': {
    message: 'Hand it on.',
    steps: [subagent('probe:reader', 'Read.'), shell('echo inside'), 'Half read.', 'All read.'],
    answers: {
      SubagentStart: [context('SubagentStart', 'said-to-subagent')],
      SubagentStop: [{ decision: 'block', reason: 'said-to-go-on' }],
    },
  },
};

const SHOWN_TO_GUARDS = 'guards see it as a call of `Bash`,** and an `@path` as one of `Read`';
const afterExpansion = (added) => (events) => events.replace('Expansion', `Expansion ${added}`);
const NO_DETAILS = "A `tool_response` has none of Claude Code's own notes and counts";

export const DIFFERENCES = [
  {
    docs: 'lacks `prompt_id`, `model`, `effort` and `context_window`',
    at: /^\w+\.\d+\.(prompt_id|model|effort\..*|context_window\..*)$/,
  },
  {
    docs: 'White space around a prompt is dropped',
    at: /^prompt$/,
    here: (text) => text?.replace(/\n(?=\n\nARGUMENTS|$)/, ''),
  },
  {
    docs: "A skill's folder is named at its end, and only if it has other files",
    in: ['a skill'],
    at: /^prompt$/,
    here: (text) => text.replace('Base directory for this skill: <plugin>/skills/tidy\n\n', ''),
  },
  {
    docs: 'The file, added at the end',
    in: ['@file'],
    at: /^prompt$/,
    here: (text) =>
      `${text}\n\nThe content of <project>/notes.txt:\nsaid-by-the-file\nsecond line\n`,
  },
  {
    docs: SHOWN_TO_GUARDS,
    in: ['@file'],
    at: /^events$/,
    here: afterExpansion('PreToolUse:Read PostToolUse:Read'),
  },
  {
    docs: SHOWN_TO_GUARDS,
    in: ['inline and multi-line commands'],
    at: /^events$/,
    here: afterExpansion(Array(3).fill('PreToolUse:Bash PostToolUse:Bash').join(' ')),
  },
  {
    docs: SHOWN_TO_GUARDS,
    in: ['a command that fails in a prompt'],
    at: /^events$/,
    here: afterExpansion('PreToolUse:Bash PostToolUseFailure:Bash'),
  },
  {
    docs: 'Output keeps its last line end',
    at: /\.(tool_response\.stdout|error)$/,
    here: (text) => text && `${text.replace('out\nerr', 'out\n\nerr')}\n`,
  },
  {
    docs: "`Write` and `Edit` have the host's text in an added `result`",
    in: ['tools'],
    at: /^PostToolUse\.[23]\.tool_response\.result$/,
    here: 'Saved.',
  },
  { docs: '`structuredPatch` is empty', at: /\.structuredPatch\./ },
  { docs: '`structuredPatch` is empty', at: /\.structuredPatch$/, here: [] },
  { docs: '`originalFile` is null', at: /\.originalFile$/, here: null },
  {
    docs: NO_DETAILS,
    at: /\.tool_response\.(noOutputExpected|returnCodeInterpretation|exitMeaning)$/,
  },
  {
    docs: NO_DETAILS,
    in: ['a subagent'],
    at: /^PostToolUse\.1\.tool_response\.(?!status|prompt|agentType|content)/,
  },
  {
    docs: 'Claude Code goes on after a failed hook. Here [it blocks or withholds]',
    in: ['a guard that crashes'],
    at: /^(events|made)$/,
    here: (text) => text.replace(/ PostToolUse:Bash|unguarded\n/, ''),
  },
];
