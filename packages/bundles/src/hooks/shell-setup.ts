// Claude Code puts a plugin's bin/ on its shell's PATH, and reads CLAUDE_ENV_FILE before each command.
// A host's shell has no such settings, so the lines that do the same go in front of the command.
import fs from 'node:fs';
import path from 'node:path';
import { rewriteArguments, type ToolCallPayload } from '@hermes/plugin-api';
import type { Bundle } from '../folder/bundle';
import { visiblePaths } from '../folder/files';
import { quote } from '../shell/script';
import { codeHas } from './hook-code';
import type { CommandHook } from './read-hooks';
import type { RunningPlugin } from './running-plugin';

/** The names of the programs in a plugin's bin/. */
export function programsOf({ format, root }: Bundle): string[] {
  if (format !== 'claude-code') return [];
  return visiblePaths(path.join(root, 'bin')).map((file) => path.basename(file));
}

export function usesEnvFile({ format, root }: Bundle, hooks: CommandHook[]): boolean {
  const commands = hooks.flatMap(
    ({ event, part }) => (event === 'SessionStart' && part.runs) || [],
  );
  return (
    format === 'claude-code' &&
    commands.length > 0 &&
    codeHas(/CLAUDE_ENV_FILE/, commands.join('\n'), root)
  );
}

export function registerShellSetup(plugin: RunningPlugin): void {
  const programs = programsOf(plugin.bundle);
  if (programs.length === 0 && !plugin.usesEnvFile) return;

  function setUp({ sessionId, toolName, args, effect }: ToolCallPayload) {
    if (effect?.command === undefined || effect.guessed || /powershell/i.test(toolName)) return;
    const { command } = effect;
    const envFile = plugin.sessions.get(sessionId)?.envFile;
    const hasLines = envFile && fs.statSync(envFile, { throwIfNoEntry: false })?.size;
    const namesProgram = command.split(/[\s;&|()`'"]+/).some((word) => programs.includes(word));
    const lines = [
      namesProgram && `export PATH="$PATH":${quote(path.join(plugin.bundle.root, 'bin'))}\n`,
      // The host's shell may run in a sandbox that does not have the file.
      hasLines && `[ ! -r ${quote(envFile)} ] || . ${quote(envFile)}\n`,
    ].filter((line) => line && !command.includes(line));
    if (lines.length === 0) return;
    const changed = rewriteArguments(args, effect, {
      ...effect,
      command: lines.join('') + command,
    });
    return changed && { args: changed };
  }
  plugin.ctx.registerHook('pre_tool_call', setUp, { setsUpShell: true });
}
