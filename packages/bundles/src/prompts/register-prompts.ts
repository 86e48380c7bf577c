import path from 'node:path';
import type { Command } from '@hermes/plugin-api';
import { sessionOf } from '../hooks/sessions';
import { mentionsIn } from './attachments';
import { noteUse } from './skill-guards';
import { checkCommand } from '../hooks/user-prompt';
import type { RunningPlugin } from '../hooks/running-plugin';
import { Variables, type Installation } from '../shell/variables';
import type { Prompt } from './read-prompts';
import { renderForModel, renderForUser } from './render';

const MAX_OUTPUT = 30_000;

export async function registerPrompts(plugin: RunningPlugin, prompts: Prompt[]): Promise<void> {
  const { ctx, bundle, installation, cwd } = plugin;
  const context = prompts
    .filter(({ kind }) => kind === 'context file')
    .map(({ file, body }) => `Instructions from ${file}:\n\n${body}`);
  if (context.length > 0) plugin.contextSources.push(() => context.join('\n\n'));
  for (const prompt of prompts) {
    const { kind, name, description, file } = prompt;
    const variables = variablesFor(prompt, installation, cwd);
    if (prompt.isForUser) {
      const access = (await isOnlyText(prompt)) ? 'anyone' : 'owner';
      ctx.registerCommand({ ...toCommand(plugin, prompt), access });
    }
    if (kind === 'skill') {
      const read = () => renderForModel(prompt, variables);
      ctx.registerSkill({
        name,
        description,
        path: file,
        ...(!prompt.isForModel && { unlisted: true }),
        // Agent Plugins defines no variables or commands in a skill.
        ...(bundle.format !== 'agent-plugins' && { read }),
      });
    } else if (kind === 'subagent') {
      // Claude Code does not let a plugin's subagent have these either.
      const { hooks, mcpServers, permissionMode, ...fields } = prompt.fields;
      // Gemini CLI spells the limit differently, and Cursor has a switch for the tools that write.
      if (fields.max_turns !== undefined) fields.maxTurns ??= fields.max_turns;
      if (fields.readonly === true) fields.disallowedTools ??= ['Write', 'Edit', 'Bash'];
      const data = { ...fields, prompt: variables.fill(prompt.body, { secrets: false }) };
      ctx.registerResource({ kind, name, description, path: file, data });
    }
  }
}

/** Whether it runs nothing, and reads none of the host's files. */
async function isOnlyText(prompt: Prompt): Promise<boolean> {
  const { syntax, hooks, body } = prompt;
  if (hooks || (syntax.attachesMentions && mentionsIn(body).length > 0)) return false;
  return (await syntax.split(prompt)).every((segment) => 'text' in segment);
}

function variablesFor({ file }: Prompt, installation: Installation, cwd: string, sessionId = '') {
  if (installation.format !== 'claude-code') return new Variables(installation, cwd, sessionId);
  return new Variables(installation, cwd, sessionId, {
    CLAUDE_SKILL_DIR: path.dirname(file),
    CLAUDE_SESSION_ID: sessionId,
    CLAUDE_EFFORT: installation.context.env.CLAUDE_EFFORT ?? 'medium',
  });
}

function toCommand(plugin: RunningPlugin, prompt: Prompt): Command {
  const { bundle, installation, processes } = plugin;
  const { otherName, description, argumentHint } = prompt;
  const name = `${bundle.name}:${prompt.name}`;
  return {
    name,
    aliases: [prompt.name, ...(otherName ? [`${bundle.name}:${otherName}`, otherName] : [])],
    description,
    argumentHint,
    async handler({ argv, raw: untrimmed, invokedAs, cwd, sessionId, signal }, host) {
      const raw = untrimmed.trim();
      const line = `${invokedAs.startsWith('/') ? invokedAs : `/${name}`} ${raw}`.trim();
      const session = sessionId === undefined ? undefined : sessionOf(plugin, { sessionId, cwd });
      const typed = { commandName: name, commandArgs: raw, prompt: line };
      const refusal = session && (await checkCommand(session, typed, signal));
      if (refusal) return { ok: false, text: refusal };

      const variables = variablesFor(prompt, installation, cwd, sessionId);
      // Without a session no file would last until a model reads it.
      const shorten = (output: string) => session?.files.shorten(output, MAX_OUTPUT) ?? output;
      const context = { host, processes, variables, signal, shorten };
      const text = await renderForUser(prompt, { raw, argv, line }, context);
      if (session) {
        if (!plugin.dialect.checksExpansion) session.checkedMessage = text;
        noteUse(plugin, session.id, prompt);
      }
      return { prompt: text };
    },
  };
}
