import { HmError } from '@hm/core';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'a part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'a file is larger than the system allows',
};

/** A failure of the file system, in words. `what` is such as "read model.json". */
export function ioError(what: string, cause: unknown, advice = ''): HmError {
  if (cause instanceof HmError) return cause;
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new HmError('io', `Cannot ${what}: ${CAUSES[code] ?? message}.${advice}`, { cause });
}
