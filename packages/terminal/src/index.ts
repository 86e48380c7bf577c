export { formatJson, oneLine } from './escape';
export { pad, truncate, truncateMiddle, widthOf, wrap } from './layout';
export { print, printJson, printLine, printMessage, printResult, printWarning } from './print';
export { abortOnInterrupt, runAndExit } from './process';
export { runProgram } from './program';
export { ask, confirm, createCommandUi, pickMany, pickOne } from './prompts';
export { currentScreen, isInteractive, paint, type Color, type Screen } from './screen';
export { renderTable } from './table';
