import fs from 'node:fs';
import path from 'node:path';
import type { Environment, PluginPart } from '@hermes/plugin-api';
import { isFolder } from '@hermes/system';
import { SkippedParts, type Bundle } from '../folder/bundle';
import { readPluginJson } from '../folder/files';
import { HOST_HOOKS } from '../hooks/events';
import { readEvents, readHooks, type CommandHook } from '../hooks/read-hooks';
import { CLAUDE_MANIFEST } from '../manifest/claude-code';
import { findPromptFiles } from '../manifest/prompt-files';
import { splitPrompt } from '../prompts/split-prompt';
import { readPrompts, type Prompt } from '../prompts/read-prompts';
import { readAgentPluginServers } from '../servers/agent-plugins';
import { readClaudeServers } from '../servers/claude-code';
import type { Server } from '../servers/server';
import { missingFeatures, reportUnsupported } from './unsupported';

const SUBAGENT_REASON = 'It is given to the host as data, for a host that has subagents.';

/** All that a plugin holds. Reading it runs nothing. */
export interface Contents {
  prompts: Prompt[];
  hooks: CommandHook[];
  servers: Server[];
  skipped: SkippedParts;
  /** Why its hooks cannot be read. They may be guards, so it does not load without them. */
  hooksError?: Error;
}

function readServers(bundle: Bundle, env: Environment, skipped: SkippedParts): Server[] {
  return bundle.format === 'claude-code'
    ? readClaudeServers(bundle, env, skipped)
    : readAgentPluginServers(bundle, skipped);
}

export async function readContents(bundle: Bundle, env: Environment): Promise<Contents> {
  const skipped = new SkippedParts();
  const prompts = await readPrompts(bundle, skipped);
  const servers = readServers(bundle, env, skipped);
  reportUnsupported(bundle, servers, skipped);
  try {
    const ofSkills = prompts.flatMap(({ file, hooks }) =>
      readEvents({ file, content: { hooks } }, skipped).map((hook) => ({ ...hook, skill: file })),
    );
    return { prompts, servers, skipped, hooks: [...readHooks(bundle, skipped), ...ofSkills] };
  } catch (error) {
    skipped.failed({ kind: 'hook', name: 'all hooks' }, error);
    return { prompts, servers, skipped, hooks: [], hooksError: error as Error };
  }
}

/** The host's hooks at which the plugin may guard or redact. Its manifest need not be valid, but must parse. */
export function checkedHooks(root: string): string[] {
  const manifestFile = path.join(root, CLAUDE_MANIFEST);
  const declared = readPluginJson(manifestFile) ?? {};
  const bundle: Bundle = { format: 'claude-code', root, name: '', manifestFile, declared };
  return readHooks(bundle, new SkippedParts()).flatMap(({ event, action }) =>
    // The hooks of UserPromptExpansion see only the plugin's own commands.
    action && event !== 'UserPromptExpansion' ? HOST_HOOKS[action] : [],
  );
}

/** Each part of a plugin, and whether it runs. */
export async function listParts(bundle: Bundle, env: Environment): Promise<PluginPart[]> {
  const { prompts, hooks, servers, skipped, hooksError } = await readContents(bundle, env);
  const state = hooksError
    ? ({ running: false, reason: 'The plugin does not load until its hooks can be read.' } as const)
    : ({ running: true } as const);
  const promptParts = prompts.map(async ({ kind, name, ...prompt }): Promise<PluginPart> => {
    if (kind === 'subagent') return { kind, name, running: false, reason: SUBAGENT_REASON };
    const segments = bundle.format === 'claude-code' ? await splitPrompt(prompt) : [];
    const runs = segments.flatMap((each) => ('script' in each ? [each.script] : [])).join('; ');
    const shown = kind === 'command' ? `${bundle.name}:${name}` : name;
    return { kind, name: shown, ...(runs && { runs }), ...state };
  });
  const runnable = hooks.filter(({ program }) => 'command' in program);
  return [
    ...[...runnable, ...servers].map(({ part }) => ({ ...part, ...state })),
    ...(await Promise.all(promptParts)),
    ...skipped.parts,
    ...missingFeatures(bundle, hooks, servers.length > 0),
  ];
}

/** The files that `register` reads, and those that a server is started from. */
export function definingFiles(bundle: Bundle, env: Environment): string[] {
  const { root, manifestFile, declared } = bundle;
  const unreported = new SkippedParts();
  const serverWords = readServers(bundle, env, unreported).flatMap(
    ({ part }) => part.runs?.match(/(?<=(?:PLUGIN_ROOT\}|^\.|\s\.)\/)\S+/g) ?? [],
  );
  const named = [declared.hooks, declared.mcpServers]
    .flat()
    .filter((each) => typeof each === 'string');
  return [
    manifestFile,
    ...['hooks/hooks.json', '.mcp.json', 'mcp.json', ...named, ...serverWords]
      .map((file) => path.resolve(root, file))
      .filter((file) => fs.existsSync(file) && !isFolder(file)),
    ...findPromptFiles(bundle, unreported).map(({ file }) => file),
  ];
}
