import { Table } from '@hm/pipeline';

export const amounts = Table.fromRows([{ Heat: 1, Lime: 288 }]);
export const times = Table.fromRows([{ Heat: 1, Lime: new Date('2024-01-01T01:05Z') }]);
