import { join } from 'node:path';
import {
  DataType,
  DataValue,
  setErrorLogger,
  setWarningLogger,
  StatusCodes,
} from 'node-opcua-client';
import { OPCUAServer } from 'node-opcua-server';
import { afterAll } from 'vitest';
import { freePort } from '../../../../test/support/servers.js';
import { folder, fromEnv } from './support.js';

// The library keeps the certificates that it makes in the user's config folder.
process.env.XDG_CONFIG_HOME = join(folder, 'config');
setWarningLogger(() => undefined);
setErrorLogger(() => undefined);

/**
 * A real server on loopback, with a variable for each of `types`. Those that are `kept` have a
 * history, which outlasts a restart.
 */
async function startServer({ types, kept }) {
  const port = await freePort();
  const readings = [];
  const written = [];
  let server, nodes;
  const variant = (name, value) => ({ dataType: types[name], arrayType: 'Scalar', value });
  const show = ({ name, value, time, status }) =>
    nodes[name].setValueFromSource(variant(name, value), StatusCodes[status], time);
  const plant = {
    written,
    node: (name) => `ns=1;s=${name}`,
    set(name, value, time, status = 'Good') {
      readings.push({ name, value, time: new Date(time), status });
      if (server) show(readings.at(-1));
    },
    async start() {
      const next = new OPCUAServer({
        port,
        host: '127.0.0.1',
        hostname: '127.0.0.1',
        allowAnonymous: false,
        serverCapabilities: { minSupportedSampleRate: 0 },
        userManager: { isValidUser: (name, password) => name === 'hm' && password === 'opc-word' },
      });
      await next.initialize();
      const space = next.engine.addressSpace;
      nodes = {};
      for (const [name, dataType] of Object.entries(types)) {
        const node = (nodes[name] = space.getOwnNamespace().addVariable({
          organizedBy: space.rootFolder.objects,
          browseName: name,
          nodeId: plant.node(name),
          dataType: DataType[dataType],
          minimumSamplingInterval: 0,
        }));
        node.on('value_changed', ({ value }) => written.push([name, value.value]));
        if (kept.includes(name))
          space.installHistoricalDataNode(node, { historian: historian(name) });
      }
      readings.forEach(show);
      await next.start();
      server = next;
      plant.connection = {
        driver: 'opcua',
        url: `opc.tcp://127.0.0.1:${port}`,
        serverCertificate: server.certificateFile,
        user: { name: 'hm', password: fromEnv('opc-word') },
      };
      return plant;
    },
    async restart() {
      await plant.stop();
      await plant.start();
    },
    async stop() {
      const last = server;
      server = undefined;
      await last?.shutdown(0);
    },
  };
  /** The library's own historian is slow, and forgets at a restart. */
  const historian = (name) => ({
    push: async () => undefined,
    extractDataValues({ startTime, endTime }, limit, _reversed, _reverse, done) {
      const found = readings.filter(
        (r) => r.name === name && r.time >= startTime && r.time < endTime,
      );
      done(
        null,
        found.slice(0, limit || undefined).map(
          ({ value, time, status }) =>
            new DataValue({
              value: variant(name, value),
              sourceTimestamp: time,
              statusCode: StatusCodes[status],
            }),
        ),
      );
    },
  });
  return plant.start();
}

/** As `ownServer`. */
export function ownOpcuaServer(variables) {
  let started;
  afterAll(async () => (await started)?.stop());
  return () => (started ??= startServer(variables));
}
