import { Command, CommanderError, Option } from 'commander';
import type { AdviseFlags, WhatIfFlags } from './commands/act.js';
import type { BacktestFlags } from './commands/backtest.js';
import type { CompareFlags } from './commands/compare.js';
import type { InitFlags } from './commands/init.js';
import type { InspectFlags } from './commands/inspect.js';
import type { MonitorFlags } from './commands/monitor.js';
import type { PredictFlags } from './commands/predict.js';
import type { RefitFlags } from './commands/refit.js';
import type { ReportFlags } from './commands/report.js';
import type { RollbackFlags } from './commands/rollback.js';
import type { RunFlags } from './commands/run.js';
import type { TrainFlags } from './commands/train.js';
import type { WorkerFlags } from './commands/worker.js';
import {
  collect,
  collectChange,
  collectSource,
  decimal,
  limits,
  oneTarget,
  pageName,
  positiveNumber,
  wholeNumber,
} from './flag-values.js';
import { printableLines, type Terminal } from './output/terminal.js';
import { addReadFlags } from './read-flags.js';
import { readVersion } from './version.js';

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

const sourceOption = (): Option =>
  new Option('--source <name=file>', "a source's file or pattern (repeatable)").argParser(
    collectSource,
  );

const stateOption = (): Option =>
  new Option('--state <folder>', 'read the rows that hm run has stored there, in place of files');

const threadsOption = (): Option =>
  new Option('--threads <count>', 'worker threads (default: one a core)').argParser(
    wholeNumber(1, 256),
  );

const queueOption = (): Option =>
  new Option('--queue <url>', 'leave the fitting to each hm worker on this Redis');

/** The flags that say what to forecast. */
function addTaskFlags(command: Command): Command {
  return command
    .option('--time <column>', "the target's time column (default: found from the file)")
    .option('--key <column>', 'what names a heat or a cast (repeatable)', collect)
    .option('--delay <duration>', 'how late the target is known: 90m, or 8 for rows')
    .option('--ignore <column>', 'a column never to use (repeatable)', collect)
    .option(
      '--control <column>',
      "a column of the target's row that the operator sets (repeatable)",
      collect,
    )
    .option(
      '--vouch <column>',
      "a column of the target's row that is known in time (repeatable)",
      collect,
    );
}

/** A command that runs a saved model on data. */
function modelCommand(hm: Command, name: string): Command {
  return hm
    .command(name)
    .argument('<model>', 'model.json, or its folder')
    .argument('[data...]', "a config (.json), or the files of the target's source")
    .addOption(sourceOption())
    .addOption(stateOption());
}

/** A command that answers for each of a model's targets and horizons. */
function addChoiceFlags(command: Command): Command {
  return command
    .option('--target <column>', "only this one of the model's targets")
    .option('--horizon <duration>', "only this one of the model's horizons");
}

function declareInspect(hm: Command, terminal: Terminal): void {
  hm.command('inspect')
    .summary('show the columns of a file, their types and their statistics')
    .description(
      'Show the columns of CSV, TSV, xlsx, Parquet or JSON Lines files, their types and their statistics. Several files are read as one table.',
    )
    .argument('<file...>', 'files, or a pattern such as "tags/*.csv"')
    .option('--json', 'print JSON')
    .addOption(
      new Option('--html [file]', 'write a page with charts (default: to standard output)')
        .argParser(pageName)
        .conflicts('json'),
    )
    .addHelpText(
      'after',
      examples('hm inspect casts.xlsx', 'hm inspect "tags/*.csv" --html tags.html'),
    )
    .action(async (files: string[], flags: InspectFlags) => {
      await (await import('./commands/inspect.js')).inspect(files, flags, terminal);
    });
}

function declareInit(hm: Command, terminal: Terminal): void {
  const command = hm
    .command('init')
    .summary("write a config from a plant's files")
    .description(
      'Write hm.config.json and its JSON Schema: the sources, keys and time columns that the files show. It lists what you should confirm.',
    )
    .argument('<file...>', 'files, folders, or patterns such as "tags/*.csv"')
    .requiredOption('--target <column>', 'the column to forecast', oneTarget);
  addTaskFlags(command)
    .option('--horizon <duration>', 'how far ahead to forecast (default: 0)')
    .option('--out <file>', 'the config to write', 'hm.config.json')
    .option('--force', 'replace a config that is there')
    .addHelpText(
      'after',
      examples('hm init casts.xlsx lab.csv "tags/*.csv" --target Si --delay 90m'),
    )
    .action(async (files: string[], flags: InitFlags) => {
      await (await import('./commands/init.js')).init(files, flags, terminal);
    });
}

