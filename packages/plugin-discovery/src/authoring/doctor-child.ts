// Runs in a process of its own, so that a plugin's exit or endless loop cannot stop the doctor.
import { examine, type Examination } from './examine';

process.on('message', (examination: Examination) => {
  // The parent enforces the deadline.
  void examine(examination, Infinity).then((findings) => process.send?.({ findings }));
});
