import { SETTINGS_AGENTS } from '@hermes/agents';
import { wantedEvents } from './wanted-events';

// These are in users' settings. If the tool table changes one, add it to FORMER_MATCHERS.
test.each([
  ['hermes', 'write_file|patch|terminal|execute_code'],
  ['claude-code', 'Write|Edit|MultiEdit|NotebookEdit|Bash|PowerShell|Monitor'],
  ['codex', 'apply_patch|Bash'],
  ['gemini', 'write_file|replace|run_shell_command'],
  ['gemini', 'write_file|replace|run_shell_command|invoke_agent'],
])('%s: the matcher %s is still recognised as ours', (name, released) => {
  const known = wantedEvents(SETTINGS_AGENTS.get(name)).flatMap(
    ({ matcher, formerMatchers = [] }) => [matcher, ...formerMatchers],
  );
  expect(known).toContain(released);
});

test.each([
  [
    'claude-code',
    [
      'UserPromptSubmit',
      'SubagentStop',
      'PreCompact',
      'UserPromptExpansion',
      'ModelRequest',
      'ModelReply',
    ],
  ],
  ['codex', ['UserPromptSubmit', 'SubagentStop', 'PreCompact']],
  ['gemini', ['PreCompress', 'BeforeModel']],
  ['hermes', []],
])('%s: the cleaner leaves out %j', (name, leftOut) => {
  const agent = SETTINGS_AGENTS.get(name);
  const wanted = wantedEvents(agent).map((event) => event.name);
  expect(Object.keys(agent.codec.events).filter((event) => !wanted.includes(event))).toEqual(
    leftOut,
  );
});