function declareTrain(hm: Command, terminal: Terminal): void {
  const command = hm
    .command('train')
    .summary('train a soft sensor, test it and write a report')
    .description(
      'Train a soft sensor and test it walking forward. Writes model.json, evaluation.json, report.html and predictions.csv. Flags overrule a config.',
    )
    .argument('<file...>', 'a config (.json), or data files that form one table')
    .requiredOption('--out <folder>', 'where to write')
    .option(
      '--target <column>',
      'the column to forecast; needed without a config (repeatable)',
      collect,
    )
    .option('--spec <min:max>', 'gives each forecast its chance of going off spec', limits);
  addTaskFlags(command)
    .option('--horizon <duration>', 'how far ahead to forecast (repeatable)', collect)
    .addOption(
      new Option('--preset <name>', "a paper's method as printed").choices([
        'temperature-paper',
        'silicon-paper',
      ]),
    )
    .option('--seed <number>', 'seeds all random choices (default: 0)', wholeNumber(0, 2 ** 32 - 1))
    .addOption(sourceOption())
    .addOption(stateOption())
    .addOption(threadsOption())
    .addOption(queueOption())
    .addHelpText(
      'after',
      examples(
        'hm train hm.config.json --out model',
        'hm train casts.csv --target Si --time "Tap start" --delay 90m --out model',
        'hm train column.csv --target C4 --delay 8 --ignore C5 --out model',
        'hm train casts.csv --target Si --target S --horizon 2h --horizon 8h --out model',
      ),
    )
    .action(async (files: string[], flags: TrainFlags) => {
      await (await import('./commands/train.js')).train(files, flags, terminal);
    });
}

function declarePredict(hm: Command, terminal: Terminal): void {
  addChoiceFlags(modelCommand(hm, 'predict'))
    .summary('forecast with a saved model')
    .description(
      'Forecast each row that has no target, as CSV. If all have one, or the model has a horizon and the last rows only await the lab, forecast from the latest time. Each forecast uses only what was known at its cut-off.',
    )
    .option('--all', 'forecast the rows that have a target too')
    .option('--from <time>', 'leave out rows before this time, or this row')
    .addOption(
      new Option(
        '--at <time>',
        'one forecast, from this cut-off: a time, a row, now or latest',
      ).conflicts(['all', 'from']),
    )
    .option('--key <value>', 'with --at: the heat or cast to forecast (repeatable)', collect)
    .option('--explain', "add each column's part in the forecast, and what has changed")
    .option('--json', 'give JSON')
    .option('--out <file>', 'write to a file')
    .addHelpText(
      'after',
      examples(
        'hm predict model new-rows.csv',
        'hm predict model history.csv new-rows.csv --out forecasts.csv',
        'hm predict model hm.config.json --at now --json',
        'hm predict model --source casts=casts.csv --source "tags=today/*.csv"',
      ),
    )
    .action(async (model: string, data: string[], flags: PredictFlags) => {
      await (await import('./commands/predict.js')).predict(model, data, flags, terminal);
    });
}

/** A command that answers from one cut-off. */
function cutoffCommand(hm: Command, name: string): Command {
  return addChoiceFlags(modelCommand(hm, name))
    .option('--at <time>', 'the cut-off: a time, a row, now or latest (default: latest)')
    .option('--key <value>', 'the heat or cast, if it has no row yet (repeatable)', collect)
    .option('--json', 'print JSON');
}

function declareWhatIf(hm: Command, terminal: Terminal): void {
  cutoffCommand(hm, 'what-if')
    .summary('show what a move of a control would do')
    .description(
      'Show what a move of a control, made at the cut-off and then held, would add to the target at each coming event. Where the data cannot tell, it says what step test would.',
    )
    .requiredOption(
      '--change <column=change>',
      'a control and its move (repeatable)',
      collectChange,
    )
    .addHelpText('after', examples('hm what-if model today.csv --change "Coal=+1"'))
    .action(async (model: string, data: string[], flags: WhatIfFlags) => {
      await (await import('./commands/act.js')).whatIf(model, data, flags, terminal);
    });
}

