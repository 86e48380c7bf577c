import fs from 'node:fs';
import path from 'node:path';

const TRACES = ['state.db', '.update_check', 'hermes-agent'];

/** A warning that ends in `consequence`, if the Python Hermes has used this home. */
export function pythonHermesWarning(home: string, consequence: string | undefined): string[] {
  const isProfile = path.basename(path.dirname(home)) === 'profiles';
  const used = [home, ...(isProfile ? [path.resolve(home, '../..')] : [])].find((folder) =>
    TRACES.some((name) => fs.existsSync(path.join(folder, name))),
  );
  return used && consequence
    ? [`The Python Hermes has used ${used}, and reads the same config.yaml. ${consequence}`]
    : [];
}
