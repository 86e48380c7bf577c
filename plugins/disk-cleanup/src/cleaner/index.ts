export { createCachedCleaner, createCleaner } from './create-cleaner';
export { finishInBackground } from './detached';
export { createHookCleaner, type HookCleaner } from './events';
export type {
  Cleaner,
  CleanerOptions,
  EventCleaner,
  EventOptions,
  Result,
  SessionRef,
} from './types';
