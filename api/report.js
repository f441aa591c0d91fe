// Writes the public surface of each built entry into this folder. With --check, it writes nothing
// and fails if a report is stale.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import process from 'node:process';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

const isCheck = process.argv.includes('--check');

for (const name of readdirSync('packages')) {
  const manifest = resolve('packages', name, 'package.json');
  for (const [entry, target] of Object.entries(JSON.parse(readFileSync(manifest)).exports)) {
    if (entry.startsWith('./internal')) continue;
    const types = resolve('packages', name, (target.import ?? target).types);
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: manifest,
      configObject: {
        projectFolder: resolve('packages', name),
        mainEntryPointFilePath: types,
        newlineKind: 'lf',
        compiler: {
          overrideTsconfig: { extends: resolve('tsconfig.base.json'), files: [types], include: [] },
        },
        apiReport: {
          enabled: true,
          reportFileName: name + entry.slice(1).replaceAll('/', '-'),
          reportFolder: resolve('api'),
          reportTempFolder: resolve('node_modules/.cache/api'),
          includeForgottenExports: true,
        },
      },
    });
    if (!Extractor.invoke(config, { localBuild: !isCheck }).succeeded) {
      process.stderr.write(`The report of @hm/${name}${entry.slice(1)} is stale. Run pnpm api.\n`);
      process.exitCode = 1;
    }
  }
}
