import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { PACKAGES, root } from './pnpm.mjs';

// `plugins create` makes the test host a package of its own, and only there do its exports count.
const isAboutTestHost = ({ code, args }) =>
  code === 'NESTED_PACKAGE_JSON_FIELD_IGNORED' && args.filePath.includes('/test-host/');

for (const folder of PACKAGES) {
  const { messages: all, pkg } = await publint({
    pkgDir: `${root}/${folder}`,
    level: 'warning',
    pack: 'npm',
  });
  const messages = all.filter((message) => !isAboutTestHost(message));
  for (const message of messages) console.error(`${folder}: ${formatMessage(message, pkg)}`);
  if (messages.length > 0) process.exitCode = 1;
  else console.log(`publint: ${folder} is fine`);
}
