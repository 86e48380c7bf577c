// The skills, commands and subagents of the enabled plugins, for an agent to list as its own.
import path from 'node:path';
import type { Offers } from '@hermes/agents';
import { parseMarkdown } from '@hermes/config';
import type { PluginManager, RegisteredSkill } from '@hermes/plugin-discovery';
import { offeredCommands, withPlainNames } from '../modules/names';

/** Reads the offers of these plugins. A skill that cannot be read goes to `onError`, and is left out. */
export async function readOffers(
  plugins: PluginManager,
  names: string[],
  onError: (error: unknown) => void,
): Promise<Offers> {
  const isWanted = ({ plugin }: { plugin: string }) => names.includes(plugin);
  const listed = plugins.skills.filter((skill) => isWanted(skill) && !skill.unlisted);
  const skills = [];
  for (const [name, skill] of withPlainNames(listed)) {
    const body = await readBody(plugins, skill).catch(onError);
    if (body) skills.push({ name, description: skill.description, body });
  }
  const subagents = plugins.resources.filter((each) => isWanted(each) && each.kind === 'subagent');
  return {
    skills,
    commands: offeredCommands(plugins.commands.filter(isWanted)),
    subagents: withPlainNames(subagents).map(([name, { description, data = {} }]) => ({
      name,
      description: description || name,
      prompt: typeof data.prompt === 'string' ? data.prompt : '',
      tools: toolNames(data.tools),
      disallowedTools: toolNames(data.disallowedTools),
    })),
  };
}

/** The front matter stays behind, since a field such as `allowed-tools` would grant permissions. */
async function readBody(plugins: PluginManager, skill: RegisteredSkill): Promise<string> {
  const text = await plugins.readSkill(`${skill.plugin}:${skill.name}`);
  const { body } = await parseMarkdown(text, skill.path);
  return `The files of this skill are in ${path.dirname(skill.path)}.\n\n${body}`;
}

/** From a list, or from Claude Code's `Read, Bash(git add, git commit)`. */
function toolNames(given: unknown): string[] | undefined {
  if (Array.isArray(given)) return given.map(String);
  return typeof given === 'string' ? (given.match(/[^\s,(]+(\([^)]*\))?/g) ?? []) : undefined;
}
