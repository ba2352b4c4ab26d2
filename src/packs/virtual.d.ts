/** Made from levels/ by scripts/build/packs.ts. */
declare module 'virtual:packs' {
  const packs: readonly import('./pack').Pack[];
  export default packs;
}

/** The address of each download, by "fr/rooms". Made by scripts/build/pack-translations.ts. */
declare module 'virtual:pack-translations' {
  const addresses: Readonly<Record<string, string | undefined>>;
  export default addresses;
}
