import { execFileSync, spawnSync } from 'node:child_process';
import { available, hasPython } from './index.js';

/** For `describe.skipIf(!hasSpreadsheet())`. */
export const hasSpreadsheet = () =>
  available(spawnSync('soffice', ['--version']).status === 0, 'soffice is not on PATH') &&
  hasPython('openpyxl');

const PROGRAM = `
import json, pathlib, subprocess, sys, tempfile, openpyxl
with tempfile.TemporaryDirectory() as name:
    folder = pathlib.Path(name)
    book = openpyxl.Workbook()
    for row in json.load(sys.stdin.buffer):
        book.active.append(row)
    book.save(folder / "sheet.xlsx")
    profile = "-env:UserInstallation=" + (folder / "profile").as_uri()
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "out", "sheet.xlsx"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    print(json.dumps(list(openpyxl.load_workbook(folder / "out/sheet.xlsx", data_only=True).active.values)))
`;

/** The values of a sheet's rows once LibreOffice has worked out the cells that begin with `=`. */
export const recalculate = (rows) =>
  JSON.parse(execFileSync('python3', ['-c', PROGRAM], { input: JSON.stringify(rows) }));
