/** Something to tell a person, as a code and its parameters. `src/messages` has the sentences. */
export interface Coded<Code extends string> {
  code: Code;
  values?: Readonly<Record<string, string | number | boolean>>;
}
