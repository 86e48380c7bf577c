// Skills and subagents as the Markdown files that the agents read.
import { AGENT_TOOLS, type ToolAgent, type ToolRow } from '@hermes/plugin-api';
import type { Files, OfferedSkill, OfferedSubagent } from './agent-plugin';

/** JSON is valid YAML, and keeps any text a plain value. */
export function markdown(fields: Record<string, unknown>, body: string): string {
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  return `---\n${lines.join('')}---\n\n${body.trim()}\n`;
}

export function filesOf<Item>(items: Item[], fileOf: (item: Item) => [string, string]): Files {
  return Object.fromEntries(items.map(fileOf));
}

export function skillFiles(
  folder: string,
  skills: OfferedSkill[],
  moreFields?: (skill: OfferedSkill) => object,
): Files {
  return filesOf(skills, (skill) => {
    const { name, description, body } = skill;
    const fields = { name, description, ...moreFields?.(skill) };
    return [`${folder}/${name}/SKILL.md`, markdown(fields, body)];
  });
}

const ALL_TOOLS = Object.values(AGENT_TOOLS).flat();

/** Some agents make every edit through a patch. */
const kindOf = ({ kind }: ToolRow) => (kind === 'patch' ? 'edit' : kind);

const kindsOf = (names: string[]) =>
  ALL_TOOLS.filter(({ tool }) => names.includes(tool)).map(kindOf);

/**
 * The agent's own tools that a subagent may use, or nothing if it may use all. A tool that is allowed
 * only for some arguments, as in `Bash(git:*)`, is left out.
 */
export function allowedTools(
  agent: ToolAgent,
  { tools, disallowedTools = [] }: OfferedSubagent,
): string[] | undefined {
  if (!tools && disallowedTools.length === 0) return undefined;
  const denied = kindsOf(disallowedTools.map((name) => name.replace(/\(.*/s, '')));
  const allowed = tools && kindsOf(tools);
  const isBarred = (kind: ToolRow['kind']) =>
    denied.some((each) => each === kind) || allowed?.every((each) => each !== kind);
  const rows = AGENT_TOOLS[agent];
  const barred = rows.filter((row) => isBarred(kindOf(row))).map(({ tool }) => tool);
  return [...new Set(rows.map(({ tool }) => tool))].filter((tool) => !barred.includes(tool));
}
