// All that is known of each agent. The adapter, `attach` and `doctor` only read this table.
import path from 'node:path';
import { configFile, userHome } from '@hermes/config';
import { describeHermesTool, type Environment, type ToolEffect } from '@hermes/plugin-api';
import { AgentError } from './errors';

/** An object of an agent's JSON, which may hold anything. */
export type Fields = Record<string, unknown>;

/** `context` is where an agent takes text for the model, if that is not its start event. */
export type Moment = 'start' | 'context' | 'before' | 'after' | 'turn' | 'end';

export interface Agent {
  title: string;
  settingsFile(home: string, env: Environment): string;
  /** `yaml` lists commands under each event; `json` lists groups of them. */
  format: 'yaml' | 'json';
  events: Record<string, Moment>;
  tools: Record<string, (input: Fields) => ToolEffect | undefined>;
  /** What to print so that the model sees a sentence. */
  context(sentence: string, event: string): unknown;
  /** The hooks' `timeout`, in the agent's own unit. */
  timeout: { usual: number; end: number };
  /** How long a cleanup may go on, from the start of the process, and still finish in the agent's time. */
  cleanupBudgetMs: number;
  approval: string;
}

export const asText = (value: unknown) =>
  typeof value === 'string' && value !== '' ? value : undefined;

const writes = (field: string) => (input: Fields) => {
  const file = asText(input[field]);
  return file === undefined ? undefined : { writes: [file] };
};

const shell = (fields: { cwd?: string; background?: string }) => (input: Fields) => {
  const command = asText(input.command);
  const background = input[fields.background ?? ''] === true;
  return command === undefined
    ? undefined
    : { command, cwd: asText(input[fields.cwd ?? '']), background };
};

const hermesTool = (name: string) => (input: Fields) => describeHermesTool(name, input);

const inFolder = (variable: string, name: string, file: string) => (_: string, env: Environment) =>
  path.resolve(env[variable] || path.join(userHome(env), name), file);

const additionalContext = (sentence: string, event: string) => ({
  hookSpecificOutput: { hookEventName: event, additionalContext: sentence },
});

const CLAUDE_STYLE_EVENTS: Record<string, Moment> = {
  SessionStart: 'start',
  PreToolUse: 'before',
  PostToolUse: 'after',
  Stop: 'turn',
  SessionEnd: 'end',
};

export const AGENTS: Record<string, Agent> = {
  hermes: {
    title: 'the Python Hermes',
    settingsFile: configFile,
    format: 'yaml',
    events: {
      on_session_start: 'start',
      pre_llm_call: 'context',
      pre_tool_call: 'before',
      post_tool_call: 'after',
      // Despite its name, the Python Hermes sends this after every turn.
      on_session_end: 'turn',
      on_session_finalize: 'end',
    },
    tools: {
      write_file: hermesTool('write_file'),
      patch: hermesTool('patch'),
      terminal: hermesTool('terminal'),
    },
    context: (sentence) => ({ context: sentence }),
    timeout: { usual: 30, end: 60 },
    cleanupBudgetMs: 45_000,
    approval:
      'Hermes skips each new hook until you approve it: answer its prompt, or run it once with --accept-hooks.',
  },
  'claude-code': {
    title: 'Claude Code',
    settingsFile: inFolder('CLAUDE_CONFIG_DIR', '.claude', 'settings.json'),
    format: 'json',
    events: { ...CLAUDE_STYLE_EVENTS, PostToolUseFailure: 'after' },
    tools: {
      Write: writes('file_path'),
      Edit: writes('file_path'),
      MultiEdit: writes('file_path'),
      NotebookEdit: writes('notebook_path'),
      Bash: shell({ background: 'run_in_background' }),
    },
    context: additionalContext,
    timeout: { usual: 10, end: 10 },
    cleanupBudgetMs: 800,
    approval:
      'Claude Code runs hooks only in folders that you have approved as trusted. Start a new session, and review them with /hooks.',
  },
  codex: {
    title: 'Codex',
    settingsFile: inFolder('CODEX_HOME', '.codex', 'hooks.json'),
    format: 'json',
    events: CLAUDE_STYLE_EVENTS,
    tools: {
      apply_patch: ({ command }) => (typeof command === 'string' ? { patch: command } : undefined),
      Bash: shell({ cwd: 'workdir' }),
    },
    context: additionalContext,
    timeout: { usual: 10, end: 3 },
    cleanupBudgetMs: 500,
    approval: 'Codex skips a new hook until you approve it: open /hooks in Codex and trust these.',
  },
  gemini: {
    title: 'Gemini CLI',
    settingsFile: (_, env) =>
      path.resolve(env.GEMINI_CLI_HOME || userHome(env), '.gemini', 'settings.json'),
    format: 'json',
    events: {
      SessionStart: 'start',
      BeforeTool: 'before',
      AfterTool: 'after',
      AfterAgent: 'turn',
      SessionEnd: 'end',
    },
    tools: {
      write_file: writes('file_path'),
      replace: writes('file_path'),
      run_shell_command: shell({ cwd: 'dir_path', background: 'is_background' }),
    },
    context: additionalContext,
    timeout: { usual: 10_000, end: 10_000 },
    cleanupBudgetMs: 800,
    approval:
      'Gemini CLI runs hooks only in folders that you have approved as trusted. Start a new session, and review them with /hooks.',
  },
};

export function agentNamed(name: string): Agent {
  const agent = Object.hasOwn(AGENTS, name) ? AGENTS[name] : undefined;
  if (agent) return agent;
  const names = Object.keys(AGENTS).join(', ');
  throw new AgentError(
    'usage',
    `"${name}" is not an agent that this knows.`,
    `Use one of ${names}.`,
  );
}