function declareAdvise(hm: Command, terminal: Terminal): void {
  cutoffCommand(hm, 'advise')
    .summary('give the moves that bring the target to its aim')
    .description(
      "Give the smallest moves, within each control's limits and step, that bring the target to its aim. Moves that are still on their way count. Of several horizons, it takes the shortest.",
    )
    .option(
      '--aim <value>',
      'where the target should be (default: the middle of its spec)',
      decimal,
    )
    .option('--risk <chance>', 'add the bound that the result passes with this chance', decimal)
    .addHelpText(
      'after',
      examples('hm advise model today.csv --aim 0.45', 'hm advise model ladles.csv --risk 0.05'),
    )
    .action(async (model: string, data: string[], flags: AdviseFlags) => {
      await (await import('./commands/act.js')).advise(model, data, flags, terminal);
    });
}

const FROM = 'the first time or row to forecast (default: after the training data)';

function declareBacktest(hm: Command, terminal: Terminal): void {
  addChoiceFlags(modelCommand(hm, 'backtest'))
    .summary('score a saved model on later data')
    .description(
      'Score what a saved model would have forecast, with no refit, beside the baselines.',
    )
    .option('--from <time>', FROM)
    .option('--json', 'print JSON')
    .option('--out <file>', 'write each forecast to a CSV file')
    .addHelpText(
      'after',
      examples(
        'hm backtest model june.csv',
        'hm backtest model hm.config.json --from 2024-06-01 --out june.csv',
      ),
    )
    .action(async (model: string, data: string[], flags: BacktestFlags) => {
      await (await import('./commands/backtest.js')).backtest(model, data, flags, terminal);
    });
}

function declareMonitor(hm: Command, terminal: Terminal): void {
  addChoiceFlags(modelCommand(hm, 'monitor'))
    .summary('say whether a saved model should be trained again')
    .description("Compare a model's latest errors, coverage and inputs with those of its test.")
    .option('--from <time>', FROM)
    .option(
      '--window <events>',
      'how many of the latest are judged (default: 200)',
      wholeNumber(30, 10_000),
    )
    .addOption(
      new Option('--fail-on <status>', 'exit with code 2 at this status or worse').choices([
        'watch',
        'retrain',
      ]),
    )
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'hm monitor model june.csv',
        'hm monitor model hm.config.json --fail-on retrain --json',
      ),
    )
    .action(async (model: string, data: string[], flags: MonitorFlags) => {
      const { monitor } = await import('./commands/monitor.js');
      if (!(await monitor(model, data, flags, terminal)))
        throw new CommanderError(2, 'hm.monitor', '');
    });
}

function declareRefit(hm: Command, terminal: Terminal): void {
  modelCommand(hm, 'refit')
    .summary('fit a saved model to newer data')
    .description(
      "Select a model's inputs and fit its learners anew. Its cleaning rules, options and blend stay; hm train chooses those again.",
    )
    .requiredOption('--out <path>', 'the new model: a .json file, or a folder for model.json')
    .option(
      '--add-trees <count>',
      'add trees to its trees, in place of a refit',
      wholeNumber(1, 100_000),
    )
    .option('--force', 'write the new model even if it forecasts worse than the old')
    .addHelpText(
      'after',
      examples(
        'hm refit model hm.config.json --out july',
        'hm refit model july.csv --add-trees 50 --out july.json',
      ),
    )
    .action(async (model: string, data: string[], flags: RefitFlags) => {
      await (await import('./commands/refit.js')).refit(model, data, flags, terminal);
    });
}

function declareCompare(hm: Command, terminal: Terminal): void {
  addChoiceFlags(hm.command('compare'))
    .summary('say whether a new model is better than the one in use')
    .description('Test two models against each other, on the events that neither learned from.')
    .argument('<current>', 'the model in use')
    .argument('<candidate>', 'the new model')
    .argument('[data...]', "a config (.json), or the files of the target's source")
    .addOption(sourceOption())
    .addOption(stateOption())
    .option('--json', 'print JSON')
    .addHelpText('after', examples('hm compare june july hm.config.json'))
    .action(async (current: string, candidate: string, data: string[], flags: CompareFlags) => {
      const { compare } = await import('./commands/compare.js');
      await compare([current, candidate], data, flags, terminal);
    });
}

