export {
  configFile,
  configSection,
  readConfig,
  readConfigPart,
  updateConfig,
  type Config,
} from './config/config-file';
export { envFile, readEnvironment, setEnvVariable } from './config/env-file';
export { expandTilde, resolveHome, userHome, workingFolder, type HomeOptions } from './config/home';
export { expandVariables, type UnsetVariable } from './config/variables';
export { hasErrorCode, isSystemError, type ConfigErrorCode } from './errors';
export { openCache, type Cache } from './files/cache';
export { fileError } from './files/file-error';
export { inheritOwner, makeFolder } from './files/owner';
export { renameFile } from './files/rename';
export { readTextFile, type ReadLimits } from './files/read-text';
export { flush, replaceFile } from './files/replace-file';
export { editTextFile } from './lock/edit-text-file';
export { processStamp, processState } from './lock/process-stamp';
export { withLock, type Lock, type LockOptions } from './lock/with-lock';
export { spawnGroup, type ProcessGroup } from './processes/process-group';
export { decodeText } from './text/encoding';
export { sha256 } from './text/sha256';
export { editYaml, type YamlEdit } from './yaml/edit';
export { parseMarkdown, type Markdown } from './yaml/front-matter';
export { parseYaml, readYaml, type YamlOptions } from './yaml/parse';

export * from './deprecated';
