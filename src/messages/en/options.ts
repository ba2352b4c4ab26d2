// Options and help.

export const options = {} as const;
