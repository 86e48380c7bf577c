import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { PACKAGES, root } from './pnpm.mjs';

for (const folder of PACKAGES) {
  const { messages, pkg } = await publint({
    pkgDir: `${root}/${folder}`,
    level: 'warning',
    pack: 'npm',
  });
  for (const message of messages) console.error(`${folder}: ${formatMessage(message, pkg)}`);
  if (messages.length > 0) process.exitCode = 1;
  else console.log(`publint: ${folder} is fine`);
}
