export * from '../pi';
