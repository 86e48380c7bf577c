// The skills, commands and subagents of the enabled plugins, for an agent to list as its own.
import path from 'node:path';
import type { Offers } from '@hermes/agents';
import { parseMarkdown } from '@hermes/config';
import type { RegisteredSkill } from '@hermes/plugin-discovery';
import { readTextFile } from '@hermes/system';
import type { Project } from '../host/project';
import { offeredCommands, withPlainNames } from '../modules/names';

/**
 * The agent reads the same offers in every project, so a project's own plugins are left out. So is a
 * skill that cannot be read, which goes to `onError`.
 */
export async function readOffers(
  project: Project,
  onError: (error: unknown) => void,
): Promise<Offers> {
  const { plugins, sharedPlugins } = project;
  const isWanted = ({ plugin }: { plugin: string }) => sharedPlugins.includes(plugin);
  const listed = plugins.skills.filter((skill) => isWanted(skill) && !skill.unlisted);
  const skills = [];
  for (const [name, skill] of withPlainNames(listed)) {
    const body = await readBody(project, skill).catch(onError);
    if (body) skills.push({ name, description: skill.description, body });
  }
  const subagents = plugins.resources.filter((each) => isWanted(each) && each.kind === 'subagent');
  return {
    skills,
    commands: offeredCommands(plugins.commands.filter(isWanted)),
    subagents: withPlainNames(subagents).map(([name, { description, path: file, data = {} }]) => ({
      name,
      description: description || name,
      prompt: typeof data.prompt === 'string' ? inAnyProject(data.prompt, file, project) : '',
      tools: toolNames(data.tools),
      disallowedTools: toolNames(data.disallowedTools),
    })),
  };
}

/** The front matter stays behind, since a field such as `allowed-tools` would grant permissions. */
async function readBody(project: Project, skill: RegisteredSkill): Promise<string> {
  const text = await project.plugins.readSkill(`${skill.plugin}:${skill.name}`);
  const { body } = await parseMarkdown(text, skill.path);
  return `The files of this skill are in ${path.dirname(skill.path)}.\n\n${inAnyProject(body, skill.path, project)}`;
}

/** A text whose source names the project by a variable has this project's path filled in. */
function inAnyProject(text: string, source: string | undefined, { cwd }: Project): string {
  if (!source || !readTextFile(source)?.includes('CLAUDE_PROJECT_DIR')) return text;
  return `Below, ${cwd} stands for the folder of the project that you are in now.\n\n${text}`;
}

/** From a list, or from Claude Code's `Read, Bash(git add, git commit)`. */
function toolNames(given: unknown): string[] | undefined {
  if (Array.isArray(given)) return given.map(String);
  return typeof given === 'string' ? (given.match(/[^\s,(]+(\([^)]*\))?/g) ?? []) : undefined;
}
