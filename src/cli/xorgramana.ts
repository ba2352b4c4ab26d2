#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { LANGUAGES } from '../motus/words';
import { MECHANICS } from '../rooms/maker/mechanics';
import { DIFFICULTIES } from '../rooms/maker/request';
import { movesArgument, portArgument } from './arguments';
import { convert } from './convert';
import { daily, dateArgument } from './daily';
import { EXIT_UNREADABLE } from './files';
import { generate, GENERATE_SECONDS, seedArgument, type GenerateOptions } from './generate';
import { DEFAULT_PORT, serve } from './serve';
import { DEFAULT_SECONDS, secondsArgument, solveFiles } from './solve';
import { verify } from './verify';

// A reader that has seen enough, such as `head`, closes the pipe. That is not a failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });
}

const program = new Command('xorgramana')
  .description(
    'Serves the game, and checks and converts mazes: .maze, XorCurses (.txt, .xcm) and Chroma files.',
  )
  .version(version)
  .helpCommand(true)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : EXIT_UNREADABLE));

program
  .command('verify')
  .description("play each maze's solution; exit with 0 if all are won, 1 if not, 2 if a file is unreadable")
  .argument('<file...>', 'mazes, packs or saved replays')
  .option('--json', 'print one line of JSON for each maze')
  .option('--moves <moves>', 'play these moves (l r u d s) instead', movesArgument)
  .action((files: string[], options: { json?: boolean; moves?: string }) => {
    process.exitCode = verify(files, options);
  });

program
  .command('convert')
  .description('print a maze or a pack as a .maze file')
  .argument('<file>', 'a maze or a pack in any format')
  .action((file: string) => {
    process.exitCode = convert(file);
  });

program
  .command('solve')
  .description('search for the shortest solution, or prove that there is none')
  .argument('<file...>', 'mazes or packs in any format')
  .option('--json', 'print one line of JSON for each maze')
  .option('--seconds <number>', 'the time allowed for each maze', secondsArgument, DEFAULT_SECONDS)
  .option('--after <moves>', 'search from the position after these moves (l r u d s)', movesArgument)
  .action((files: string[], options: { json?: boolean; seconds: number; after?: string }) => {
    process.exitCode = solveFiles(files, options, new URL('solver-thread.js', import.meta.url));
  });

program
  .command('generate')
  .description('print a new room for a word; exit with 1 if none is found, 2 if the word cannot be used')
  .argument('<word>', '3 to 7 letters; accents are folded')
  .option('--seed <number>', 'another seed gives another room', seedArgument, 1)
  .option(
    '--seconds <number>',
    'the most time to take, which sets the work',
    secondsArgument,
    GENERATE_SECONDS,
  )
  .addOption(
    new Option('--difficulty <level>', 'how much thought it asks')
      .choices(Object.keys(DIFFICULTIES))
      .default('medium'),
  )
  .addOption(new Option('--mechanic <name>', 'something that the room must need').choices(MECHANICS))
  .addOption(new Option('--spares <count>', 'letters that are not in the word').choices(['0', '1', '2']))
  .action(async (word: string, options: GenerateOptions) => {
    process.exitCode = await generate(word, options, new URL('maker-thread.js', import.meta.url));
  });

program
  .command('daily')
  .description('print the room of the day')
  .option('--date <YYYY-MM-DD>', 'another day than today', dateArgument)
  .addOption(new Option('--language <code>', "the word's language").choices(LANGUAGES).default('en'))
  .action(daily);

// Last, so that the commands above do not inherit its leave to take any arguments.
program
  .option('--port <number>', 'with no command, serve the game on this port', portArgument, DEFAULT_PORT)
  .allowExcessArguments()
  .action(async ({ port }: { port: number }) => {
    if (program.args.length > 0) {
      const commands = program.commands.map((command) => command.name()).join(', ');
      program.error(`error: unknown command '${program.args[0]}'. The commands are: ${commands}.`);
    }
    process.exitCode = await serve(fileURLToPath(new URL('../web', import.meta.url)), port);
  });

await program.parseAsync();
