import type { ServerOptions } from '../rig/rig.ts';
import type { Options } from './options.ts';

export interface System extends ServerOptions {
  name: string;
  /** The clients that play flat out, and those that hold many tables at a steady beat. */
  load: string;
  steadyLoad?: string;
  views?: boolean;
  seats?: number;
}

const OURS = { load: 'load/flat-out.ts', steadyLoad: 'load/steady.ts' };
const BOARDGAME = { entry: 'peers/boardgame-server.ts', load: 'peers/boardgame-load.ts' };

export const SYSTEMS = {
  events: { name: 'Nine Lives, clients folding events', ...OURS },
  views: { name: 'Nine Lives, `views: true`', load: OURS.load, views: true },
  ten: { name: 'Nine Lives, ten seats of Party', load: OURS.load, seats: 10 },
  release: { name: 'release 0.1.0, clients folding events', ...OURS, release: '0.1.0' },
  stored: { name: 'boardgame.io on Postgres', ...BOARDGAME, env: { STORE: 'postgres' } },
  memory: { name: 'boardgame.io in memory', ...BOARDGAME },
  colyseus: { name: 'Colyseus in memory', entry: 'peers/colyseus-server.ts', load: 'peers/colyseus-load.ts' },
  floor: {
    name: 'the durable floor',
    entry: 'stand-in/floor-server.ts',
    load: 'stand-in/floor-load.ts',
    steadyLoad: 'stand-in/floor-steady.ts',
  },
} satisfies Record<string, System>;
export type SystemId = keyof typeof SYSTEMS;

export const SYSTEM_IDS = Object.keys(SYSTEMS) as SystemId[];

/** Those that were asked for, or else all. */
export const chosenSystems = ({ systems }: Options): [SystemId, System][] =>
  SYSTEM_IDS.filter((id) => systems?.includes(id) ?? true).map((id) => [id, SYSTEMS[id]]);
