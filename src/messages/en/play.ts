// A maze in play, with its prompt, replay, map and hints.

export const play = {} as const;
