// The copy of this package that attached agents run, and the commands that reach it.
import path from 'node:path';
import { AGENTS, type Agent } from '@hermes/agents';
import * as attach from '@hermes/attach';
import { configFile } from '@hermes/config';
import { findFiles } from '@hermes/system';
import manifest from '../../package.json' with { type: 'json' };
import { cleanerFolder, CLI_FOLDER, dependencyFolder } from '../packages';
import { attachFolder, COPIED_CLEANER } from './folder';
import { PROTECTED_HOOKS, refusal } from './refusal';

export { attachFolder };

/** pi's extension needs it, and no bundle holds it. */
const VALIDATOR = '@cfworker/json-schema';

/** The files below a folder that match, by their paths in the copy. */
function filesOf(folder: string | undefined, wanted: RegExp, target: string): [string, string][] {
  if (folder === undefined) return [];
  return findFiles(folder, (name) => name === 'node_modules' || name === 'src')
    .map((file) => path.relative(folder, file))
    .filter((file) => wanted.test(file))
    .map((file) => [path.join(target, file), path.join(folder, file)]);
}

function runtimeOf(home: string): attach.Runtime {
  const cleaner = /^(plugin\.yaml|package\.json|dist\/(plugin-bundle|hook|lib-.*)\.cjs)$/;
  const files = Object.fromEntries([
    ...filesOf(CLI_FOLDER, /^(package\.json|dist\/.*\.cjs)$/, ''),
    ...filesOf(
      dependencyFolder('jiti'),
      /^(package\.json|LICENSE)$|\.[cm]js$/,
      'node_modules/jiti',
    ),
    ...filesOf(
      dependencyFolder(VALIDATOR),
      /^(package\.json|README\.md|dist\/commonjs\/.*\.js(on)?)$/,
      `node_modules/${VALIDATOR}`,
    ),
    ...filesOf(cleanerFolder(), cleaner, COPIED_CLEANER),
  ]);
  // The entry that the manifest names needs its dependencies installed, and the bundle does not.
  const entry = Buffer.from("export { register } from './plugin-bundle.cjs';\n");
  return {
    version: manifest.version,
    origin: CLI_FOLDER,
    files: { ...files, [`${COPIED_CLEANER}/dist/plugin.js`]: entry },
    configFile: configFile(home),
    refusals: [...AGENTS.values()].flatMap((agent) => refusalsOf(agent, home)),
  };
}

function refusalsOf(agent: Agent, home: string): attach.Refusal[] {
  return Object.entries(agent.codec.events).flatMap(([name, kind]) => {
    if (!PROTECTED_HOOKS[kind]) return [];
    const answer = refusal(
      agent,
      { name },
      'Node.js, or the copy of Hermes in the home, is gone.',
      home,
    );
    return {
      words: [agent.name, name],
      // A script cannot rebuild a result in the shape that some agents need, so the call must not run.
      protections: kind === 'before-tool' ? [kind, 'after-tool'] : [kind],
      answer: JSON.stringify(agent.codec.writeAnswer(name, answer)),
    };
  });
}

/** Copies this version into the home, with the clients. Hosts that start from now on run it. */
export async function installRuntime({ home }: { home: string }): Promise<void> {
  await attach.installRuntime(attachFolder(home), runtimeOf(home));
}

export function runtimeState(home: string): attach.RuntimeState {
  return attach.runtimeState(attachFolder(home), runtimeOf(home));
}

/** Call this once no agent is attached. The logs stay. */
export function removeRuntime(home: string): void {
  attach.removeRuntime(attachFolder(home));
}

/** The shell command for one of an agent's events. It is the same in every version. */
export function hookCommand(home: string, { name }: Agent, eventName: string): string {
  return attach.hookCommand(attachFolder(home), [name, eventName]);
}

/** The same for a module, which must start it from the agent's own process. */
export function hookArgv(home: string, { name }: Agent, eventName: string): string[] {
  return attach.hookArgv(attachFolder(home), [name, eventName]);
}

/** Runs a file of the copy's `dist`, such as the relay. */
export function runArgv(home: string, file: string, ...args: string[]): string[] {
  return attach.runArgv(attachFolder(home), file, args);
}
