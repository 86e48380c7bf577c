// Runs in a process of its own, so that a plugin's exit or endless loop cannot stop the doctor.
import { examine, type Examination } from './examine';

process.on('message', (examination: Examination) => {
  void examine(examination).then((findings) => process.send?.({ findings }));
});
