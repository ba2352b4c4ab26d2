#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { version } from '../../package.json';
import { movesArgument, portArgument } from './arguments';
import { convert } from './convert';
import { EXIT_UNREADABLE } from './files';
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
    process.exitCode = solveFiles(files, options);
  });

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
