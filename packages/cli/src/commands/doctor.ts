import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode, workingFolder } from '@hermes/system';
import { diagnosePlugins, watchPlugin, type Diagnosis } from '@hermes/plugin-discovery/manage';
import { paint, print, printJson, printLine, printMessage } from '@hermes/terminal';
import type { CliHost } from './host';
import { describeNotRunning, describeRunning } from './parts';

interface DoctorFlags {
  json?: boolean;
  ci?: boolean;
  /** In seconds. */
  timeout: number;
}

const INDENT = ' '.repeat(7);
const SPELLED_AS_PATH = /^(\.{1,2}|~)($|[/\\])/;

export async function doctor(
  host: CliHost,
  target: string | undefined,
  flags: DoctorFlags,
): Promise<number> {
  const diagnoses = await diagnoseTarget(host, target, flags);
  if (flags.json) printJson(diagnoses);
  else if (diagnoses.length === 0) print('No plugin is enabled.');
  else diagnoses.forEach(printDiagnosis);
  return diagnoses.some(({ faults }) => faults.length > 0) ? 1 : 0;
}

/** A plugin's name wins over a folder of the same name, so that the folder's code never runs by accident. */
async function diagnoseTarget(host: CliHost, target: string | undefined, flags: DoctorFlags) {
  const options = { ...host, timeoutMs: flags.timeout * 1000 };
  // In a plugin's repository, the Python Hermes's `doctor --ci` means that plugin.
  if (target === undefined && flags.ci) {
    return diagnosePlugins({ ...options, path: '.' }).catch((error: unknown) => {
      if (!hasErrorCode(error, 'not-a-plugin')) throw error;
      return diagnosePlugins(options);
    });
  }
  if (target === undefined) return diagnosePlugins(options);
  if (SPELLED_AS_PATH.test(target) || path.isAbsolute(target))
    return diagnosePlugins({ ...options, path: target });
  return diagnosePlugins({ ...options, name: target }).catch((error: unknown) => {
    const isPath = fs.existsSync(path.resolve(host.cwd ?? workingFolder(), target));
    if (!isPath || !hasErrorCode(error, 'unknown-plugin')) throw error;
    return diagnosePlugins({ ...options, path: target });
  });
}

/** Runs until the process is interrupted. */
export async function develop(
  host: CliHost,
  folder: string,
  { timeout }: DoctorFlags,
): Promise<void> {
  let isFirst = true;
  for await (const diagnosis of watchPlugin(folder, { ...host, timeoutMs: timeout * 1000 })) {
    if (isFirst) printMessage(`Reloading ${folder} at each save. Ctrl-C stops.`);
    isFirst = false;
    print(`\n${paint('dim', new Date().toTimeString().slice(0, 8))}`);
    printDiagnosis(diagnosis);
    for (const [kind, names] of Object.entries(diagnosis.registered ?? {})) {
      if (names.length > 0) printLine(`Its ${kind}: ${names.join(', ')}`, INDENT);
    }
  }
}

function printDiagnosis({ name, faults, notes, parts }: Diagnosis): void {
  printLine(name, `${faults.length > 0 ? paint('red', 'fault') : paint('green', 'ok   ')}  `);
  // Every plugin runs its own module, so that is not listed.
  const running = faults.length > 0 ? [] : parts.filter(({ kind }) => kind !== 'module');
  const lines = [
    ...faults,
    ...notes.map((note) => `Note: ${note}`),
    ...describeRunning(running).map((part) => `Runs: ${part}`),
    ...describeNotRunning(parts).map((part) => `Not run: ${part}`),
  ];
  for (const line of lines) printLine(line, INDENT);
}
