/**
 * The sources as they stood at a cut-off: the slow and obvious removal of all that had not arrived.
 * Each source is an array of rows. Times are plain numbers, and so are the config's durations.
 */
export function asKnownAt(sources, cutoff, config) {
  const { target, horizon = 0 } = config;
  const own = config.sources[target.source];
  const events = sources[target.source];
  const eventTime = (row) => (own.time ? row[own.time] : events.indexOf(row));
  const hasArrived = (time) => time != null && time <= cutoff;

  const isResultKnown = (event) =>
    eventTime(event) + (target.delay ?? 0) <= cutoff &&
    eventTime(event) < cutoff + horizon &&
    (!target.availableAt || hasArrived(event[target.availableAt]));

  function isCellKnown(name, row, column) {
    const source = config.sources[name];
    const {
      time,
      delay = 0,
      interval = 0,
      availableAt,
      arrives,
      planned,
    } = { ...source, ...source.columns?.[column] };
    const isOwn = name === target.source;
    const ofKey = isOwn
      ? [row]
      : events.filter((event) => source.key && event[own.key] === row[source.key]);
    if (isOwn && [target.column, target.availableAt].includes(column)) return isResultKnown(row);
    if (availableAt && !hasArrived(row[availableAt])) return false;
    if (planned && !isOwn && !time && source.key) return true;
    if (arrives === 'withKey') return ofKey.some((event) => eventTime(event) + delay <= cutoff);
    const waitsForResults = arrives === 'withTarget' || (!isOwn && !time && source.key);
    if (waitsForResults && !(ofKey.length > 0 && ofKey.every(isResultKnown))) return false;
    if (!time && !isOwn && source.key) return true;
    const stamp = time ? row[time] : sources[name].indexOf(row);
    if (planned) return stamp <= cutoff + (planned === true ? horizon : planned);
    return stamp != null && stamp + interval + delay <= cutoff;
  }

  return Object.fromEntries(
    Object.entries(sources).map(([name, rows]) => {
      const source = config.sources[name];
      const timings = [source, ...Object.values(source.columns ?? {})];
      const labels = [
        source.key,
        ...timings.flatMap(({ time, availableAt }) => [time, availableAt]),
      ];
      const known = rows.flatMap((row) => {
        const columns = Object.keys(row).filter((column) => !labels.includes(column));
        const unknown = columns.filter((column) => !isCellKnown(name, row, column));
        const isEvent = name === target.source && eventTime(row) <= cutoff;
        const isNumbered = !source.time && !source.key && rows.indexOf(row) <= cutoff;
        if (unknown.length === columns.length && !isEvent && !isNumbered) return [];
        // A column's own time is not known before its value is.
        const times = unknown.flatMap((column) => source.columns?.[column]?.time ?? []);
        return {
          ...row,
          ...Object.fromEntries([...unknown, ...times].map((column) => [column, null])),
        };
      });
      return [name, known];
    }),
  );
}
