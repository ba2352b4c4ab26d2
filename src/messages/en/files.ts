// What is wrong with a maze, a file or a link.

export const files = {} as const;
