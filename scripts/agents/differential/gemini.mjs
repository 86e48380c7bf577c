// A Gemini CLI extension, the turns that it is tried with, and where Hermes differs by design.
import fs from 'node:fs';
import { context, edit, hooksFile, read, shell, specific, write } from './steps.mjs';

const command = (prompt) => `prompt = '''\n${prompt}'''\n`;

export const FILES = {
  'gemini-extension.json': '{ "name": "probe", "version": "1.0.0" }',
  'GEMINI.md': 'said-in-the-context-file\n',
  'hooks/hooks.json': hooksFile('${extensionPath}', [
    ...['SessionStart', 'BeforeAgent', 'BeforeTool', 'AfterTool', 'AfterAgent', 'SessionEnd'],
  ]),
  'commands/words.toml': command(`Probe: [{{args}}] costs $1,200, not $0 or $ARGUMENTS.
inline [!{echo {{args}}}] failed [!{ls missing.txt}]
lines [!{echo two
echo three}]`),
  'commands/file.toml': command('Probe: sum up @{notes.txt} now.'),
};

export function install(machine, folder) {
  // Nobody can answer a dialog, and permissions are not what is compared.
  const tools = { allowed: ['run_shell_command', 'write_file', 'replace'] };
  machine.put('.gemini/settings.json', JSON.stringify({ ...machine.agent.settings, tools }));
  fs.cpSync(folder, `${machine.user}/.gemini/extensions/probe`, { recursive: true });
}

export const CASES = {
  'arguments, amounts and commands': { message: '/words a b' },
  '@{file} and unused arguments': { message: '/file "a b" c' },
  tools: {
    message: 'Use the tools.',
    steps: [
      shell('echo out'),
      shell('ls missing.txt'),
      read('notes.txt'),
      write('new.txt', 'old\n'),
      edit('new.txt', 'old', 'new'),
    ],
  },
  answers: {
    message: 'Try.',
    steps: [
      shell('touch denied'),
      shell('touch exited'),
      shell('touch original'),
      shell('head -1 notes.txt'),
      'First.',
      'Second.',
    ],
    answers: {
      SessionStart: [context('SessionStart', 'said-at-start')],
      BeforeAgent: [context('BeforeAgent', 'said-with-prompt')],
      BeforeTool: [
        { decision: 'deny', reason: 'said-in-denial' },
        { exit: 2, stderr: 'said-on-stderr' },
        specific('BeforeTool', { tool_input: { command: 'touch rewritten' } }),
      ],
      AfterTool: [
        context('AfterTool', 'said-after'),
        { decision: 'deny', reason: 'said-in-place' },
      ],
      AfterAgent: [{ decision: 'deny', reason: 'said-as-reason' }],
    },
  },
};

const [WITH_COMMANDS, WITH_FILE] = Object.keys(CASES);
const TWICE = 'sees a command both typed and expanded, and tool hooks see its';
const OWN_TEXT = "The text of a result is the host's own";
const afterTyping = (calls) => (events) =>
  events.replace(
    'BeforeAgent',
    `BeforeAgent ${calls.map((tool) => `BeforeTool:${tool} AfterTool:${tool}`).join(' ')} BeforeAgent`,
  );

export const DIFFERENCES = [
  { docs: '`GEMINI_PLANS_DIR` is not set', at: /\.GEMINI_PLANS_DIR$/ },
  ...[WITH_COMMANDS, WITH_FILE].map((title) => ({
    docs: TWICE,
    in: [title],
    at: /^BeforeAgent\.0\.prompt$/,
    here: CASES[title].message,
  })),
  {
    docs: TWICE,
    in: [WITH_COMMANDS],
    at: /^events$/,
    here: afterTyping(Array(3).fill('run_shell_command')),
  },
  { docs: TWICE, in: [WITH_FILE], at: /^events$/, here: afterTyping(['read_file']) },
  {
    // Gemini CLI adds to it that the signal 0 ended the command.
    docs: 'one that succeeds only its output',
    in: [WITH_COMMANDS],
    at: /^(AfterAgent\.0\.)?prompt$/,
    here: (text) => text.replaceAll(/\n\[Shell command 'echo[^\]]* terminated by signal 0\]/g, ''),
  },
  {
    docs: "It does not see an `AfterAgent` hook's instruction",
    in: ['answers'],
    at: /^events$/,
    here: (events) => events.replace('AfterAgent BeforeAgent', 'AfterAgent'),
  },
  {
    docs: "`prompt` has no hook's context in it",
    at: /Agent\.\d\.prompt$/,
    here: (text) => text.replace('<hook_context>said-at-start</hook_context>\n\n', ''),
  },
  {
    docs: '`prompt_response` is only the last reply',
    at: /\.prompt_response$/,
    here: (text) => text.replace('First.\n', ''),
  },
  { docs: '`replace` has no `instruction`', at: /\.tool_input\.instruction$/ },
  {
    docs: "A command's has its output and exit code, but no tags and no process group",
    at: /\.llmContent$/,
    here: (text) => text.replaceAll(/<untrusted_context>\n|\nProcess Group PGID.*/gs, ''),
  },
  { docs: OWN_TEXT, in: ['tools'], at: /^AfterTool\.[34]\.tool_response\.\w+$/, here: 'Saved.' },
  { docs: '`returnDisplay` is that text too', at: /\.returnDisplay\./ },
  {
    docs: '`returnDisplay` is that text too',
    in: ['tools'],
    at: /^AfterTool\.2\.tool_response\.returnDisplay$/,
    here: 'said-by-the-file\nsecond line\n',
  },
];
