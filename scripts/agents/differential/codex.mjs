// A Codex plugin, the turns that it is tried with, and where Hermes differs by design.
import { context, edit, hooksFile, shell, specific, write } from './steps.mjs';

export const FILES = {
  '.codex-plugin/plugin.json': '{ "name": "probe", "version": "1.0.0" }',
  'hooks/hooks.json': hooksFile('${PLUGIN_ROOT}', [
    ...['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse', 'Stop', 'SessionEnd'],
  ]),
  'skills/tidy/SKILL.md':
    '---\nname: tidy\ndescription: Tidies\n---\nProbe: $ARGUMENTS, $0, $1,200, @notes.txt and !`echo one`.\n',
};

export function install(machine, folder) {
  const [codex] = machine.agent.start(machine.programs).command;
  machine.sh(
    `'${codex}' plugin marketplace add ${folder}/.. 2>&1 && '${codex}' plugin add probe@market 2>&1`,
  );
}

export const CASES = {
  'a skill': { message: '$probe:tidy the desk', command: '/probe:tidy the desk' },
  tools: {
    message: 'Use the tools.',
    steps: [
      shell('echo out'),
      shell('echo err >&2; exit 3'),
      write('new.txt', 'old\n'),
      edit('new.txt', 'old', 'new'),
    ],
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
          permissionDecision: 'allow',
          updatedInput: { command: 'touch rewritten' },
        }),
      ],
      PostToolUse: [
        context('PostToolUse', 'said-after'),
        { decision: 'block', reason: 'said-in-place' },
      ],
    },
  },
  'context, and Stop': {
    message: 'Go.',
    steps: ['First.', 'Second.'],
    answers: {
      SessionStart: [{ text: 'said-at-start' }],
      UserPromptSubmit: [context('UserPromptSubmit', 'said-with-prompt')],
      Stop: [{ decision: 'block', reason: 'said-as-reason' }],
    },
  },
  'a refused message': {
    message: 'Go.',
    answers: { UserPromptSubmit: [{ decision: 'block', reason: 'said-in-refusal' }] },
  },
};

const AS_COMMAND = 'A skill is a command, `/<plugin>:<name>`, and its prompt is its text alone';

export const DIFFERENCES = [
  {
    docs: '`model` and the ids of turns are empty',
    at: /\.(model|turn_id)$/,
    here: (value) => value && '',
  },
  {
    docs: AS_COMMAND,
    in: ['a skill'],
    at: /^UserPromptSubmit\.0\.prompt$/,
    here: (line) => line.replace('$', '/'),
  },
  {
    docs: AS_COMMAND,
    in: ['a skill'],
    at: /^prompt$/,
    here: (text) => /^<skill>.*\n---\n(.*)\n\n<\/skill>$/s.exec(text)?.[1],
  },
  {
    docs: 'with what was typed added at the end',
    in: ['a skill'],
    at: /^prompt$/,
    here: (text) => `${text}\n\nthe desk`,
  },
  {
    docs: "The text of a result is the host's own",
    in: ['tools'],
    at: /^PostToolUse\.[23]\.tool_response$/,
    here: 'Saved.',
  },
];
