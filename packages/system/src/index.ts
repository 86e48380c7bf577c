export {
  DAY_MS,
  forwardAbort,
  MAX_DELAY_MS,
  settlesWithin,
  startTimer,
  timeoutError,
  untilAborted,
  withDeadline,
} from './deadlines';
export { errorCode, hasErrorCode, ignoring, isSystemError, type IoErrorCode } from './errors';
export { openCache, type Cache } from './files/cache';
export { fileError } from './files/file-error';
export { findFiles, isFolder, listFolder } from './files/folders';
export { inheritOwner, isOwnedByUser, makeFolder } from './files/owner';
export {
  expandTilde,
  isAtOrBelow,
  isBelow,
  realPath,
  selfAndAncestors,
  userHome,
  workingFolder,
} from './files/paths';
export { ExpiringFolder } from './files/expiring-folder';
export { readBytes, readJsonObject, readTextFile, type ReadLimits } from './files/read-text';
export { flush, renameFile, replaceFile, temporaryFileOf } from './files/replace-file';
export { longContextFolder, REPLACEMENT_JOURNAL } from './files/shared-names';
export { groupBy } from './group-by';
export { appendTextFile, editTextFile } from './lock/edit-text-file';
export { processStamp, processState } from './lock/process-stamp';
export { withLock, type Lock, type LockOptions } from './lock/with-lock';
export { isPlainObject } from './plain-object';
export { describeExit } from './processes/describe-exit';
export { findUsersProgram, ownCommand } from './own-command';
export { findProgram } from './processes/find-program';
export { MAX_RECEIVED_MB, MAX_SENT_MB, splitJsonRpcLines } from './json-rpc/lines';
export { ServerTransport } from './json-rpc/server-transport';
export { spawnGroup, type ProcessGroup } from './processes/process-group';
export { count, formatNumber, someOf } from './text/counts';
export { didYouMean, nearestName } from './text/did-you-mean';
export { BYTE_ORDER_MARK, decodeText } from './text/encoding';
export { parseJson, tryParseJson } from './text/json';
export { isTooDeep, limitNesting, MAX_NESTING } from './text/nesting';
export { nonBlank } from './text/non-blank';
export { paragraphs } from './text/paragraphs';
export { resultText, toJson } from './text/to-json';
export { position } from './text/position';
export { asSentence } from './text/sentence';
export { sha256 } from './text/sha256';
export { joinTexts, mapTexts, splitTexts } from './text/texts';
export { schemaForModel, type ObjectSchema } from './text/tool-schema';
export { valueAt } from './value-at';
