import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { DefaultTheme } from 'vitepress';

type Item = DefaultTheme.SidebarItem;

const group = (text: string, pages: Record<string, string>): Item => ({
  text,
  collapsed: false,
  items: Object.entries(pages).map(([page, title]) => ({ text: title, link: `/${page}` })),
});

/** Each main page of a folder, under its own title. */
function pagesIn(folder: string): Record<string, string> {
  const url = new URL(`../${folder}/`, import.meta.url);
  const files = existsSync(url) ? readdirSync(url) : [];
  const pages = files
    .filter((file) => file.endsWith('.md') && !/^index|Namespace/.test(file))
    .map((file) => {
      const title = /^# (.*)/m.exec(readFileSync(new URL(file, url), 'utf8'))?.[1] ?? file;
      return [`${folder}/${file.slice(0, -3)}`, title.replaceAll('`', '')] as const;
    });
  return Object.fromEntries(pages.sort(([, a], [, b]) => a.localeCompare(b, 'en')));
}

export const sidebar: DefaultTheme.Sidebar = {
  '/api/': [group('API reference', pagesIn('api'))],
  '/': [
    group('Start', {
      install: 'Installing',
      'start-engineer': 'Quick start: process engineers',
      'start-typescript': 'Quick start: TypeScript',
      walkthrough: 'From exports to a running sensor',
      examples: 'Example scripts',
    }),
    group('The soft sensor', {
      cli: 'The hm command',
      config: 'The config',
      sensor: 'The sensor in a program',
      answers: 'Why, how likely, and which model',
      'what-if': 'What if, and what to do',
      report: 'Reports and charts',
      service: 'Running beside the plant',
      connections: 'Connections',
      systemd: 'Running under systemd',
    }),
    group('Fitters', {
      conventions: 'Conventions',
      mars: 'MARS',
      'mars-explain': 'MARS: explaining and exporting',
      'mars-rolling': 'MARS on a moving window',
      gbtree: 'Boosted trees',
      classifiers: 'Classifiers',
      anomaly: 'Anomaly detection',
    }),
    group('Data and statistics', {
      reading: 'Reading exports',
      linking: 'Linking and profiling',
      selection: 'Selecting and encoding',
      statistics: 'Statistics',
      validation: 'Validation',
    }),
    group('Coming from', {
      'from-earth': 'earth',
      'mars-earth': "earth's options",
      'from-xgboost': 'XGBoost',
      'from-scikit-learn': 'scikit-learn',
      papers: 'The two papers',
    }),
    group('Reference', {
      flags: 'All flags',
      settings: 'All settings',
      'api/': 'API',
      architecture: 'Architecture',
    }),
    group('Benchmarks', { benchmarks: 'Headlines', ...pagesIn('benchmarks') }),
  ],
};
