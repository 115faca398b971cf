import { randomBytes } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { requireNoUnfinishedRestore } from '../backups/unfinished-restore.ts';
import type { Foundations } from '../matches/foundations.ts';
import { Matches } from '../matches/matches.ts';
import type { MatchServices } from '../matches/services.ts';
import { Sessions } from '../matches/sockets/sessions.ts';
import { Appender } from '../matches/storage/appender.ts';
import { startUpkeep } from '../matches/upkeep.ts';
import { openDatabase } from '../migrations/open.ts';
import { localUrl, sharedUrl } from '../platform/address.ts';
import { type Bus, loneBus } from '../platform/bus/bus.ts';
import { natsBus } from '../platform/bus/nats.ts';
import { codeOf, messageOf, UserError } from '../platform/errors.ts';
import { createLog, type Logger } from '../platform/log.ts';
import type { Platform } from '../platform/platform.ts';
import type { Settings } from '../platform/settings.ts';
import { createSignals } from '../platform/signals.ts';
import { nativeSigner } from '../platform/signing/native.ts';
import { DatabaseClock } from '../platform/storage/clock.ts';
import { encodingProblem } from '../platform/storage/encoding.ts';
import { startPulse } from '../platform/storage/pulse.ts';
import { keepOnce, SIGNING_KEY } from '../platform/storage/secrets.ts';
import { Switches } from '../platform/switches.ts';
import { Troubles } from '../platform/troubles.ts';
import { HiddenNames } from '../players/hidden-names.ts';
import { Presence } from '../players/presence.ts';
import { Rooms } from '../rooms/rooms.ts';
import type { RoomServices } from '../rooms/services.ts';
import { buildApp } from './app.ts';

export interface RunningNode {
  url: string;
  sharedUrl: string | null;
  app: FastifyInstance;
  services: RoomServices;
  /** Lets commits in flight finish, sends clients elsewhere and releases everything. */
  stop(): Promise<void>;
}

/** Parts that a test may supply in place of the real ones. */
export interface Replacements {
  log?: Logger;
  newSeed?: () => string;
}

const newSecret = () => randomBytes(32).toString('hex');

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<number> {
  await app.ready();
  try {
    await app.listen({ host, port });
    return (app.server.address() as AddressInfo).port;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') {
      throw new UserError(
        `Port ${port} is already in use. Stop what is using it, or choose another with --port or PORT.`,
      );
    }
    throw new UserError(`Cannot listen on ${host}:${port} (${messageOf(error)}). Choose another --host or --port.`);
  }
}

async function openBus(settings: Settings, node: Pick<Platform, 'db' | 'log' | 'troubles'>): Promise<Bus> {
  if (!settings.natsUrl) return loneBus;
  const { name } = await node.db.selectFrom('deployment').select('name').executeTakeFirstOrThrow();
  return natsBus({ urls: settings.natsUrl, prefix: settings.natsPrefix, deployment: name }, node);
}

export async function startNode(settings: Settings, replacements: Replacements = {}): Promise<RunningNode> {
  const undoSteps: (() => unknown)[] = [];
  const stop = async () => {
    for (const undo of undoSteps.splice(0).reverse()) await undo();
  };

  try {
    const log = replacements.log ?? createLog(settings);
    const { db, close, holdWrites } = await openDatabase(settings);
    undoSteps.push(close);
    await requireNoUnfinishedRestore(db);
    const troubles = new Troubles(log);
    const badEncoding = await encodingProblem(db);
    if (badEncoding) troubles.raise('encoding', { message: badEncoding, stopsPlay: false });
    const bus = await openBus(settings, { db, log, troubles });
    undoSteps.push(() => bus.close());

    const clock = new DatabaseClock(db);
    await clock.synchronise();
    const signals = createSignals();
    const switches = new Switches({ db, bus, signals, log });
    undoSteps.push(await switches.follow());
    const signer = nativeSigner(settings.signingKey ?? (await keepOnce(db, SIGNING_KEY, newSecret())));
    // The embedded database has one node, and is watched in its own way.
    const pulse = settings.databaseUrl ? await startPulse({ db, bus, clock, troubles, holdWrites }) : undefined;
    undoSteps.push(() => pulse?.stop());
    const foundations: Foundations = {
      settings,
      db,
      appender: new Appender(db, clock, signals, pulse),
      bus,
      clock,
      signer,
      signals,
      switches,
      troubles,
      log,
    };
    const matches = new Matches(foundations);
    undoSteps.push(() => matches.drain());
    const presence = new Presence(foundations);
    presence.chore.start();
    undoSteps.push(() => presence.close());
    const names = new HiddenNames(foundations);
    await names.start();
    undoSteps.push(() => names.stop());

    const matchServices: MatchServices = {
      ...foundations,
      matches,
      names,
      presence,
      onRename: [],
      sessions: new Sessions(),
      newSeed: replacements.newSeed ?? newSecret,
    };
    const rooms = new Rooms(matchServices);
    undoSteps.push(() => rooms.close());
    const services: RoomServices = { ...matchServices, rooms };
    // Upkeep starts once players can get in, and goes on until their sockets have been dismissed.
    let stopUpkeep = async () => {};
    undoSteps.push(() => stopUpkeep());
    const app = await buildApp(services);
    undoSteps.push(() => app.close());
    const port = await listen(app, settings);
    clock.noteTrouble();
    stopUpkeep = startUpkeep(services);
    return { url: localUrl(settings, port), sharedUrl: sharedUrl(settings, port), app, services, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
