declare module "virtual:scenario-schema" {
  /** The JSON Schema of a scenario, made by the build. */
  const schema: object;
  export default schema;
}
