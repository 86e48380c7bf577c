/** Says how a process ended, with the end of its stderr. A `code` of `null` means a signal. */
export function describeExit({ code, stderr }: { code: number | null; stderr: string }): string {
  const ending = code === null ? 'It was killed' : `It exited with code ${code}`;
  const lastOutput = stderr.trim().slice(-1000);
  return lastOutput ? `${ending}: ${lastOutput}` : `${ending}.`;
}
