import fs from 'node:fs';
import path from 'node:path';
import { quoteArgument } from '@hermes/plugin-api';
import { realPath } from '@hermes/system';

const SUGGESTED_VENV = '~/.venvs/hermes-plugins';

/** The package of each module whose name is not its package's. */
const PACKAGE_NAMES = new Map([
  ['bs4', 'beautifulsoup4'],
  ['cv2', 'opencv-python'],
  ['dateutil', 'python-dateutil'],
  ['docx', 'python-docx'],
  ['dotenv', 'python-dotenv'],
  ['git', 'GitPython'],
  ['jwt', 'PyJWT'],
  ['mem0', 'mem0ai'],
  ['PIL', 'Pillow'],
  ['ruamel', 'ruamel.yaml'],
  ['sklearn', 'scikit-learn'],
  ['websocket', 'websocket-client'],
  ['yaml', 'PyYAML'],
]);

/** The command that makes a module available to plugins which run on this interpreter. */
export function installCommand(module: string, interpreter: string): string {
  const [top = module] = module.split('.');
  const python = quoteArgument(interpreter);
  const name = quoteArgument(PACKAGE_NAMES.get(top) ?? top);
  const isBeside = (file: string) => fs.existsSync(path.resolve(interpreter, '..', file));

  if (isBeside('../pyvenv.cfg')) {
    // An environment created by uv, such as the Python Hermes's own, has no pip.
    if (!['pip', 'pip.exe'].some(isBeside)) return `uv pip install --python ${python} ${name}`;
  } else if (isExternallyManaged(interpreter)) {
    return `${python} -m venv --system-site-packages ${SUGGESTED_VENV} && ${SUGGESTED_VENV}/bin/pip install ${name} (and set plugins.formats.python.interpreter to ${SUGGESTED_VENV})`;
  }
  return `${python} -m pip install ${name}`;
}

/** Debian, Homebrew and others mark their Python as one that pip must not change. */
function isExternallyManaged(interpreter: string): boolean {
  const real = realPath(interpreter) ?? interpreter;
  return fs.existsSync(path.resolve(real, '../../lib', path.basename(real), 'EXTERNALLY-MANAGED'));
}
