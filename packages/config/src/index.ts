export { openCache, type Cache } from './cache';
export {
  configFile,
  configSection,
  readConfig,
  readConfigPart,
  updateConfig,
  type Config,
} from './config-file';
export { fileError } from './files/file-error';
export { readText } from './files/read-text';
export { flush, replaceFile } from './files/replace-file';
export { updateFile } from './files/update-file';
export { expandTilde, resolveHome, userHome, type HomeOptions } from './home';
export { processStamp, processState } from './lock/process-stamp';
export { withLock, type Lock, type LockOptions } from './lock/with-lock';
export { sha256 } from './sha256';
export { editYaml, type YamlEdit } from './yaml/edit';
export { parseYaml, readYaml, type YamlOptions } from './yaml/parse';
