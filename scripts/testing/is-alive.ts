import fs from 'node:fs';

/** Whether a process runs. One that was killed stays a zombie until its new parent collects it. */
export function isAlive(pid) {
  const id = Number(pid);
  try {
    process.kill(id, 0);
    return process.platform !== 'linux' || !fs.readFileSync(`/proc/${id}/stat`).includes(') Z ');
  } catch (error) {
    if (['ESRCH', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}
