// The objects, what they do, and the narration of a move.

export const objects = {} as const;
