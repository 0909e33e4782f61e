/** macOS adds a resource fork for each file and a view file for each folder. They are not documents. */
export function isClutter(path: string): boolean {
  return /(?:^|\/)(?:__MACOSX\/|\._[^/]*$|\.DS_Store$)/.test(path);
}
