import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';

/** Starts a command in a mount namespace of its own, where it may mount. */
export const IN_MOUNT_NAMESPACE = ['unshare', '--map-root-user', '--mount'];

/** `test` where the machine allows it. Elsewhere the test is skipped, and the run says why. */
function testIf(isPossible: boolean, need: string) {
  return (name, body) => {
    if (!isPossible) process.stderr.write(`SKIPPED, as it needs ${need}: ${name}\n`);
    (isPossible ? test : test.skip)(name, body);
  };
}

// Only the namespace is probed. Where there is one, a mount that fails is a test that fails.
const [unshare, ...flags] = IN_MOUNT_NAMESPACE;
export const testWithMounts = testIf(
  spawnSync(unshare, [...flags, 'true']).status === 0,
  'a mount namespace',
);

/** A folder on another device than the temp folder, if this machine has one. */
export const OTHER_DEVICE = ['/dev/shm'].find(
  (folder) => fs.existsSync(folder) && fs.statSync(folder).dev !== fs.statSync(os.tmpdir()).dev,
);
export const testWithOtherDevice = testIf(OTHER_DEVICE !== undefined, 'a second device');

export const testAsRoot = testIf(process.getuid?.() === 0, 'root');
