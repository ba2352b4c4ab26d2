/**
 * Text that the compressor may refer to as if it had already been sent: the keys of the file format, and the
 * words of clues and hints. Links of version 1 can be read only with exactly this text, so it must never change.
 */
export const LINK_DICTIONARY = [
  'Something that you can what when where which while with without would about after again against always ',
  'another before behind below above beside between cannot comes could each every first from have here into ',
  'last little made make more most must need never next nothing once only other over place room same second ',
  'small some stand start still stop take than their them then there these they thing through time twice under ',
  'until water way will your. A force field, a teleport, the wall switch, a map piece, both shields, the red ',
  'shield, the blue shield, a chicken, the fish, a doll, the bomb, blast. Collect every mask. Push the letter ',
  'to the left and right, up or down: it falls, rises, runs, slides, flips. The exit opens. It is in the word of the ',
  'maze.\nreplay: 1\ntitle: The \nauthor: The XorGramana project\nrules: xor\nmoves: 2000\nstart: 2\n',
  'rules: xorgramana\nmoves: 2000\nstart: 1\nhue: 1\nword: at 1, down opens 1\nclue: A \nword: at 2, across opens 2',
  '\nclue: The \nhint: The \ntip: 1,1 to 1\nsolution: rrrrddddlllluuuu\ngrid:\n',
  '################################\n#..............................#\n',
].join('');
