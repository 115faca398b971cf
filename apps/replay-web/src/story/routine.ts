export { isRoutine } from '@ninelives/engine';
