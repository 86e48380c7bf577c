import type { HermesError } from '@hermes/plugin-api';
import { asSentence } from '@hermes/system';
import { PythonError, type PythonErrorCode } from '../errors';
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

const HERMES_MODULE =
  /^(acp_adapter|agent|cli|cron|gateway|hermes_(cli|constants|logging|state|time)|model_tools|plugins|providers|run_agent|tools|toolsets|tui_gateway|utils)(\.|$)/;

/** Whether a module is a part of the Python Hermes itself, which no package provides. */
export const isHermesModule = (module: string): boolean => HERMES_MODULE.test(module);

/** Says where a plugin failed, why, and what to do. */
export function toError(failure: Failure, interpreter: string): HermesError {
  const { message, file, line, module = '', isMissing } = failure;
  const location = file ? `${file}:${line ?? 1}: ` : '';
  const options = file ? { location: { file, line: line ?? 1 } } : {};
  const fail = (code: PythonErrorCode, problem: string, nextStep: string) =>
    new PythonError(code, location + problem, nextStep, options);

  if (isHermesModule(module)) {
    const problem = `It needs a part of the Python Hermes that is not available here (${message}).`;
    return fail('needs-python-hermes', problem, 'Use it in the Python Hermes.');
  }
  if (isMissing && /^(?!hermes_plugins\.|_hermes_user_memory\.)/.test(module)) {
    return fail(
      'missing-package',
      `It needs the Python module "${module}", which is not installed.`,
      `Check the package's name in the plugin's own instructions, and run: ${installCommand(module, interpreter)}`,
    );
  }
  const problem = asSentence(message);
  return fail('python-exception', problem, "If that is a bug, tell the plugin's author.");
}
