import fs from 'node:fs';
import path from 'node:path';

const CONSEQUENCES = {
  cleaner:
    'There "disk-cleanup" turns on its own cleaner, which has none of these guards. ' +
    'To clean up after it safely, disable disk-cleanup and run "hermes-disk-cleanup attach hermes".',
  provider: 'It will look for a provider of this name too, and may not have one.',
};

/** The warning to show if a Python Hermes shares this home; otherwise none. */
export function pythonHermesWarning(home: string, about: keyof typeof CONSEQUENCES): string[] {
  const isProfile = path.basename(path.dirname(home)) === 'profiles';
  const install = [home, ...(isProfile ? [path.resolve(home, '../..')] : [])]
    .map((folder) => path.join(folder, 'hermes-agent'))
    .find(fs.existsSync);
  return install
    ? [`The Python Hermes in ${install} reads the same config.yaml. ${CONSEQUENCES[about]}`]
    : [];
}
