import type { HermesError } from '@hermes/plugin-api';
import { PythonError } from '../errors';
import { installCommand } from '../interpreter/install-command';

/** A Python exception, as the bridge describes it. */
export interface Failure {
  message: string;
  file?: string;
  line?: number;
  /** For an import that failed, the module. */
  module?: string;
  /** Whether that module is absent, and does not just lack a name. */
  isMissing?: boolean;
}

const OF_PYTHON_HERMES =
  /^(acp_adapter|agent|cli|cron|gateway|hermes_(cli|constants|logging|state|time)|model_tools|plugins|providers|run_agent|tools|toolsets|tui_gateway|utils)(\.|$)/;

/** Whether a module is a part of the Python Hermes itself, which no package provides. */
export const isOfPythonHermes = (module: string): boolean => OF_PYTHON_HERMES.test(module);

/** Says where a plugin failed, why, and what to do. */
export function toError(failure: Failure, interpreter: string): HermesError {
  const { message, file, line, module = '', isMissing } = failure;
  const place = file ? `${file}:${line ?? 1}: ` : '';
  const options = file ? { location: { file, line: line ?? 1 } } : {};
  if (isOfPythonHermes(module)) {
    return new PythonError(
      'needs-python-hermes',
      `${place}It needs a part of the Python Hermes that has no stand-in here (${message}).`,
      'Use it in the Python Hermes.',
      options,
    );
  }
  if (isMissing && /^(?!hermes_plugins\.|_hermes_user_memory\.)/.test(module)) {
    return new PythonError(
      'missing-package',
      `${place}It needs the Python module "${module}", which is not installed.`,
      `Check the package's name in the plugin's own instructions, and run: ${installCommand(module, interpreter)}`,
      options,
    );
  }
  const problem = `${place}${message.replace(/[.!?]?$/, (end) => end || '.')}`;
  return new PythonError(
    'python-exception',
    problem,
    "If that is a bug, tell the plugin's author.",
    options,
  );
}
