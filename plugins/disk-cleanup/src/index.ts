export type { CleanupOptions } from './plan/context';
export type { DeepOptions } from './operations/clean';
export type { CleanupReport } from './apply/report';
export {
  createCleaner,
  type Cleaner,
  type CleanerOptions,
  type EventOptions,
  type SessionRef,
} from './cleaner';
export type { CleanupErrorCode } from './errors';
export type { Category, Entry } from './state/entry';
export type { FinishedToolCall, ToolCall } from './observe/tool-call';
export type { Explanation } from './operations/explain';
export type { Item, Rule } from './plan/item';
export type { Status, Usage } from './operations/status';
export type { SettingsInput } from './state/settings';
export type { ListedTrashItem } from './operations/trash';
export type { RestoreOptions, RestoreReport } from './operations/restore';
export type { TrashItem } from './trash/trash';
