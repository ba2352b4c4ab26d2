import * as v from 'valibot';

/** A message id, or else the text itself. */
const Wording = v.pipe(v.string(), v.nonEmpty());

const ChapterSchema = v.strictObject({
  name: Wording,
  first: v.pipe(v.number(), v.integer()),
  blurb: v.optional(Wording),
  /** The name of what its walls and floors are made of. */
  material: v.optional(v.string()),
  /** The behaviours that it brings in. */
  teaches: v.optional(v.array(v.string())),
  /** The ids of the mazes that it prepares the player for. */
  leadsTo: v.optional(v.array(v.string())),
});

/** `levels/NAME.pack.json` makes a pack of the mazes in `levels/NAME/`. */
export const ManifestSchema = v.strictObject({
  name: Wording,
  blurb: Wording,
  /** Packs are listed from the lowest up. */
  order: v.number(),
  footnote: v.optional(Wording),
  /** The story that finishing every maze earns. */
  ending: v.optional(Wording),
  /** Each runs from the maze numbered `first` up to the next chapter. */
  chapters: v.optional(v.array(ChapterSchema), []),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;
export type Chapter = Manifest['chapters'][number];
