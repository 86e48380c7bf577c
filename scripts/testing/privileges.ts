import { spawnSync } from 'node:child_process';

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

export const testAsRoot = testIf(process.getuid?.() === 0, 'root');
