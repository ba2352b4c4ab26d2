// Motus.

export const motus = {} as const;
