/** The thread starts this late, so that it slows neither the first event nor a short run. */
const START_DELAY_MS = 3000;
const CHECK_MS = 5000;

const CODE = `
const { agentPid, graceMs } = require('node:worker_threads').workerData;
const timer = setInterval(() => {
  try {
    process.kill(agentPid, 0);
  } catch (error) {
    if (error.code !== 'ESRCH') return;
    clearInterval(timer);
    setTimeout(() => process.kill(process.pid, 'SIGKILL'), graceMs);
  }
}, ${CHECK_MS});`;

/** Kills this process if it outlives its agent by `graceMs`. Only a thread can, if the event loop is stuck. */
export function startBackstop(agentPid: number, graceMs: number): void {
  setTimeout(() => {
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    new Worker(CODE, { eval: true, workerData: { agentPid, graceMs } }).unref();
  }, START_DELAY_MS).unref();
}
