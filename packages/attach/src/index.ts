export { askHost, type AskOptions } from './client/ask';
export { runClient, type Failure } from './client/run-client';
export type { AttachErrorCode } from './errors';
export { readCommand, saveCommand } from './folder/command';
export type { HostAddress } from './folder/host-files';
export { readOrigin } from './folder/runtime-files';
export type { Handler, Host, HostRequest } from './host/handler';
export { serve, type Service } from './host/serve';
export { renewIfUpgraded } from './host/upgrade';
export { hookArgv, hookCommand, hookScriptFile, runArgv } from './install/commands';
export {
  installRuntime,
  removeRuntime,
  runtimeState,
  type Runtime,
  type RuntimeState,
} from './install/install';
export type { Refusal } from './install/scripts';
export { HOOK_TIMEOUT_MS, MAX_REQUEST_BYTES, type HookRequest } from './wire';
