import path from 'node:path';
import { isRecord, type Environment } from '@hermes/plugin-api';
import { readTextFile, userHome } from '@hermes/system';
import { parse as parseToml, TomlError } from 'smol-toml';
import { selfAndAncestors } from '../disk/paths';
import { rethrowUnexpected } from '../errors';
import type { AgentName } from './locations';

/**
 * The folders that may have agents' worktrees in them: the working folder, the projects that each
 * agent has on record, and the folders above those, since an agent may start deep in a repository.
 */
export function knownProjects(
  homes: Record<AgentName, string>,
  env: Environment,
  cwd: string,
  warnings: Set<string>,
): string[] {
  const records: [string, (text: string) => unknown][] = [
    [path.resolve(env.CLAUDE_CONFIG_DIR || userHome(env), '.claude.json'), JSON.parse],
    [path.join(homes.codex, 'config.toml'), parseToml],
    [path.join(homes.gemini, 'projects.json'), JSON.parse],
  ];
  const recorded = records.flatMap(([file, parse]) => {
    try {
      const text = readTextFile(file);
      const record = text?.trim() && parse(text);
      return isRecord(record) && isRecord(record.projects) ? Object.keys(record.projects) : [];
    } catch (error) {
      // A parser's own message would quote the file, which may hold secrets.
      if (!(error instanceof SyntaxError || error instanceof TomlError)) rethrowUnexpected(error);
      warnings.add(
        `${file} cannot be read, so its projects' worktrees may be missing. Run scan in a project to count them.`,
      );
      return [];
    }
  });
  const folders = [cwd, ...recorded].filter((folder) => path.isAbsolute(folder));
  return [...new Set(folders.flatMap((folder) => selfAndAncestors(folder)))];
}
