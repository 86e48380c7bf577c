// npm runs this after any install. It has work to do only while npm prepares an install from git.
import { execFileSync } from 'node:child_process';
import path from 'node:path';

const { env } = process;

if (env._PACOTE_NO_PREPARE_) {
  if (env.npm_config_global === 'true' && env.npm_config_install_links !== 'true') {
    // npm would exit 0 and leave a link to a temporary folder that it then deletes.
    console.error('A global install from git needs --install-links. Run it again with that flag.');
    process.exit(1);
  }
  const inherited = /^(_PACOTE_NO_PREPARE_|npm_config_(global|prefix|local_prefix))$/;
  execFileSync(process.execPath, [path.join(import.meta.dirname, 'setup.mjs')], {
    stdio: 'inherit',
    env: Object.fromEntries(Object.entries(env).filter(([name]) => !inherited.test(name))),
  });
}
