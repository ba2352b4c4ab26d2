// The menu, kept mazes, links and the ending.

export const menu = {} as const;
