// Checks the built packages with publint, and that each declares every package that it imports.
import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import ts from 'typescript';
import { PACKAGES, root } from './pnpm.mjs';

// `plugins create` makes the test host a package of its own, and only there do its exports count.
const isAboutTestHost = ({ code, args }) =>
  code === 'NESTED_PACKAGE_JSON_FIELD_IGNORED' && args.filePath.includes('/test-host/');

/**
 * In the workspace a devDependency resolves too, so only a user would see such an import fail. In a
 * declaration file it would not even fail: with skipLibCheck, the type silently becomes `any`.
 */
function undeclaredImports(folder, { dependencies, peerDependencies }) {
  const declared = { ...dependencies, ...peerDependencies };
  const dist = `${root}/${folder}/dist`;
  return fs
    .readdirSync(dist, { recursive: true })
    .filter((file) => /\.(js|d\.c?ts)$/.test(file))
    .flatMap((file) => {
      const { importedFiles } = ts.preProcessFile(fs.readFileSync(`${dist}/${file}`, 'utf8'));
      const names = importedFiles
        .filter(({ fileName }) => !fileName.startsWith('.') && !isBuiltin(fileName))
        .map(({ fileName }) => /^(@[^/]+\/)?[^/]+/.exec(fileName)[0]);
      return [...new Set(names)]
        .filter((name) => !(name in declared))
        .map((name) => `dist/${file} imports ${name}, which is not in its dependencies.`);
    });
}

for (const folder of PACKAGES) {
  const { messages, pkg } = await publint({
    pkgDir: `${root}/${folder}`,
    level: 'warning',
    pack: 'npm',
  });
  const problems = [
    ...messages.filter((each) => !isAboutTestHost(each)).map((each) => formatMessage(each, pkg)),
    ...undeclaredImports(folder, pkg),
  ];
  for (const problem of problems) console.error(`${folder}: ${problem}`);
  if (problems.length > 0) process.exitCode = 1;
  else console.log(`${folder} is fine`);
}
