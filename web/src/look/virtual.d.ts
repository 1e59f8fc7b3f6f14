declare module "virtual:icons" {
  /** SVG path data, in a square of 512. */
  const outlines: Record<import("./icon-names").IconName, string>;
  export default outlines;
}
