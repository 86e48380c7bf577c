export type { PythonErrorCode } from './errors';
export { python, type PythonOptions } from './format/format';