function declareRun(hm: Command, terminal: Terminal): void {
  hm.command('run')
    .summary("keep a model running, and serve the operator's page")
    .description(
      "Take in rows from the config's files and connections and over HTTP, issue a forecast for each event, refit when that helps, and serve the operator's page. It runs until it is stopped.",
    )
    .argument('<config>', 'the config (.json) that trained the model')
    .requiredOption('--model <path>', 'model.json, or its folder')
    .option('--state <folder>', 'where it stores rows, forecasts and models; a replay needs none')
    .option('--port <number>', 'the port to listen on (default: 8040)', wholeNumber(0, 65535))
    .option('--host <address>', 'any but loopback needs a token (default: 127.0.0.1)')
    .option('--replay', "play the config's files as if they were arriving, and write to no output")
    .option('--from <time>', `with --replay: ${FROM}`)
    .option('--speed <events>', 'with --replay: events a second (default: 0.5)', positiveNumber)
    .addOption(queueOption())
    .addHelpText(
      'after',
      examples(
        'hm run hm.config.json --model model --state state',
        'hm run hm.config.json --model model --replay --from 2024-06-01 --speed 2',
      ),
    )
    .action(async (config: string, flags: RunFlags) => {
      await (await import('./commands/run.js')).run(config, flags, terminal);
    });
}

function declareRollback(hm: Command, terminal: Terminal): void {
  hm.command('rollback')
    .summary("put back a service's earlier model")
    .description(
      'Put back the model that was in use before the latest took over. A running service follows at once.',
    )
    .argument('<state>', 'the state folder of hm run')
    .option('--sensor <name>', 'of several, such as casts.Si+2h (default: with the newest model)')
    .addHelpText('after', examples('hm rollback state'))
    .action(async (state: string, flags: RollbackFlags) => {
      await (await import('./commands/rollback.js')).rollback(state, flags, terminal);
    });
}

function declareReport(hm: Command, terminal: Terminal): void {
  hm.command('report')
    .summary('draw the report again from saved results')
    .description('Draw report.html from the evaluation.json that hm train wrote.')
    .argument('<evaluation>', 'evaluation.json, or its folder')
    .option('--out <file>', 'the page to write (default: report.html beside it)')
    .addHelpText('after', examples('hm report model', 'hm report model --out silicon.html'))
    .action(async (evaluation: string, flags: ReportFlags) => {
      await (await import('./commands/report.js')).report(evaluation, flags, terminal);
    });
}

function declareWorker(hm: Command, terminal: Terminal): void {
  hm.command('worker')
    .summary('fit models for other machines')
    .description(
      'Run the jobs of hm train --queue and hm run --queue until it is stopped. It takes only those of its own release. The password of Redis goes in HM_QUEUE_PASSWORD.',
    )
    .requiredOption('--queue <url>', 'the Redis that holds the jobs')
    .addOption(threadsOption())
    .addHelpText('after', examples('hm worker --queue redis://queue-host:6379'))
    .action(async (flags: WorkerFlags) => {
      await (await import('./commands/worker.js')).worker(flags, terminal);
    });
}

/** Declares the commands. Each loads its code only when it runs, so that help is quick. */
export function program(terminal: Terminal): Command {
  const hm = new Command('hm')
    .description('Forecast what a plant measures late, from its raw exports.')
    .version(readVersion())
    .exitOverride()
    .configureOutput({
      writeOut: terminal.out,
      writeErr: (text) => {
        terminal.err(printableLines(text));
      },
    })
    .addHelpText(
      'after',
      examples(
        'hm train casts.csv --target Si --delay 90m --out model',
        'hm predict model new-rows.csv',
        'hm init casts.xlsx "tags/*.csv" --target Si && hm train hm.config.json --out model',
      ),
    );
  const reading = [
    declareInspect,
    declareInit,
    declareTrain,
    declarePredict,
    declareWhatIf,
    declareAdvise,
    declareBacktest,
    declareMonitor,
    declareRefit,
    declareRun,
    declareCompare,
  ];
  for (const declare of reading) declare(hm, terminal);
  hm.commands.forEach(addReadFlags);
  declareRollback(hm, terminal);
  declareReport(hm, terminal);
  declareWorker(hm, terminal);
  return hm;
}
