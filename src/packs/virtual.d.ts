/** Made from levels/ by scripts/build/packs.ts. */
declare module 'virtual:packs' {
  const packs: readonly import('./pack').Pack[];
  export default packs;
}
