import * as fs from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

/** By path within a folder: a file's text, or `null` to remove an earlier one. */
export type FileSet = Readonly<Record<string, string | null>>;

/*
 * A rename replaces one file at once, but nothing replaces several. So a set goes through a stage,
 * a hidden folder beside the files:
 *
 *   1. The new files are written to stage/new, and the earlier ones are hard-linked into stage/old.
 *   2. Each file becomes a symbolic link through stage/current, which points at old.
 *   3. One rename points stage/current at new.
 *   4. Each link becomes the plain file that it shows.
 *
 * After any step a reader finds all of the earlier files or all of the new ones.
 */

const STAGE = /^\.hm-writing-(\d+)-\w{6}$/;

function stageFile(path: string, text: string, earlier: string): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  const file = fs.openSync(path, 'wx', fs.statSync(earlier, { throwIfNoEntry: false })?.mode);
  try {
    fs.writeFileSync(file, text);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Steps 1 and 2, without a change to the folder yet. False on a disk that has no links. */
function prepareLinks(folder: string, stage: string, names: readonly string[]): boolean {
  try {
    for (const name of names) {
      const [path, old, link] = [folder, join(stage, 'old'), join(stage, 'links')].map((root) =>
        join(root, name),
      );
      for (const each of [old, link]) fs.mkdirSync(dirname(each), { recursive: true });
      if (fs.existsSync(path)) fs.linkSync(fs.realpathSync(path), old);
      fs.symlinkSync(relative(fs.realpathSync(dirname(path)), join(stage, 'current', name)), link);
    }
    fs.symlinkSync('old', join(stage, 'current'));
    fs.symlinkSync('new', join(stage, 'next'));
    return true;
  } catch (error) {
    if (['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    return false;
  }
}

/** Step 4, from wherever the writing stopped. Then the stage is removed. */
function settle(folder: string, stage: string): void {
  const staged = ['old', 'new']
    .map((side) => join(stage, side))
    .filter((side) => fs.existsSync(side))
    .flatMap((side) => fs.readdirSync(side, { recursive: true, encoding: 'utf8' }));
  for (const name of new Set(staged)) {
    const [path, shown] = [join(folder, name), join(stage, 'current', name)];
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    if (resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)) !== shown) continue;
    if (!fs.existsSync(shown)) fs.unlinkSync(path);
    else {
      const plain = join(stage, 'plain');
      fs.rmSync(plain, { force: true });
      fs.linkSync(shown, plain);
      fs.renameSync(plain, path);
    }
  }
  fs.rmSync(stage, { recursive: true, force: true });
}

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Replaces some files of a folder together. If it fails or is killed, they are all old or all new. */
export function replaceFiles(given: string, files: FileSet): void {
  fs.mkdirSync(given, { recursive: true });
  const folder = fs.realpathSync(given);
  for (const entry of fs.readdirSync(folder)) {
    const pid = STAGE.exec(entry)?.[1];
    if (pid && !isRunning(Number(pid))) settle(folder, join(folder, entry));
  }
  const names = Object.keys(files).filter(
    (name) => files[name] !== null || fs.existsSync(join(folder, name)),
  );
  const stage = fs.mkdtempSync(join(folder, `.hm-writing-${process.pid}-`));
  try {
    // Whoever may read the files must be able to follow the links.
    fs.chmodSync(stage, 0o755);
    for (const name of names) {
      const text = files[name];
      if (text !== null) stageFile(join(stage, 'new', name), text, join(folder, name));
    }
    for (const name of names) fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    // Windows cannot rename one link to a folder over another.
    if (names.length > 1 && process.platform !== 'win32' && prepareLinks(folder, stage, names)) {
      for (const name of names) fs.renameSync(join(stage, 'links', name), join(folder, name));
      fs.renameSync(join(stage, 'next'), join(stage, 'current'));
      return;
    }
    // A file that a spreadsheet holds open must fail before another has been replaced.
    for (const name of names.length > 1 ? names : []) {
      if (fs.existsSync(join(folder, name))) fs.closeSync(fs.openSync(join(folder, name), 'r+'));
    }
    for (const name of names) {
      if (files[name] === null) fs.unlinkSync(join(folder, name));
      else fs.renameSync(join(stage, 'new', name), join(folder, name));
    }
  } finally {
    settle(folder, stage);
  }
}
