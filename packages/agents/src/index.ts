export type { HookAnswer, HookExit } from './codec/answers';
export type { HookCodec } from './codec/codec';
export type { EventKind, HookEvent } from './codec/events';
export { claudeCodeCodec } from './codec/protocols';
export type { AgentErrorCode } from './errors';
