import fs from 'node:fs';
import path from 'node:path';
import type { Environment, PluginFolder, PluginPart, PluginSetup } from '@hermes/plugin-api';
import { isFolder } from '@hermes/system';
import { SkippedParts, type Bundle, type PartName } from '../folder/bundle';
import { ROOT_NAME } from '../folder/formats';
import { HOST_HOOKS } from '../hooks/events';
import { ownFilesIn } from '../hooks/hook-code';
import { readEvents, readHooks, withMissingOptions, type CommandHook } from '../hooks/read-hooks';
import { programsOf, usesEnvFile } from '../hooks/shell-setup';
import { policyFiles, readToolRules, type ToolRule } from '../hooks/tool-rules';
import { chooseManifest } from '../manifest/identify';
import { findPromptFiles } from '../manifest/prompt-files';
import { toBundle } from '../manifest/read-manifest';
import { missingOptions, type MissingOption } from '../manifest/user-config';
import { readPrompts, type Prompt } from '../prompts/read-prompts';
import { readAgentPluginServers } from '../servers/agent-plugins';
import { readServers } from '../servers/read-servers';
import type { Server } from '../servers/server';
import { reportOtherManifests, reportStraySkills, reportUnsupported } from './unsupported';

const SERVER_FILE = new RegExp(String.raw`(?<=(?:${ROOT_NAME}\}|^\.|\s\.)/)\S+`, 'g');

/** All that a plugin holds. Reading it runs nothing. */
export interface Contents {
  prompts: Prompt[];
  hooks: CommandHook[];
  toolRules: ToolRule[];
  servers: Server[];
  skipped: SkippedParts;
  /** Why its hooks or rules cannot be read. They may be guards, so it does not load without them. */
  hooksError?: Error;
}

function serversOf(
  bundle: Bundle,
  env: Environment,
  skipped: SkippedParts,
  missing?: MissingOption[],
): Server[] {
  return bundle.format === 'agent-plugins'
    ? readAgentPluginServers(bundle, skipped)
    : readServers(bundle, env, skipped, missing);
}

export async function readContents(bundle: Bundle, setup: PluginSetup): Promise<Contents> {
  const missing = missingOptions(bundle, setup);
  const skipped = new SkippedParts();
  const prompts = await readPrompts(bundle, skipped);
  const servers = serversOf(bundle, setup.fullEnv, skipped, missing);
  reportUnsupported(bundle, servers, skipped);
  try {
    const ofSkills = prompts.flatMap(({ file, hooks }) =>
      readEvents(bundle, { file, content: { hooks } }, skipped).map((hook) => ({
        ...hook,
        skill: file,
      })),
    );
    const all = [...readHooks(bundle, skipped), ...ofSkills];
    const hooks = withMissingOptions(all, missing, { bundle, skipped });
    return { prompts, servers, skipped, hooks, toolRules: await readToolRules(bundle, skipped) };
  } catch (error) {
    skipped.failed({ kind: 'hook', name: 'all hooks' }, error);
    return { prompts, servers, skipped, hooks: [], toolRules: [], hooksError: error as Error };
  }
}

/** The host's hooks at which the plugin may guard or redact. */
export function checkedHooks(bundle: Bundle): string[] {
  const hasRules = policyFiles(bundle).length > 0 || 'excludeTools' in bundle.declared;
  const ofHooks = readHooks(bundle, new SkippedParts()).flatMap(({ event, action }) =>
    // The hooks of UserPromptExpansion see only the plugin's own commands.
    action && event !== 'UserPromptExpansion' ? HOST_HOOKS[action] : [],
  );
  return hasRules ? [HOST_HOOKS.call, ...ofHooks] : ofHooks;
}

/** The same for a folder whose manifest need not be valid, but must parse. */
export function checkedHooksIn(folder: PluginFolder): string[] {
  return checkedHooks(chooseManifest(folder) ?? toBundle('claude-code', folder.path));
}

/** Each part of a plugin, and whether it runs. */
export async function listParts(bundle: Bundle, setup: PluginSetup): Promise<PluginPart[]> {
  const contents = await readContents(bundle, setup);
  const { prompts, hooks, toolRules, servers, skipped, hooksError } = contents;
  reportOtherManifests(bundle, setup.name, skipped);
  reportStraySkills(bundle, prompts, skipped);
  const startable = servers.filter(({ part }) => {
    const missing = missingProgram(part, bundle.root);
    if (missing === undefined) return true;
    const nextStep = 'Build the plugin, or download its release, and install that folder.';
    skipped.unsupported(part, `${missing} is missing. ${nextStep}`);
    return false;
  });

  const runnable: PartName[] = [
    ...hooks.filter(({ program }) => 'command' in program).map(({ part }) => part),
    ...toolRules.filter(({ decision }) => typeof decision === 'string').map(({ part }) => part),
    ...startable.map(({ part }) => part),
    ...(await Promise.all(prompts.map((prompt) => promptPart(bundle, prompt)))),
    ...programsOf(bundle).map((name) => ({ kind: 'program', name })),
    ...(usesEnvFile(bundle, hooks) ? [{ kind: 'feature', name: 'CLAUDE_ENV_FILE' }] : []),
  ];
  const state = hooksError
    ? ({ running: false, reason: 'The plugin does not load until its hooks can be read.' } as const)
    : ({ running: true } as const);
  return [...runnable.map((part) => ({ ...part, ...state })), ...skipped.parts];
}

/** The plugin's own file that a server is started from, if the plugin lacks it. */
function missingProgram({ runs = '' }: PartName, root: string): string | undefined {
  const start = /^(?:(?:node|bun|python[\d.]*|bash|sh) )?\S+/.exec(runs)?.[0] ?? '';
  return ownFilesIn(start, root).find((file) => !fs.existsSync(file));
}

async function promptPart(bundle: Bundle, prompt: Prompt): Promise<PartName> {
  const { kind, name, syntax } = prompt;
  const segments = await syntax.split(prompt);
  const runs = segments.flatMap((each) => ('script' in each ? [each.script] : [])).join('; ');
  return {
    kind,
    name: kind === 'command' ? `${bundle.name}:${name}` : name,
    ...(runs && { runs }),
  };
}

/** The files that `register` reads, and those that a server is started from. */
export function definingFiles(bundle: Bundle, env: Environment): string[] {
  const { root, manifestFile, declared } = bundle;
  const unreported = new SkippedParts();
  const serverWords = serversOf(bundle, env, unreported).flatMap(
    ({ part }) => part.runs?.replaceAll('${/}', '/').match(SERVER_FILE) ?? [],
  );
  const named = [declared.hooks, declared.mcpServers]
    .flat()
    .filter((each) => typeof each === 'string');
  return [
    manifestFile,
    ...['hooks/hooks.json', '.mcp.json', 'mcp.json', ...named, ...serverWords]
      .map((file) => path.resolve(root, file))
      .filter((file) => fs.existsSync(file) && !isFolder(file)),
    ...policyFiles(bundle),
    ...findPromptFiles(bundle, unreported).map(({ file }) => file),
  ];
}
