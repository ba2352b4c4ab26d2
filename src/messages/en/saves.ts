// Storage and backups.

export const saves = {} as const;
