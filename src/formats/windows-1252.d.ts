// The package has these types, but its `exports` hide them.
declare module 'windows-1252' {
  export function decode(bytes: Uint8Array): string;
}
