import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { replaceFiles } from '../src/output/file-set.js';
import { requireWritable, writeFiles } from '../src/output/files.js';
import { at, contents, read } from './support.js';

/** Called before each change to the disk. */
const disk = vi.hoisted(() => ({ before: undefined }));
vi.mock('node:fs', async (original) => {
  const real = await original();
  const changes = [
    'mkdirSync',
    'mkdtempSync',
    'openSync',
    'writeFileSync',
    'fsyncSync',
    'linkSync',
    'symlinkSync',
    'renameSync',
    'unlinkSync',
    'rmSync',
  ];
  const watched =
    (name) =>
    (...args) => {
      disk.before?.(name);
      return real[name](...args);
    };
  return { ...real, ...Object.fromEntries(changes.map((name) => [name, watched(name)])) };
});
afterEach(() => (disk.before = undefined));

const OLD = { kept: 'old', 'sub/deep': 'old', added: null, dropped: 'old' };
const NEW = { kept: 'new', 'sub/deep': 'new', added: 'new', dropped: null };
const seen = (folder) =>
  Object.fromEntries(
    Object.keys(OLD).map((name) => [
      name,
      fs.existsSync(at(folder, name)) ? read(folder, name) : null,
    ]),
  );
const fail = (code) => {
  throw Object.assign(new Error(code), { code });
};

describe.skipIf(process.platform === 'win32')('a set of files', () => {
  it('is all old or all new at every step, and the next write clears up after a kill at any', () => {
    replaceFiles(at('set'), { ...OLD, mine: 'mine' });
    const moments = [];
    disk.before = () =>
      execFileSync('cp', ['-a', at('set'), at(`killed-${moments.push(seen('set'))}`)]);
    replaceFiles(at('set'), NEW);
    disk.before = undefined;

    const turn = moments.findIndex(({ kept }) => kept === 'new');
    expect(turn).toBeGreaterThan(10);
    moments.forEach((moment, i) => {
      const killed = `killed-${i + 1}`;
      expect(moment).toEqual(i < turn ? OLD : NEW);
      replaceFiles(at(killed), { mine: 'later' });
      expect(seen(killed)).toEqual(moment);
      const entries = fs.readdirSync(at(killed), { recursive: true, withFileTypes: true });
      expect(
        entries.filter((entry) => entry.isSymbolicLink() || entry.name.startsWith('.')),
      ).toEqual([]);
    });
    expect([seen('set'), read('set', 'mine')]).toEqual([NEW, 'mine']);
  });

  it('stays a set when the disk fills at any step', async () => {
    for (let room = 0, error = true; error; room++) {
      const folder = `full-${room}`;
      disk.before = undefined;
      replaceFiles(at(folder), OLD);
      let left = room;
      disk.before = (name) => !/^(rm|unlink)/.test(name) && left-- <= 0 && fail('ENOSPC');
      error = await writeFiles(at(folder), NEW).catch((thrown) => thrown);
      if (error) expect(error.message).toContain('the disk is full');
      expect(error ? [OLD, NEW] : [NEW]).toContainEqual(seen(folder));
    }
  });

  it('is written on a disk without links, and keeps private files private', () => {
    replaceFiles(at('plain'), OLD);
    fs.chmodSync(at('plain', 'kept'), 0o600);
    disk.before = (name) => /link/i.test(name) && name !== 'unlinkSync' && fail('EPERM');
    replaceFiles(at('plain'), NEW);
    expect(seen('plain')).toEqual(NEW);
    expect(fs.statSync(at('plain', 'kept')).mode & 0o777).toBe(0o600);
  });

  it('never takes the place of a folder or a pipe', () => {
    replaceFiles(at('odd'), { a: 'a' });
    execFileSync('mkfifo', [at('pipe')]);
    expect(() => requireWritable([at('odd')], [])).toThrow('it is a folder');
    expect(() => requireWritable([at('pipe')], [])).toThrow('not a plain file');
    expect(contents('odd')).toEqual({ a: 'a' });
  });
});
