// What any screen may show: dialogs, warnings, updates and key names.

export const shell = {} as const;
