/** The build that brings no DOM of its own. */
declare module "turndown/lib/turndown.browser.cjs.js" {
  export { default } from "turndown";
}
