#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { movesArgument } from './arguments';
import { convert } from './convert';
import { EXIT_UNREADABLE } from './files';
import { verify } from './verify';

const program = new Command('xorgramana')
  .description(
    'Serves the game, and checks and converts mazes: .maze, XorCurses (.txt, .xcm) and Chroma files.',
  )
  .version(version)
  .showHelpAfterError('Add --help to see how to use it.')
  .exitOverride((error) => process.exit(error.exitCode === 0 ? 0 : EXIT_UNREADABLE));

program
  .command('verify')
  .description("play each file's solution; exit with 0 if all are won, 1 if not, 2 if a file is unreadable")
  .argument('<file...>', 'mazes or saved replays')
  .option('--json', 'print one line of JSON for each file')
  .option('--moves <moves>', 'play these moves (l r u d s) instead', movesArgument)
  .action((files: string[], options: { json?: boolean; moves?: string }) => {
    process.exitCode = verify(files, options);
  });

program
  .command('convert')
  .description('print a maze as a .maze file')
  .argument('<file>', 'a maze in any format')
  .action((file: string) => {
    process.exitCode = convert(file);
  });

await program.parseAsync();
