import { HmError } from '@hm/core';
import type { DataType } from 'node-opcua-client';
import { z } from 'zod';
import type { IssuedForecast, OutputContext, OutputDriver } from '../connection.js';
import { inTime } from '../waiting.js';
import { isGood } from './samples.js';
import { nodeId, prepareServer, serverSchema, type Connection, type Library } from './session.js';

const NUMBER = ['Double', 'Float'];
const TEXT = ['String'];

/** What can be written, and the data types that its node may have. */
const FIELDS = {
  predicted: { types: NUMBER, of: ({ predicted }) => predicted },
  lower: { types: NUMBER, of: ({ lower }) => lower },
  upper: { types: NUMBER, of: ({ upper }) => upper },
  chanceBelow: { types: NUMBER, of: ({ chance }) => chance?.below ?? null },
  chanceAbove: { types: NUMBER, of: ({ chance }) => chance?.above ?? null },
  time: {
    types: ['DateTime'],
    of: ({ time }) => (typeof time === 'string' ? new Date(time) : null),
  },
  status: { types: TEXT, of: ({ status }) => status },
  reasons: { types: TEXT, of: ({ reasons }) => reasons.join(' ') },
  id: { types: TEXT, of: ({ id }) => id },
  json: { types: TEXT, of: (forecast) => JSON.stringify(forecast) },
} satisfies Record<string, { types: string[]; of: (forecast: IssuedForecast) => unknown }>;

type Field = keyof typeof FIELDS;

const schema = serverSchema.extend({
  nodes: z
    .partialRecord(z.enum(Object.keys(FIELDS) as Field[]), nodeId)
    .refine((nodes) => Object.keys(nodes).length > 0, 'name at least one node')
    .describe('By part of the forecast, the node that takes it.'),
  target: z.string().optional().describe('Of several sensors, the one with this target.'),
  horizon: z.coerce.string().optional().describe('Of several sensors, the one with this horizon.'),
});

type Settings = z.output<typeof schema>;
type Task = OutputContext['tasks'][number];

/** Tells the forecasts of the one sensor that the nodes show. */
function chooser({ target, horizon }: Settings, tasks: readonly Task[]): (task: Task) => boolean {
  const isChosen = (task: Task): boolean =>
    (target ?? task.target) === task.target && (horizon ?? task.horizon) === task.horizon;
  if (tasks.filter(isChosen).length === 1) return isChosen;
  const choices = tasks.map((task) => JSON.stringify(task)).join(', ');
  throw new HmError(
    'invalid-option',
    `Nodes show one sensor. Give the output the target and horizon of one of these: ${choices}.`,
  );
}

interface Place {
  readonly field: Field;
  readonly nodeId: string;
  readonly dataType: DataType;
}

async function findPlace(
  library: Library,
  { session, signal }: Connection,
  [field, nodeId]: [Field, string],
): Promise<Place> {
  const dataType = await inTime(session.getBuiltInDataType(library.resolveNodeId(nodeId)), signal);
  const [type, { types }] = [library.DataType[dataType], FIELDS[field]];
  if (types.includes(type)) return { field, nodeId, dataType };
  throw new HmError(
    'invalid-option',
    `The node ${nodeId} is of type ${type}, but ${field} needs ${types.join(' or ')}.`,
  );
}

/** Writes the parts of each forecast to their nodes, in one request. A part that is absent is not written. */
export const opcuaOutput: OutputDriver<Settings> = {
  schema,
  async open(settings, context) {
    const isChosen = chooser(settings, context.tasks);
    const { library, connect } = await prepareServer(settings, context);
    const connection = await connect(context.signal);
    const places: Place[] = [];
    try {
      for (const entry of Object.entries(settings.nodes))
        places.push(await findPlace(library, connection, entry as [Field, string]));
    } catch (error) {
      await connection.close();
      throw error;
    }
    return {
      async send(forecast) {
        const writes = places.flatMap(({ field, nodeId, dataType }) => {
          const value = FIELDS[field].of(forecast);
          const attributeId = library.AttributeIds.Value;
          return value === null
            ? []
            : { nodeId, attributeId, value: { value: { dataType, value } } };
        });
        if (writes.length === 0 || !isChosen(forecast)) return;
        const codes = await inTime(connection.session.write(writes), connection.signal);
        const i = codes.findIndex((code) => !isGood(code));
        if (i >= 0) throw new Error(`The server refuses ${writes[i].nodeId}: ${codes[i].name}.`);
      },
      close: () => connection.close(),
    };
  },
};
