export type * from './commands';
export * from './effects';
export * from './errors';
export * from './hooks';
export * from './manifest';
export * from './plugin';
export * from './providers';
export * from './text';
export type * from './tools';
