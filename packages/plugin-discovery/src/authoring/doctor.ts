import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { isRecord, type HookTable, type Manifest } from '@hermes/plugin-api';
import { buildCatalog } from '../catalog/catalog';
import { findPlugin } from '../catalog/names';
import { readPluginConfig } from '../catalog/plugin-config';
import { planLoad } from '../loader/requirements';
import type { ManagerOptions } from '../manager/manager';
import { commandKey } from '../runtime/registry';
import { isSwitchedOn, resolveOptions, type DiscoveryOptions } from '../sources/options';

export interface DoctorOptions extends Omit<DiscoveryOptions, 'sources'> {
  /** Examine only this plugin. */
  name?: string;
  hooks?: HookTable;
  /** For one plugin to load and unload. Default: 10 s. */
  timeoutMs?: number;
}

export interface Diagnosis {
  name: string;
  faults: string[];
  /** Worth fixing, though the plugin works. */
  notes: string[];
}

export interface Examination {
  name: string;
  options: ManagerOptions<HookTable>;
}

export interface Findings extends Record<Kind, string[]> {
  problem?: string;
}

const DECLARED_IN = {
  hooks: 'providesHooks',
  tools: 'providesTools',
  commands: 'providesCommands',
} as const;
const KINDS = ['hooks', 'tools', 'commands'] as const;
type Kind = (typeof KINDS)[number];

/** Loads each enabled plugin in a child process, and compares what it does with its manifest. */
export async function diagnosePlugins({
  name,
  timeoutMs = 10_000,
  ...options
}: DoctorOptions = {}): Promise<Diagnosis[]> {
  const host = resolveOptions(options);
  const config = await readPluginConfig(host);
  const catalog = await buildCatalog(host, config);
  const only = name === undefined ? undefined : findPlugin(catalog, name, host);
  if (only?.status === 'disabled' || only?.status === 'not enabled') {
    const fault = only.problem ?? `It is ${only.status}, so its code was not run. Enable it first.`;
    return [{ name: only.name, faults: [fault], notes: [] }];
  }

  const diagnoses: Diagnosis[] = [];
  const owners = new Map<string, string>();
  const safeMode = isSwitchedOn(host.env.HERMES_SAFE_MODE)
    ? 'HERMES_SAFE_MODE is set, so its code was not run. Unset it.'
    : undefined;
  for (const { entry, problem = safeMode } of await planLoad(
    catalog,
    config.enabled ?? [],
    host.env,
  )) {
    if (only && entry !== only) continue;
    const enabled = (await planLoad(catalog, [entry.name], host.env)).map(
      (step) => step.entry.name,
    );
    const examination = {
      name: entry.name,
      options: { ...host, env: { ...host.env }, config: { enabled, settings: config.settings } },
    };
    const findings = problem ?? (await examineInChild(examination, timeoutMs));
    const diagnosis: Diagnosis = { name: entry.name, faults: [], notes: [] };
    if (typeof findings === 'string') diagnosis.faults.push(findings);
    else compare(findings, entry.manifest, owners, diagnosis);
    diagnoses.push(diagnosis);
  }
  return diagnoses;
}

function compare(
  findings: Findings,
  manifest: Manifest,
  owners: Map<string, string>,
  { name, faults, notes }: Diagnosis,
): void {
  for (const kind of KINDS) {
    const keyOf = kind === 'commands' ? commandKey : String;
    const declared = manifest[DECLARED_IN[kind]];
    const lacking = (from: string[], item: string) => !from.map(keyOf).includes(keyOf(item));
    const noun = kind.slice(0, -1);
    for (const item of declared.filter((each) => lacking(findings[kind], each))) {
      faults.push(
        `It declares the ${noun} "${item}" but does not register it. Register it, or take it out of the manifest.`,
      );
    }
    for (const item of findings[kind]) {
      // No field is required, so only a list that exists can be wrong.
      if (lacking(declared, item)) {
        (declared.length > 0 ? faults : notes).push(
          `It registers the ${noun} "${item}" but does not declare it. Add it to provides_${kind}.`,
        );
      }
      const owner = owners.get(`${kind} ${keyOf(item)}`);
      if (owner) faults.push(`Its ${noun} "${item}" is taken by "${owner}". Disable one of them.`);
      else if (kind !== 'hooks') owners.set(`${kind} ${keyOf(item)}`, name);
    }
  }
}

/** Gives what the plugin registered, or what went wrong. */
function examineInChild(examination: Examination, timeoutMs: number): Promise<Findings | string> {
  const child = fork(fileURLToPath(new URL('doctor-child.cjs', import.meta.url)), {
    cwd: examination.options.cwd,
    env: examination.options.env,
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  child.stderr
    ?.setEncoding('utf8')
    .on('data', (text: string) => (stderr = (stderr + text).slice(-4000)));

  return new Promise((resolve, reject) => {
    const finish = (outcome: Findings | string) => {
      clearTimeout(timer);
      child.kill('SIGKILL');
      child.stderr?.destroy();
      resolve(outcome);
    };
    const timer = setTimeout(() => {
      finish(
        `It timed out: loading did not finish within ${timeoutMs} ms. Look for an endless loop or wait.`,
      );
    }, timeoutMs);
    child.on('error', reject);
    child.on('message', (message) => {
      if (!isRecord(message) || !isRecord(message.findings)) return;
      const findings = message.findings as unknown as Findings;
      finish(findings.problem ?? findings);
    });
    child.on('close', (code, signal) => {
      const cause = /^\w*Error\b.*/m.exec(stderr)?.[0] ?? 'a call of process.exit';
      finish(
        `It made the process exit (${signal ?? `code ${code ?? 0}`}) while loading. Look for ${cause}.`,
      );
    });
    child.send(examination);
  });
}
