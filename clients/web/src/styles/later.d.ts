/** Styles that are not in the first screen's bundle. Importing them gives their address. */
declare module "*.later.css" {
  const address: string;
  export default address;
}
