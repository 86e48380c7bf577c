export { createCleaner, createEventCleaner, finishInBackground } from './create-cleaner';
export type {
  Cleaner,
  CleanerOptions,
  EventCleaner,
  EventOptions,
  Result,
  SessionRef,
} from './types';
