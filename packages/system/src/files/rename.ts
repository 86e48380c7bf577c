import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasErrorCode } from '../errors';

const WINDOWS_RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 500, 1000];

/**
 * Renames a file or a folder. Windows refuses that while another program, such as a virus scanner,
 * has either path open, so there it tries again for two seconds. `check` runs before each try.
 */
export async function renameFile(from: string, to: string, check?: () => void): Promise<void> {
  const delays = process.platform === 'win32' ? [...WINDOWS_RETRY_DELAYS_MS] : [];
  for (;;) {
    check?.();
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (delays.length === 0 || !hasErrorCode(error, 'EPERM', 'EACCES', 'EBUSY')) throw error;
      await sleep(delays.shift());
    }
  }
}
