import { errorMessage, type PluginChecks, type PluginSetup } from '@hermes/plugin-api';
import { installCommand } from '../interpreter/install-command';
import type { PythonPlugin, Registered } from '../plugin/python-plugin';
import { describeUnsupported, misnamedError } from '../plugin/unsupported';
import { isHermesModule } from '../process/failure';
import type { SourcePart } from './parts';
import { withTemporaryProcess } from './temporary-process';

interface MissingImport {
  module: string;
  file: string;
  line: number;
}

/** Loads a plugin, and reports its failure, its missing imports, and the parts that do not run here. */
export async function checkPlugin(plugin: PythonPlugin, setup: PluginSetup): Promise<PluginChecks> {
  const { code, manifest } = plugin;
  const unset = (manifest.requiresEnv ?? [])
    .filter(({ name }) => !setup.env[name])
    .map(
      ({ name }) =>
        `${name} is not set. The plugin loads, but may not work until you set it in the home's .env.`,
    );
  try {
    return await withTemporaryProcess(plugin, setup, async (bridge) => {
      const registered = await bridge.load();
      const listed = await bridge.call<SourcePart[]>('list_parts', { code });
      const missing = await bridge.call<MissingImport[]>('list_missing_imports', { code });
      const notes = [
        ...unset,
        ...missing.map((each) => describeMissing(each, bridge.interpreter)),
        ...registered.flatMap((item) => describeInactive(item, listed) ?? []),
      ];
      const faults = registered.flatMap((item) => misnamedError(item)?.message ?? []);
      return { faults, notes: [...new Set(notes)] };
    });
  } catch (error) {
    return { faults: [errorMessage(error)], notes: unset };
  }
}

function describeMissing({ module, file, line }: MissingImport, interpreter: string): string {
  const [cause, nextStep] = isHermesModule(module)
    ? ['exists only inside the Python Hermes', '']
    : ['is not installed', ` To add it, run: ${installCommand(module, interpreter)}`];
  return `${file}:${line}: it imports ${module}, which ${cause}. The plugin loads without it, but may do less or give wrong answers.${nextStep}`;
}

/** Says why a part does not run, unless the list of parts already does. */
function describeInactive(item: Registered, listed: SourcePart[]): string | undefined {
  const { kind, name, isAvailable } = item;
  if (isAvailable === false)
    return `The tool ${name} is hidden, because its own check says that it cannot run now.`;
  const isListed = listed.some((part) => part.kind === kind && part.name === name);
  return isListed ? undefined : describeUnsupported(item);
}
