export { createCleaner, finishInBackground } from './create-cleaner';
export type { Cleaner, CleanerOptions, EventOptions, Result, SessionRef } from './types';
