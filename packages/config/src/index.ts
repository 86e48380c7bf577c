export { editTextFile, readTextFile, withLock } from '@hermes/system';
export type { Lock, LockOptions, ReadLimits } from '@hermes/system';
export {
  configFile,
  configSection,
  readConfig,
  readConfigKeys,
  readConfigPart,
  updateConfig,
  type Config,
} from './config/config-file';
export { envFile, parseEnvValues, readEnvironment, setEnvVariable } from './config/env-file';
export { isPythonHome, profileName, resolveHome, rootHome, type HomeOptions } from './config/home';
export { expandVariables, isSwitchedOn, type UnsetVariable } from './config/variables';
export type { ConfigErrorCode } from './errors';
export { editYaml, type YamlEdit } from './yaml/edit';
export { parseMarkdown, type Markdown } from './yaml/front-matter';
export { parseYaml, readYaml, type YamlOptions } from './yaml/parse';
