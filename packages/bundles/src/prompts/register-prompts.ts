import path from 'node:path';
import type { Command, PluginContext } from '@hermes/plugin-api';
import type { Bundle } from '../folder/bundle';
import type { Processes } from '../shell/processes';
import { Variables, type Installation } from '../shell/variables';
import type { Prompt } from './read-prompts';
import { renderForModel, renderForUser } from './render';

/** A command as the user typed it. */
export interface TypedCommand {
  sessionId: string;
  cwd: string;
  /** With the plugin's prefix. */
  name: string;
  line: string;
  raw: string;
  signal: AbortSignal;
}

export interface PromptOptions {
  installation: Installation;
  processes: Processes;
  /** The working folder where there is no session. */
  cwd: string;
  /** The plugin's own hooks, if it has any. */
  hooks?: {
    /** Returns the reason if they refuse the command. */
    check(command: TypedCommand): Promise<string | undefined>;
    /** Tells them which prompt the command became, since they need not see that too. */
    expanded(command: TypedCommand, prompt: string): void;
  };
}

export function registerPrompts(
  ctx: PluginContext,
  bundle: Bundle,
  prompts: Prompt[],
  options: PromptOptions,
): void {
  for (const prompt of prompts) {
    const { kind, name, description, file } = prompt;
    const variables = variablesFor(prompt, options.installation, options.cwd);
    if (prompt.isForUser) ctx.registerCommand(toCommand(bundle, prompt, options));
    if (kind === 'skill') {
      const read = () => renderForModel(prompt, variables);
      ctx.registerSkill({
        name,
        description,
        path: file,
        ...(!prompt.isForModel && { unlisted: true }),
        // Agent Plugins defines no variables or commands in a skill.
        ...(bundle.format === 'claude-code' && { read }),
      });
    } else if (kind === 'subagent') {
      // Claude Code does not let a plugin's subagent have these either.
      const { hooks, mcpServers, permissionMode, ...fields } = prompt.fields;
      const data = { ...fields, prompt: variables.fill(prompt.body, { secrets: false }) };
      ctx.registerResource({ kind, name, description, path: file, data });
    }
  }
}

function variablesFor({ file }: Prompt, installation: Installation, cwd: string, sessionId = '') {
  return new Variables(installation, cwd, {
    CLAUDE_SKILL_DIR: path.dirname(file),
    CLAUDE_SESSION_ID: sessionId,
    CLAUDE_CODE_SESSION_ID: sessionId,
    CLAUDE_EFFORT: installation.context.env.CLAUDE_EFFORT ?? 'medium',
  });
}

function toCommand(bundle: Bundle, prompt: Prompt, options: PromptOptions): Command {
  const { otherName, description, argumentHint } = prompt;
  const name = `${bundle.name}:${prompt.name}`;
  return {
    name,
    aliases: [prompt.name, ...(otherName ? [`${bundle.name}:${otherName}`, otherName] : [])],
    description,
    argumentHint,
    async handler({ argv, raw: untrimmed, invokedAs, cwd, sessionId, signal }) {
      const raw = untrimmed.trim();
      const line = `${invokedAs.startsWith('/') ? invokedAs : `/${name}`} ${raw}`.trim();
      const command =
        sessionId === undefined ? undefined : { sessionId, cwd, name, line, raw, signal };
      const refusal = command && (await options.hooks?.check(command));
      if (refusal) return { ok: false, text: refusal };

      const variables = variablesFor(prompt, options.installation, cwd, sessionId);
      const context = { processes: options.processes, variables, signal };
      const text = await renderForUser(prompt, { raw, argv }, context);
      if (command) options.hooks?.expanded(command, text);
      return { prompt: text };
    },
  };
}
