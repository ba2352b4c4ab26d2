// Shared by the page and the service worker's build. The six-letter lists are kept with the game. Those of other
// lengths, and the lists' notices, are kept once they have been opened.
export const WORD_LIST = /\/words\/\w+(-\d+\.json|\.notice\.txt)$/;
export const WORD_LIST_CACHE = 'xorgramana-words';
