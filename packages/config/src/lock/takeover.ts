import { errorCode } from '@hermes/plugin-api';
import { createMarker, readMarker, removeMarker, type Marker } from './lock-marker';
import { processState } from './process-stamp';

const STALE_MS = 10_000;

/** A holder that is alive keeps its lock however long it takes; silence counts only for strangers. */
function isAbandoned({ owner, touchedAt }: Marker): boolean {
  const state = processState(owner);
  // A heartbeat from the future was written before the clock was set back.
  return state === 'unknown' ? Math.abs(Date.now() - touchedAt) > STALE_MS : state === 'gone';
}

/**
 * Removes a lock whose holder is gone. Of several waiters that see the same dead lock, a slow one
 * could remove the fresh lock of a quick one. So removal needs a gate named after that very lock,
 * and a second look from behind the gate. A gate whose own holder died is passed by the next gate.
 */
export function clearIfAbandoned(lockFile: string): void {
  const seen = readMarker(lockFile);
  if (!seen || !isAbandoned(seen)) return;

  const gates: string[] = [];
  for (;;) {
    const gate = `${lockFile}.${seen.version}.${gates.length}`;
    gates.push(gate);
    try {
      createMarker(gate);
      break;
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error;
      const other = readMarker(gate);
      if (!other || !isAbandoned(other)) return;
    }
  }
  try {
    if (readMarker(lockFile)?.version === seen.version) removeMarker(lockFile);
  } finally {
    gates.forEach(removeMarker);
  }
}
