import {
  ErrorCode,
  McpError,
  type GetPromptRequest,
  type GetPromptResult,
  type Prompt,
} from '@modelcontextprotocol/sdk/types.js';
import type { Session } from '@hermes/plugin-runtime';
import { namedSkills, type Plugins } from '../shared/offered-tools';
import type { WordFormat } from './command-words';

/** The commands, then the skills. A command wins a clash of names. */
export function listPrompts(plugins: Plugins, words: WordFormat): Prompt[] {
  const commands = plugins.commands.map(({ name, description, argumentHint }) => ({
    name,
    description,
    arguments: words.declare(argumentHint),
  }));
  const skills = namedSkills(plugins)
    .filter((skill) => !commands.some(({ name }) => name === skill.name))
    .map(({ name, description }) => ({ name, description }));
  return [...commands, ...skills];
}

/** Runs a command, or reads a skill. */
export async function getPrompt(
  plugins: Plugins,
  session: Session,
  words: WordFormat,
  { name, arguments: given = {} }: GetPromptRequest['params'],
  signal: AbortSignal,
): Promise<GetPromptResult> {
  if (plugins.commands.some((command) => command.name === name)) {
    const line = `/${name} ${words.read(name, given)}`;
    const { ok, text, prompt } = await session.runCommand(line, { signal });
    if (!ok) throw new McpError(ErrorCode.InvalidParams, text);
    return prompt
      ? { ...userMessage(prompt), ...(text && { description: text }) }
      : userMessage(text);
  }
  if (!namedSkills(plugins).some((skill) => skill.name === name))
    throw new McpError(ErrorCode.InvalidParams, `There is no prompt "${name}".`);
  return userMessage(await plugins.readSkill(name));
}

function userMessage(text: string): GetPromptResult {
  return { messages: [{ role: 'user', content: { type: 'text', text } }] };
}
