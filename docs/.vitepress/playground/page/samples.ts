import type { Choices, SampleName } from '../protocol.js';

/** The simulated plants, with the answers that their engineers would give. MARS alone is the quickest to show a chart. */
export const SAMPLES: Record<SampleName, { title: string; choices: Choices }> = {
  furnace: {
    title: 'Blast furnace: silicon',
    choices: {
      reading: {},
      target: { table: 'casts', column: 'Si' },
      delay: '90 minutes',
      method: 'mars',
      tables: {
        casts: {
          vouched: ['Taphole', 'Bauxite'],
          late: ['Cast avg Ti', 'Cast avg temp', 'Slag SiO2', 'Si load'],
        },
      },
    },
  },
  route: {
    title: 'Torpedo route: temperature',
    choices: {
      reading: {},
      target: { table: 'heats', column: 'Temperature, °C' },
      method: 'mars',
      tables: {
        heats: {
          vouched: [
            'Tapping temperature, °C',
            'Holding time, h',
            'Pre-treatment, min',
            'Empty torpedo, h',
            'Empty ladle, h',
          ],
        },
      },
    },
  },
};
