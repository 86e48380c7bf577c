import { errorMessage, type PluginChecks, type PluginSetup } from '@hermes/plugin-api';
import { installCommand } from '../interpreter/install-command';
import type { PythonPlugin, Registered } from '../plugin/python-plugin';
import { PART_NAMES, whyUnserved } from '../plugin/unserved';
import { isOfPythonHermes } from '../process/failure';
import type { SeenPart } from './parts';
import { withTrial } from './trial';

interface MissingImport {
  module: string;
  file: string;
  line: number;
}

/** Loads a plugin, and reports what fails, what it does without, and what does not run here. */
export async function checkPlugin(plugin: PythonPlugin, setup: PluginSetup): Promise<PluginChecks> {
  const { code, manifest } = plugin;
  const unset = (manifest.requiresEnv ?? [])
    .filter(({ name }) => !setup.env[name])
    .map(
      ({ name }) =>
        `${name} is not set. The plugin loads, but may not work until you set it in the home's .env.`,
    );
  try {
    return await withTrial(plugin, setup, async (trial) => {
      const registered = await trial.load();
      const seen = await trial.call<SeenPart[]>('list_parts', { code });
      const missing = await trial.call<MissingImport[]>('list_missing_imports', { code });
      const notes = [
        ...unset,
        ...missing.map((each) => describeMissing(each, trial.interpreter)),
        ...registered.flatMap((item) => describeIdle(item, seen) ?? []),
      ];
      return { faults: [], notes: [...new Set(notes)] };
    });
  } catch (error) {
    return { faults: [errorMessage(error)], notes: unset };
  }
}

function describeMissing({ module, file, line }: MissingImport, interpreter: string): string {
  const cause = isOfPythonHermes(module)
    ? 'exists only inside the Python Hermes'
    : 'is not installed';
  const nextStep = isOfPythonHermes(module)
    ? ''
    : ` To add it, run: ${installCommand(module, interpreter)}`;
  return `${file}:${line}: it imports ${module}, which ${cause}. The plugin loads without it, but may do less or give wrong answers.${nextStep}`;
}

/** Says why a part does not run, unless the list of parts already does. */
function describeIdle(item: Registered, listed: SeenPart[]): string | undefined {
  const { kind, name, isAvailable } = item;
  if (isAvailable === false)
    return `The tool ${name} is hidden, because its own check says that it cannot run now.`;
  if (listed.some((part) => part.kind === kind && part.name === name)) return undefined;
  const reason = whyUnserved(item);
  return reason && `The ${PART_NAMES[kind] ?? kind} ${name} does not run. ${reason}`;
}
