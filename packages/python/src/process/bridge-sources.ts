import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The bridge's Python files, by path. The build replaces this module with its result. */
export function readBridgeSources(
  folder = fileURLToPath(new URL('../../bridge', import.meta.url)),
): Record<string, string> {
  const files = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return Object.fromEntries(
    files
      .filter((file) => file.endsWith('.py'))
      .map((file) => [
        file.replaceAll(path.sep, '/'),
        fs.readFileSync(path.join(folder, file), 'utf8'),
      ]),
  );
}
