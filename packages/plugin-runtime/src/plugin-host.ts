import type { ContextEngine, Dispose, MemoryProvider } from '@hermes/plugin-api';
import type { RegisteredCommand, RegisteredSkill, RegisteredTool } from './registry/registry';
import type { Session, SessionOptions } from './session/session';

/** What an adapter uses of a plugin manager. */
export interface PluginHost {
  readonly tools: RegisteredTool[];
  readonly commands: RegisteredCommand[];
  readonly skills: RegisteredSkill[];
  readonly memory: MemoryProvider | undefined;
  readonly contextEngine: ContextEngine | undefined;
  readSkill(name: string): Promise<string>;
  onChange(listener: () => void): Dispose;
  startSession(options?: SessionOptions): Promise<Session>;
  close(): Promise<void>;
}
