// A subagent lists its tools by the names that they have in the agent that it was written for.
import { AGENT_TOOLS } from '@hermes/plugin-api';

/** Other agents' names for the tools that the adapters add. */
const ALIASES = new Map([
  ['task', 'agent'],
  ['skill', 'readskill'],
]);

/**
 * Returns a test for the tools that a subagent may use. A listed tool stands for each tool that does
 * nothing else, so `Read` allows `read_file` but no editor. With no list, it may use all.
 */
export function toolFilter(tools: unknown, disallowedTools: unknown): (name: string) => boolean {
  const allowed = namesIn(tools ?? '*');
  const disallowed = namesIn(disallowedTools);
  const [allowedKinds, disallowedKinds] = [allowed.flatMap(kindsOf), disallowed.flatMap(kindsOf)];
  return (name) => {
    const kinds = kindsOf(name);
    if (isListed(name, disallowed) || kinds.some((kind) => disallowedKinds.includes(kind)))
      return false;
    const hasListedKind = kinds.length > 0 && kinds.every((kind) => allowedKinds.includes(kind));
    return hasListedKind || isListed(name, allowed);
  };
}

/** Reads a list, or names in one string. A rule such as `Bash(git:*)` names its whole tool. */
export function namesIn(list: unknown): string[] {
  const texts = [list].flat().filter((each) => typeof each === 'string');
  return texts.flatMap((text) => text.replace(/\([^)]{0,1000}\)/g, '').match(/[^\s,]+/g) ?? []);
}

/** `mcp__server` stands for all of that server's tools, and a final `*` for any ending. */
function isListed(name: string, list: string[]): boolean {
  return list.some((listed) =>
    listed.endsWith('*')
      ? name.startsWith(listed.slice(0, -1))
      : keyOf(name) === keyOf(listed) || name.startsWith(`${listed}__`),
  );
}

function kindsOf(name: string): string[] {
  const rows = Object.values(AGENT_TOOLS).flatMap((all) =>
    all.filter(({ tool }) => keyOf(tool) === keyOf(name)),
  );
  return rows.map(({ kind }) => (kind === 'patch' || kind === 'diff' ? 'edit' : kind));
}

/** `readFile` and `read_file` are the same name. */
function keyOf(name: string): string {
  const key = name.toLowerCase().replace(/[_-]/g, '');
  return ALIASES.get(key) ?? key;
}
