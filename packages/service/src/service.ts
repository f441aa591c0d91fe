import { setMaxListeners } from 'node:events';
import { check, describeValue, executorCheck, HmError, readOptions } from '@hm/core';
import { readSettings, runSchema } from './config.js';
import { installed, Secrets } from './connect/connection.js';
import { outputsOf, sourcesOf, suppliesOf } from './connections.js';
import type { Context } from './loop/context.js';
import { Intake } from './loop/intake.js';
import { Log } from './loop/log.js';
import { Loop } from './loop/loop.js';
import { startSending } from './loop/outbox.js';
import { Player } from './loop/replay.js';
import { rest } from './loop/retry.js';
import { keepFetching, SourceState, type Supply } from './loop/sources.js';
import { Station } from './loop/station.js';
import { healthOf, listForecasts } from './loop/status.js';
import { Upkeep } from './loop/upkeep.js';
import { SERVICE_PACKAGES } from './store/database.js';
import { Store } from './store/store.js';
import type { Service, ServiceOptions } from './types.js';

/** The loop takes a step this often, in milliseconds. */
const STEP = 500;

function readServiceOptions(given: ServiceOptions): ServiceOptions {
  const object = <T>() =>
    check.matching('an object', (value): value is T => typeof value === 'object' && value !== null);
  const { sensors, state, ...others } = readOptions<ServiceOptions>('startService', given, {
    sensors: check.array(object()),
    state: check.string,
    config: object(),
    folder: check.string,
    host: check.string,
    port: check.integer({ min: 0, max: 65535 }),
    exports: check.record(object()),
    sources: check.record(check.callback()),
    outputs: check.record(check.callback()),
    replay: object(),
    executor: executorCheck,
    now: check.callback(),
    onNotice: check.callback(),
  });
  if (sensors?.length && state !== undefined) return { ...others, sensors, state };
  throw new HmError('invalid-option', 'startService needs sensors, and a folder as state.');
}

/** The sensors and their sources, as the store left them. */
function restore(
  options: ServiceOptions,
  supplies: readonly Supply[],
  shared: Omit<Context, 'stations' | 'intakes' | 'sources'>,
): Context {
  const { store, settings, outputs, log, now } = shared;
  const { sensors, replay, state } = options;
  const isReplay = replay !== undefined;
  if ((store.notes.get('isReplay') ?? isReplay) !== isReplay) {
    const kind = isReplay ? 'a live service' : 'a replay';
    throw new HmError('invalid-option', `${state} is the state of ${kind}. Use another folder.`);
  }
  const [intakes, sources] = [new Map<string, Intake>(), new Map<string, SourceState>()];
  for (const name of sourcesOf(options)) {
    const trained = sensors.filter((each) => each.state.plan.sources.some((s) => s.name === name));
    const isConnected = supplies.some((supply) => supply.name === name);
    const source = new SourceState(isConnected, settings.wait);
    source.reach(store.rows.before(name, 1).at(0)?.time ?? -Infinity);
    sources.set(name, source);
    intakes.set(name, new Intake(name, trained, store.notes.get(`layout:${name}`)));
  }
  const names = sensors.map((sensor) => Station.nameOf(sensor));
  for (const name of names.filter((each, i) => names.indexOf(each) < i)) {
    throw new HmError('invalid-option', `Two of the sensors forecast ${describeValue(name)}.`);
  }
  store.transaction(() => {
    store.notes.set('isReplay', isReplay);
    for (const { name, layout } of intakes.values()) store.notes.set(`layout:${name}`, layout);
    // A new output gets the forecasts from now on.
    for (const name of outputs) {
      store.notes.set(`sent:${name}`, store.notes.get(`sent:${name}`) ?? store.forecasts.latest);
    }
  });
  const stations = new Map(sensors.map((each, i) => [names[i], new Station(each, store, now())]));
  const running = store.models.running();
  for (const station of stations.values()) {
    station.follow(running);
    const { sensor, record } = station.current;
    if (sensor === station.given) continue;
    log.note(
      `${station.name}: model ${record.number} is in use, and not the one given. ${record.note}`,
    );
  }
  return { ...shared, stations, intakes, sources };
}

/**
 * Keeps sensors running: it takes in rows, stores and sends each forecast once, refits, and serves
 * the operator's page. It resolves once the files that are there have been read.
 *
 * @example
 * const service = await startService({ sensors: [sensor], state: 'state', port: 8040 });
 * await service.add('casts', [{ 'Tap start': new Date(), Cast: 'A17' }]);
 * const [latest] = await service.forecasts(1);
 * await service.close();
 */
export async function startService(given: ServiceOptions): Promise<Service> {
  const options = readServiceOptions(given);
  const { sensors, replay } = options;
  const settings = readSettings(runSchema, options.config?.run ?? {}, 'run');
  const { serve, readAddress } = await installed(SERVICE_PACKAGES, import('./http/server.js'));
  const secrets = new Secrets();
  const address = readAddress({ ...settings, ...options }, secrets);
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(0, signal);
  const supplies = replay ? [] : await suppliesOf(options, secrets);
  const outputs = replay ? [] : [...outputsOf(options, settings, { secrets, signal })];
  const player = replay && new Player(replay, sensors);
  const isDated = sensors[0].target.clock === 'time';
  const now = player && isDated ? () => player.time : (options.now ?? Date.now);

  const store = await Store.hold(options.state);
  const tasks: Promise<unknown>[] = [];
  const closers: (() => Promise<void>)[] = [];
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> =>
    (closing ??= (async () => {
      stopping.abort();
      await Promise.allSettled(tasks);
      for (const closer of closers.reverse()) await closer();
      store.close();
    })());

  try {
    const log = new Log(secrets, options.onNotice);
    const shared = { settings, store, log, now, signal, from: replay?.from };
    const context = restore(options, supplies, { ...shared, outputs: outputs.map(([n]) => n) });
    const loop = new Loop(context, new Upkeep(context, options.executor));
    closers.push(() => loop.finish());
    const server = await serve(loop, address, player);
    closers.push(server.close);

    for (const [name, open] of outputs) tasks.push((await startSending(name, open, loop)).ended);
    const firstLooks = supplies.map(
      (supply) =>
        new Promise<void>((resolve) => {
          tasks.push(keepFetching(supply, loop, resolve));
          if (supply.kind !== 'files') resolve();
        }),
    );
    await Promise.all(firstLooks);
    const play = await player?.start(loop);
    loop.isOpen = true;
    await loop.step();
    server.open();

    const playing = play?.().catch((error: unknown) => {
      if (!signal.aborted) log.fail('replay', error);
    });
    const keepStepping = async (): Promise<void> => {
      await playing;
      while (!signal.aborted) {
        await rest(STEP, signal);
        await loop.step();
      }
    };
    tasks.push(keepStepping());
    return {
      url: server.url,
      add: async (source, rows, at) => {
        await loop.take(source, rows, { isPosted: true, at });
      },
      forecasts: (last) => listForecasts(store, last),
      health: () => healthOf(loop),
      idle: async () => {
        await playing;
        await loop.idle();
      },
      close,
    };
  } catch (error) {
    await close();
    throw error instanceof HmError
      ? new HmError(error.code, secrets.hide(error.message), { remedy: error.remedy })
      : error;
  }
}
