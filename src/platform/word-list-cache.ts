// Shared by the page and the service worker's build: a word list is kept only once it has been opened.
export const WORD_LIST = /\/words\/\w+\.json$/;
export const WORD_LIST_CACHE = 'xorgramana-words';
